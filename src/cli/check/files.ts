import { writeFileSync } from "node:fs";
import type { Source } from "../../programs/yaml-file.js";
import { onFile } from "../../terminal/file-errors.js";
import { MEBIBYTE, readTextFile } from "../../terminal/text-file.js";
import { orComplain } from "../usage.js";

export function readSource(name: string): Source {
  return { name, text: orComplain(readTextFile(name, MEBIBYTE)) };
}

/** Writes a report, if one was asked for. */
export function writeReport(path: string | undefined, text: () => string): void {
  if (path !== undefined) orComplain(onFile("write", path, () => writeFileSync(path, text())));
}
