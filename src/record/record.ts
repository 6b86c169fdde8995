import type { ZodType } from "zod";
import { asciiJson } from "../base/escape.js";
import { hash } from "../base/hash.js";
import { canonicalJson, isObject, parseJson } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { err, ok, type Result } from "../base/result.js";
import { validate } from "../base/validate.js";
import type { Game } from "../core/game.js";
import { type Entry, gameForReplay, type Header, type Match } from "../core/match.js";
import type { GameTypes } from "../core/vocabulary.js";
import { changeOfCourse, endingFromNotes, endingInNotes } from "./ending.js";
import { restoreEntry, restoreHeader, storedEntry, storedHeader } from "./stored.js";

/** Of the lines themselves. What a game puts in them has the game's own version. */
const FORMAT = 1;

/** All that is stored of a match. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly header: Header<T>;
  readonly entries: readonly Entry<T>[];
}

/** A record as it was read, before any game has looked at it. */
export interface ParsedRecord extends MatchRecord {
  /** Where the header stood, and then each entry. */
  readonly lines: readonly number[];
  /** The last line, if it was cut off and so left out. */
  readonly cutLine?: number;
}

/** What is wrong with a record, and on which line. */
export interface RecordError {
  readonly line: number;
  readonly message: string;
}

/** A record as a save file: a line for the header, then one for each entry. */
export function formatRecord({ header, entries }: MatchRecord): string {
  return (
    formatLine({ format: FORMAT, ...endingInNotes(header) }) + entries.map(formatLine).join("")
  );
}

export function formatLine(fields: object): string {
  return `${asciiJson({ ...fields, sum: checksum(fields) })}\n`;
}

/** Reads a save file's text. It needs no game, because the header says which game to ask for. */
export function parseRecord(text: string): Result<ParsedRecord, RecordError> {
  const [first, ...rest] = text
    .split(/\r\n?|\n/)
    .map((content, index) => ({ line: index + 1, content: content.trim() }))
    .filter(({ content }) => content !== "");
  if (first === undefined) return err({ line: 1, message: "The file is empty." });

  const header = parseHeader(first.content);
  if (!header.ok) return err({ line: first.line, message: header.error });

  const last = rest.at(-1);
  const cutLine =
    last && isCutOff(last.content, /[\r\n]$/.test(text)) ? rest.pop()?.line : undefined;
  const entries: Entry[] = [];
  for (const { line, content } of rest) {
    const fields = parseJson(content);
    const entry = fields.ok
      ? readFields(storedEntry, fields.value, "entry")
      : err("The line is damaged: it is not JSON.");
    if (!entry.ok) return err({ line, message: entry.error });
    entries.push(entry.value);
  }
  const lines = [first, ...rest].map(({ line }) => line);
  return ok({ header: endingFromNotes(header.value, entries.length), entries, lines, cutLine });
}

/** A record in today's shape, and the match that it leads to. */
export interface RestoredRecord<T extends GameTypes = GameTypes> extends MatchRecord<T> {
  readonly match: Match<T>;
  /** Says where today's rules part from a finished match. The match keeps its stored ending. */
  readonly warning?: RecordError;
}

/** Upgrades, validates and replays a record. */
export function restoreRecord<T extends GameTypes>(
  game: Game<T>,
  { header, entries: stored, lines }: ParsedRecord,
): Result<RestoredRecord<T>, RecordError> {
  const opened = restoreHeader(game, header);
  if (!opened.ok) return err({ line: lines[0]!, message: opened.error });
  const replayed = gameForReplay(game, stored);
  const entries: Entry<T>[] = [];
  let match = opened.value;
  let warning: RecordError | undefined;
  for (const [index, entry] of stored.entries()) {
    const line = lines[index + 1]!;
    const next = restoreEntry(replayed, match, entry, header.gameVersion);
    if (!next.ok) return err({ line, message: next.error });
    const message = warning ? undefined : changeOfCourse(game, match, next.value);
    if (message !== undefined) warning = { line, message };
    match = next.value;
    entries.push(match.entry!);
  }
  return ok({ header: match.header, entries, match, warning });
}

function parseHeader(content: string): Result<Header, string> {
  const fields = parseJson(content);
  if (!fields.ok || !isObject(fields.value) || fields.value.format === undefined) {
    return err("This is not a Turnwise save file, or its first line is damaged.");
  }
  const { format } = fields.value;
  if (format === FORMAT) return readFields(storedHeader, fields.value, "header");
  const remedy = typeof format === "number" && format > FORMAT ? " It needs a newer Turnwise." : "";
  return err(`The file has format version ${quote(format)}, and ${FORMAT} is known here.${remedy}`);
}

function readFields<Value>(
  schema: ZodType<Value>,
  fields: unknown,
  subject: string,
): Result<Value, string> {
  // A replay never asks `decide`, so only the sum can notice one plausible value in another's place.
  if (!isObject(fields)) return validate(schema, fields, subject);
  const { sum, ...summed } = fields;
  if (sum !== undefined && sum !== checksum(summed))
    return err("The line is damaged: it does not match its sum.");
  const { format: _, ...own } = summed;
  return validate(schema, own, subject);
}

/** Whether this can be the beginning of one entry. Whole entries run together are damage. */
function isCutOff(content: string, isEnded: boolean): boolean {
  if (!content.startsWith("{") || /"sum":"\w+"\}/.test(content)) return false;
  // An editor may have ended the line since it was cut, but then it still lacks its closing brace.
  return (!isEnded || !content.endsWith("}")) && !parseJson(content).ok;
}

function checksum(fields: object): string {
  return hash(canonicalJson(fields)).toString(16).padStart(8, "0");
}
