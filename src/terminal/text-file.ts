import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { err, ok, type Result } from "../base/result.js";
import { MEBIBYTE } from "../base/units.js";
import { opened } from "../base/word-list/read-words.js";
import type { OpenedFile } from "../base/word-list/text-file.js";
import { csvRows } from "./csv.js";
import { type Decoded, decodeAs, encodingNamed } from "./encoding.js";
import { onFile } from "./file-errors.js";
import { warn } from "./messages.js";

const require = createRequire(import.meta.url);

/** Of a file that a game is made from. */
const LARGEST_GAME_FILE = 64 * MEBIBYTE;

/**
 * A file of up to 64 MiB, for a game's `file.load` or for `readWords`. It warns on standard error.
 * Without `encoding`, that of a file which is not Unicode is guessed, and a warning names it.
 */
export function openTextFile(name: string, encoding?: string): Result<OpenedFile, string> {
  const remedy = "name its encoding with --encoding, or save it as UTF-8";
  const text = readTextFile(name, LARGEST_GAME_FILE, { encoding, remedy });
  return text.ok ? ok(opened({ name, text: text.value, warn, parseCsv: csvRows })) : text;
}

/** `remedy` is what the user can do about a file that is read in the wrong encoding. */
export function readTextFile(
  path: string,
  mostBytes: number,
  { encoding, remedy = "save it as UTF-8" }: { encoding?: string; remedy?: string } = {},
): Result<string, string> {
  const given = encoding === undefined ? ok(undefined) : encodingNamed(encoding);
  if (!given.ok) return given;
  const bytes = readBytes(path, mostBytes);
  if (!bytes.ok) return bytes;
  const decoded = decodeAs(bytes.value, given.value);
  if (isBinary(bytes.value, decoded))
    return err(
      `${path} is a binary file, or UTF-16 without a byte order mark. If it is text, ${remedy}.`,
    );
  const doubt = doubtIn(decoded, encoding !== undefined);
  if (doubt !== undefined) warn(`${path} ${doubt}. If its letters come out wrong, ${remedy}.`);
  return ok(decoded.text);
}

export function readBytes(path: string, mostBytes: number): Result<Buffer, string> {
  return onFile("read", path, () => {
    const file = fs.openSync(path, "r");
    try {
      return readAtMost(file, mostBytes);
    } finally {
      fs.closeSync(file);
    }
  });
}

export function writeTextFile(path: string, text: string): Result<void, string> {
  return onFile("write", path, () => fs.writeFileSync(path, text));
}

/** Fails where writing would, and leaves the file as it is. It comes before work that would be lost. */
export function checkWritable(path: string): Result<void, string> {
  return onFile("write", path, () => {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new Error("it is a folder");
    fs.accessSync(found ? path : dirname(path), fs.constants.W_OK);
  });
}

export function decode(bytes: Buffer): string {
  return decodeAs(bytes).text;
}

/** Pipes and devices do not know their size, so the limit is also kept while reading. */
function readAtMost(file: number, mostBytes: number): Buffer {
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(MEBIBYTE);
  const { size } = fs.fstatSync(file);
  let total = 0;
  while (Math.max(size, total) <= mostBytes) {
    const length = fs.readSync(file, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  throw new RangeError(`it is larger than ${mostBytes / MEBIBYTE} MiB`);
}

function doubtIn({ text, encoding, isGuess }: Decoded, isGiven: boolean): string | undefined {
  if (isGuess) return `is not UTF-8, and was read as ${encoding}, which is a guess`;
  const damage = isGiven ? text.indexOf("\ufffd") : -1;
  if (damage < 0) return undefined;
  return `is not valid ${encoding} on line ${text.slice(0, damage).split(/\r\n?|\n/).length}`;
}

/**
 * The library would call any Windows-1251 binary, so it is asked only of a file in no known encoding that
 * has more than a stray control code. It looks no further than the first 512 bytes.
 */
function isBinary(bytes: Buffer, { text, isGuess }: Decoded): boolean {
  if (text.includes("\0")) return true;
  // oxlint-disable-next-line no-control-regex -- they are what is looked for
  if (!isGuess || text.split(/[\x01-\x06\x0e-\x19]/, 3).length < 3) return false;
  const { isBinaryFileSync }: typeof import("isbinaryfile") = require("isbinaryfile");
  return isBinaryFileSync(bytes);
}
