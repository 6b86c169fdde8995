// Zip files, tar files and folders, each as a list of entries that are read only when they are needed.
import { lstatSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { posix } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Reader, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { unpackTar } from "modern-tar";
import { grouped } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import { MEBIBYTE } from "../../base/units.js";

export const ARCHIVE: RegExp = /\.(zip|tar|tgz|tar(-\d+)?\.gz)$/i;

/** What systems and tools leave among a person's files. */
const CLUTTER =
  /(^|\/)(__MACOSX|__pycache__|\.git|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/;

export interface Entry {
  /** As the archive has it, so it may lead outside. Its parts are separated by slashes. */
  readonly path: string;
  readonly type: "file" | "folder" | "link";
  readonly size: number;
  readonly isExecutable?: boolean;
  /** It changes when the contents do. */
  readonly stamp?: number;
  /** Gives a file's contents, or where a link leads. */
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** What may be held in memory. A tar file has no index, so all of it is read at once. */
export interface Limits {
  readonly bytes: number;
  /** A zip file's listing stops just after so many. */
  readonly entries: number;
}

/** A tar file is past the limit of what may be held in memory. */
export class Oversized extends Error {
  constructor(mostBytes: number) {
    const most = grouped(mostBytes / MEBIBYTE);
    super(`it holds more than ${most} MiB, so unpack it and give the folder`);
  }
}

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** A Python venv counts as clutter too: it is large, and links to its owner's own Python. */
export function withoutClutter(entries: readonly Entry[]): Entry[] {
  const venvs = new Set(
    entries
      .filter(({ path }) => path.endsWith("/pyvenv.cfg"))
      .map(({ path }) => posix.dirname(path)),
  );
  const isInVenv = (path: string): boolean =>
    venvs.has(path) || (path.lastIndexOf("/") > 0 && isInVenv(posix.dirname(path)));
  return entries.filter(({ path }) => !isClutter(path) && !(venvs.size > 0 && isInVenv(path)));
}

/** `source` is the archive's path on disk, or its bytes. */
export async function archiveEntries(
  name: string,
  source: string | Uint8Array,
  limits: Limits,
): Promise<Entry[]> {
  const entries = /\.zip$/i.test(name)
    ? await zipEntries(source, limits.entries)
    : await tarEntries(await tarIn(name, source, limits.bytes));
  return entries
    .map((entry) => ({ ...entry, path: tidied(entry.path) }))
    .filter(({ path }) => path !== "");
}

/** The entries of an archive that is itself an entry. */
export async function innerEntries(archive: Entry, limits: Limits): Promise<Entry[]> {
  return archiveEntries(archive.path, await archive.read(), limits);
}

export async function textIn(entry: Entry): Promise<string> {
  return Buffer.from(await entry.read()).toString();
}

/** A file on disk, under the path that it is to have. */
export function fileEntry(source: string | Buffer, path: string): Entry {
  const { size, mode, mtimeMs } = statSync(source);
  const isExecutable = (mode & 0o100) !== 0;
  return { path, type: "file", size, isExecutable, stamp: mtimeMs, read: () => readFile(source) };
}

export function textEntry(path: string, text: string, isExecutable: boolean = false): Entry {
  const bytes = Buffer.from(text);
  return { path, type: "file", size: bytes.length, isExecutable, read: async () => bytes };
}

/** All that is in a folder. Clutter, such as a repository's history, is listed but not entered. */
export function folderEntries(folder: string | Buffer, within: string = ""): Entry[] {
  // As bytes, a name that is not UTF-8 still leads to its file.
  return readdirSync(folder, "buffer").flatMap((name) =>
    entriesOnDisk(
      Buffer.concat([Buffer.from(folder), Buffer.from("/"), name]),
      posix.join(within, String(name)),
    ),
  );
}

/** A file, a link, or a folder with all that is in it. What cannot be listed fails when it is read. */
export function entriesOnDisk(source: string | Buffer, path: string): Entry[] {
  const listed = attempt((): Entry[] => {
    const stats = lstatSync(source);
    if (stats.isFile()) return [fileEntry(source, path)];
    if (stats.isSymbolicLink()) return [{ ...textEntry(path, readlinkSync(source)), type: "link" }];
    if (!stats.isDirectory()) return [];
    const inside = isClutter(path) ? [] : folderEntries(source, path);
    return [{ ...textEntry(path, ""), type: "folder" }, ...inside];
  });
  return listed.ok
    ? listed.value
    : [{ ...textEntry(path, ""), read: () => Promise.reject(new Error(listed.error)) }];
}

/** Reads a zip file on disk by pieces. Node's `openAsBlob` gives a wrong size from 4 GiB up. */
class DiskReader extends Reader<string> {
  readonly #path: string;

  constructor(path: string) {
    super(path);
    this.#path = path;
    this.size = statSync(path).size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const buffer = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
    const file = await open(this.#path);
    await file.read({ buffer, position }).finally(() => file.close());
    return buffer;
  }
}

async function zipEntries(source: string | Uint8Array, mostEntries: number): Promise<Entry[]> {
  // One student's bad path must not cost the others, so paths are checked when they are unpacked.
  const settings = {
    filenameValidation: "tolerant",
    useWebWorkers: false,
    checkCrc32: true,
  } as const;
  const entries: Entry[] = [];
  const reader = typeof source === "string" ? new DiskReader(source) : new Uint8ArrayReader(source);
  for await (const entry of new ZipReader(reader, settings).getEntriesGenerator()) {
    entries.push({
      path: entry.filename,
      type: entry.directory ? "folder" : entry.symlink ? "link" : "file",
      // The library stops at this size, so an entry cannot understate it.
      size: entry.uncompressedSize,
      isExecutable: entry.executable,
      stamp: entry.crc32,
      read: async () => new Uint8Array(entry.directory ? [] : await entry.arrayBuffer()),
    });
    if (entries.length > mostEntries) break;
  }
  return entries;
}

async function tarIn(
  name: string,
  source: string | Uint8Array,
  mostBytes: number,
): Promise<Uint8Array> {
  const isOnDisk = typeof source === "string";
  if ((isOnDisk ? statSync(source).size : source.length) > mostBytes)
    throw new Oversized(mostBytes);
  const bytes = isOnDisk ? await readFile(source) : source;
  if (!/gz$/i.test(name)) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: mostBytes, chunkSize: MEBIBYTE }).catch(
    (thrown: unknown) => {
      throw thrown instanceof RangeError ? new Oversized(mostBytes) : thrown;
    },
  );
}

async function tarEntries(bytes: Uint8Array): Promise<Entry[]> {
  const entries = await unpackTar(bytes, { strict: true });
  return entries.flatMap(({ header, data = new Uint8Array() }): Entry[] => {
    const { name: path, type, mode = 0, mtime, linkname = "" } = header;
    if (type === "directory") return [{ ...textEntry(path, ""), type: "folder" }];
    if (type === "symlink") return [{ ...textEntry(path, linkname), type: "link" }];
    // A hard link's target is given from the top of the archive.
    const top = linkname.startsWith("/") ? "" : "../".repeat(tidied(path).split("/").length - 1);
    if (type === "link") return [{ ...textEntry(path, top + linkname), type: "link" }];
    if (type !== "file") return [];
    const isExecutable = (mode & 0o100) !== 0;
    return [
      {
        path,
        type,
        size: data.length,
        isExecutable,
        stamp: mtime?.getTime(),
        read: async () => data,
      },
    ];
  });
}

/** Some Windows programs write backslashes, and tar begins with "./". */
function tidied(path: string): string {
  const parts = path.split(/[/\\]/);
  return parts.filter((part, index) => part !== "." && (part !== "" || index === 0)).join("/");
}
