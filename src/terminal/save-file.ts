import * as fs from "node:fs";
import { err, mapError, ok, orThrow, type Result } from "../base/result.js";
import { MEBIBYTE } from "../base/units.js";
import type { AnyEntry, Ending } from "../core/match/match.js";
import {
  formatHeader,
  formatLine,
  formatRecord,
  type MatchRecord,
  type ParsedRecord,
  parseRecord,
  type RecordError,
} from "../record/record.js";
import { onFile } from "./file-errors.js";
import { decode, readBytes } from "./text-file.js";

const LARGEST_SAVE = 256 * MEBIBYTE;

export interface LoadedSave {
  readonly path: string;
  readonly bytes: Buffer;
  readonly record: ParsedRecord;
}

export function loadSave(path: string): Result<LoadedSave, string> {
  const bytes = readBytes(path, LARGEST_SAVE);
  if (!bytes.ok) return bytes;
  const record = mapError(parseRecord(decode(bytes.value)), (error) => locate(path, error));
  return record.ok ? ok({ path, bytes: bytes.value, record: record.value }) : record;
}

export function locate(path: string, { line, message }: RecordError): string {
  return `${path}, line ${line}: ${message}`;
}

/** A save file that is being played into. Each entry is one write, so a kill leaves it whole. */
export class SaveFile {
  readonly path: string;
  /** What the file must measure, if nobody else has written to it. */
  #size: number;
  /** What must replace the file's contents before an entry can follow them. */
  #repair: string | undefined;

  private constructor(path: string, size: number, repair?: string) {
    this.path = path;
    this.#size = size;
    this.#repair = repair;
  }

  static create(path: string, record: MatchRecord, overwrite: boolean): Result<SaveFile, string> {
    const isFolder = fs.existsSync(path) && fs.statSync(path).isDirectory();
    if (isFolder) return err(`Cannot write ${path}: it is a folder.`);
    if (!overwrite && fs.existsSync(path)) {
      return err(
        `${path} already exists. Go on with it by "turnwise resume", or add --force to overwrite it.`,
      );
    }
    const text = formatRecord(record);
    return onFile("write", path, () => {
      fs.writeFileSync(path, text, { flag: overwrite ? "w" : "wx", flush: true });
      return new SaveFile(path, text.length);
    });
  }

  /** A file that was cut, upgraded or saved by an editor is rewritten, but not until the next move. */
  static resume(loaded: LoadedSave, restored: MatchRecord): Result<SaveFile, string> {
    const { path, bytes, record } = loaded;
    const isAsWritten =
      record.header.gameVersion === restored.header.gameVersion &&
      bytes.equals(Buffer.from(formatRecord(record)));
    return onFile("write", path, () => {
      fs.accessSync(path, fs.constants.W_OK);
      return new SaveFile(path, bytes.length, isAsWritten ? undefined : formatRecord(restored));
    });
  }

  append(entry: AnyEntry): Result<void, string> {
    return onFile("save the move to", this.path, () => {
      if (fs.statSync(this.path).size !== this.#size)
        throw new Error("another program has changed it");
      if (this.#repair !== undefined) this.#replace(this.#repair);
      const line = formatLine(entry);
      if (entry.type === "resign") {
        // The line needs format 2, so it goes in together with the header that says so.
        this.#replace(this.#withHeader([entry]) + line);
      } else {
        fs.appendFileSync(this.path, line);
        this.#size += line.length;
      }
    });
  }

  /** Adds the ending to the header, after the last entry has been appended. */
  noteEnding(ending: Ending, resignations: MatchRecord["resignations"]): Result<void, string> {
    return onFile("note the ending in", this.path, () =>
      this.#replace(this.#withHeader(resignations, ending)),
    );
  }

  /** The file's text, with the header of a match that has these resignations and this ending. */
  #withHeader(resignations: MatchRecord["resignations"], ending?: Ending): string {
    const text = fs.readFileSync(this.path, "utf8");
    const end = text.indexOf("\n") + 1;
    const { header } = orThrow(parseRecord(text.slice(0, end)));
    return formatHeader({ header: { ...header, ending }, resignations }) + text.slice(end);
  }

  /** By renaming, so that the old contents stay until the new ones are on the disk. */
  #replace(text: string): void {
    const target = fs.realpathSync(this.path);
    const draft = `${target}.${process.pid}.tmp`;
    try {
      fs.writeFileSync(draft, text, { flag: "wx", flush: true, mode: fs.statSync(target).mode });
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    this.#size = text.length;
    this.#repair = undefined;
  }
}
