import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { quote } from "../base/phrases.js";
import { attempt, mapError, type Result } from "../base/result.js";

// Most files are UTF-8, and a command that reads one should not wait for the detector to load.
const require = createRequire(import.meta.url);

const BYTE_ORDER_MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };

/**
 * What the detector may choose: one Latin encoding, and those of other alphabets. Given a free
 * choice, it takes one short French or German list in 25 for Polish, Turkish or Chinese.
 */
const CANDIDATES = /^(windows-125[12356]|ISO-8859-[15678]|KOI8-R)$/;
/** A word in another alphabet. Without one, the detector still takes "créé" or "è" for Russian. */
const NOT_LATIN = /[\xc0-\xff]{3}/;

/** The detector would take seconds over the whole of a large file. */
const SAMPLE_BYTES = 2 ** 16;

export interface Decoded {
  readonly text: string;
  /** The encoding that it was read in. */
  readonly encoding: string;
  readonly isGuess: boolean;
}

/** The standard name of an encoding: "windows-1251" for "CP1251". */
export function encodingNamed(name: string): Result<string, string> {
  return mapError(
    attempt(() => new TextDecoder(name).encoding),
    () =>
      `There is no encoding ${quote(name)}. Give one such as utf-8, utf-16le, windows-1251, iso-8859-2 or shift_jis.`,
  );
}

/** As in a browser, a byte order mark wins over the encoding that is given. */
export function decodeAs(bytes: Buffer, given?: string): Decoded {
  const known = markedIn(bytes) ?? given ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const decoder = new TextDecoder(known ?? detect(bytes));
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which lacks œ, Š and ’.
  const text = decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
  return { text, encoding: decoder.encoding, isGuess: known === undefined };
}

function markedIn(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, 3);
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
}

function detect(bytes: Buffer): string {
  const { analyse }: typeof import("chardet") = require("chardet");
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const matches = NOT_LATIN.test(sample.toString("latin1")) ? analyse(sample) : [];
  // The detector ranks an encoding even if the file has bytes that it lacks.
  const fits = (name: string): boolean => !new TextDecoder(name).decode(sample).includes("\ufffd");
  return matches.find(({ name }) => CANDIDATES.test(name) && fits(name))?.name ?? "windows-1252";
}
