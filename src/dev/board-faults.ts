import { SourceMap } from "node:module";
import { relative, resolve } from "node:path";
import { type BuiltBoard, SCRIPT } from "../server/boards/built-board.js";
import { PACKAGE_CODE } from "../server/boards/bundling.js";

/** The first of a board's own files and lines in a browser's stack trace, such as "board.ts:12". */
export function placeInBoard(
  boards: Readonly<Record<string, BuiltBoard>>,
  stack: string,
): string | undefined {
  for (const [, game, line, column] of stack.matchAll(
    /boards\/([\w-]+)\/board\.js[^:]*:(\d+):(\d+)/g,
  )) {
    const map = boards[game!]?.files?.get(`${SCRIPT}.map`);
    if (map === undefined) continue;
    const payload = JSON.parse(new TextDecoder().decode(map));
    const origin = new SourceMap(payload).findOrigin(Number(line), Number(column));
    if (!("fileName" in origin)) continue;
    // The map names its sources from the folder that the board would be written to.
    const path = resolve("board", origin.fileName);
    if (!path.startsWith(PACKAGE_CODE) && !path.includes("node_modules"))
      return `${relative(".", path)}:${origin.lineNumber}`;
  }
  return undefined;
}
