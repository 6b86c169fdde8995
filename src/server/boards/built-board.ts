import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { glob } from "tinyglobby";

/** A board as a browser gets it. */
export interface BuiltBoard {
  /** By name: board.js, then board.css and a picture such as picture.svg if it has them, and the rest. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export const SCRIPT = "board.js";
const STYLE = "board.css";
export const PICTURE = "picture";

/** The kinds of file that a board can import, beside code and styles. */
export const ASSET_TYPES: Readonly<Record<string, string>> = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
  ".otf": "font/otf",
  ".ttf": "font/ttf",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

const TYPES: Readonly<Record<string, string>> = {
  ...ASSET_TYPES,
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
};

export function typeOf(file: string): string | undefined {
  return TYPES[extname(file).toLowerCase()];
}

/** What the page is told of a board in this folder: the files that it asks for by itself. */
export function boardPaths(folder: string, { files }: BuiltBoard): object {
  const pathOfFirst = (isIt: (name: string) => boolean): string | undefined => {
    const name = [...files.keys()].find(isIt);
    return name && folder + name;
  };
  return {
    script: folder + SCRIPT,
    style: pathOfFirst((name) => name === STYLE),
    picture: pathOfFirst((name) => name.startsWith(`${PICTURE}.`)),
  };
}

/** Reads the files that a browser can use. Sources and source maps in the folder stay private. */
export async function readBuiltBoard(folder: string | URL): Promise<BuiltBoard> {
  const path = pathOf(folder);
  const files = new Map<string, Uint8Array>();
  for (const name of await glob("**", { cwd: path }))
    if (typeOf(name) !== undefined) files.set(name, await readFile(join(path, name)));
  if (!files.has(SCRIPT)) throw new Error(`${path} is no built board: it has no ${SCRIPT}.`);
  return { files };
}

/** Writes a built board into a folder, for `turnwisePage` to take from there. */
export async function writeBoard({ files }: BuiltBoard, folder: string | URL): Promise<void> {
  for (const [name, contents] of files) {
    const path = join(pathOf(folder), name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
}

function pathOf(folder: string | URL): string {
  return typeof folder === "string" ? folder : fileURLToPath(folder);
}
