import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { err, ok, type Result } from "../base/result.js";
import type { TextFile } from "../base/word-list.js";
import { onFile } from "./file-errors.js";
import { warn } from "./messages.js";

export const MEBIBYTE = 2 ** 20;

/** Of a file that a game is made from. */
const LARGEST_GAME_FILE = 64 * MEBIBYTE;

/** A file of up to 64 MiB, for a game's `file.load` or for `readWords`. It warns on standard error. */
export function openTextFile(name: string): Result<TextFile, string> {
  const text = readTextFile(name, LARGEST_GAME_FILE);
  return text.ok ? ok({ name, text: text.value, warn }) : text;
}

/** A text file as people save one: UTF-8, UTF-16 with a byte order mark, or Windows-1252. */
export function readTextFile(path: string, mostBytes: number): Result<string, string> {
  const bytes = readBytes(path, mostBytes);
  if (!bytes.ok) return bytes;
  const text = decode(bytes.value);
  if (!isBinary(text)) return ok(text);
  return err(
    `${path} is a binary file, or UTF-16 without a byte order mark. Save it as UTF-8 text.`,
  );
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
  const mark = bytes.subarray(0, 3).toString("hex");
  if (mark.startsWith("fffe")) return new TextDecoder("utf-16le").decode(bytes);
  if (mark.startsWith("feff")) return new TextDecoder("utf-16be").decode(bytes);
  if (mark === "efbbbf" || isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Unless it is streaming, Node 20 reads this as Latin-1, which has control codes for œ, Š and ’.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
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

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  const controls = sample.match(/(?![\t\n\r])\p{Cc}/gu)?.length ?? 0;
  return text.includes("\0") || controls > Math.max(16, sample.length / 20);
}
