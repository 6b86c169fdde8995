import type { ZodType } from "zod";
import { asciiJson } from "../base/escape.js";
import { hash } from "../base/hash.js";
import { canonicalJson, isObject, parseJson } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { err, ok, orThrow, type Result } from "../base/result.js";
import { validate } from "../base/validate.js";
import type { Game } from "../core/game.js";
import { applyEntry, gameForReplay } from "../core/match/apply.js";
import {
  type AnyEntry,
  type Entry,
  type Header,
  latestEntry,
  type Match,
  openMatch,
} from "../core/match/match.js";
import type { Resignation } from "../core/match/resignation.js";
import type { GameTypes } from "../core/vocabulary.js";
import { changeOfCourse, endingFromNotes, endingInNotes } from "./ending.js";
import { restoreEntry, restoreHeader, storedEntry, storedHeader } from "./stored.js";

/**
 * The known versions of the file format. A game's own data has the game's version. Format 2 adds
 * resignations, and a match without one is written as format 1, which every release can read.
 */
const FORMATS = [1, 2];

/** All that is stored of a match. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly header: Header<T>;
  /** The moves and undos. */
  readonly entries: readonly Entry<T>[];
  /** It is absent if nobody resigned. `historyOf` puts them among the entries. */
  readonly resignations?: readonly Resignation<T>[];
}

/** A record's moves, undos and resignations, in order. */
export function historyOf<T extends GameTypes>({
  entries,
  resignations = [],
}: Omit<MatchRecord<T>, "header">): readonly AnyEntry<T>[] {
  const history: AnyEntry<T>[] = [];
  let taken = 0;
  for (const left of resignations) {
    while (history.length < left.version - 1 && taken < entries.length)
      history.push(entries[taken++]!);
    history.push(left);
  }
  return history.concat(entries.slice(taken));
}

/** The match before and after each entry of a restored record. */
export function* changesOf<T extends GameTypes>(
  game: Game<T>,
  record: MatchRecord<T>,
): Iterable<[before: Match<T>, after: Match<T>]> {
  const replayed = gameForReplay(game, record.entries);
  let match = openMatch(game, record.header);
  for (const entry of historyOf(record)) {
    const before = match;
    match = orThrow(applyEntry(replayed, before, entry));
    yield [before, match];
  }
}

function splitHistory<T extends GameTypes>(
  history: readonly AnyEntry<T>[],
): Omit<MatchRecord<T>, "header"> {
  const resignations = history.filter((entry) => entry.type === "resign");
  const entries = history.filter((entry) => entry.type !== "resign");
  return { entries, ...(resignations.length > 0 && { resignations }) };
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
export function formatRecord(record: MatchRecord): string {
  return formatHeader(record) + historyOf(record).map(formatLine).join("");
}

/** The first line of the file of a record, or of a match. */
export function formatHeader({ header, resignations }: Omit<MatchRecord, "entries">): string {
  return formatLine({ format: resignations?.length ? 2 : 1, ...endingInNotes(header) });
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
  const history: AnyEntry[] = [];
  for (const { line, content } of rest) {
    const fields = parseJson(content);
    const entry = fields.ok
      ? readFields(storedEntry, fields.value, "entry")
      : err("The line is damaged: it is not JSON.");
    if (!entry.ok) return err({ line, message: entry.error });
    // Only its version says where a resignation stood, so that must be right.
    if (entry.value.type === "resign" && entry.value.version !== history.length + 1) {
      const message = `Entry ${history.length + 1} is due, but this is ${entry.value.version}.`;
      return err({ line, message });
    }
    history.push(entry.value);
  }
  const lines = [first, ...rest].map(({ line }) => line);
  const ended = endingFromNotes(header.value, history.length);
  return ok({ header: ended, ...splitHistory(history), lines, cutLine });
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
  record: ParsedRecord,
): Result<RestoredRecord<T>, RecordError> {
  const { header, lines } = record;
  const stored = historyOf(record);
  const opened = restoreHeader(game, header);
  if (!opened.ok) return err({ line: lines[0]!, message: opened.error });
  const replayed = gameForReplay(game, stored);
  const history: AnyEntry<T>[] = [];
  let match = opened.value;
  let warning: RecordError | undefined;
  for (const [index, entry] of stored.entries()) {
    const line = lines[index + 1]!;
    const next = restoreEntry(replayed, match, entry, header.gameVersion);
    if (!next.ok) return err({ line, message: next.error });
    const message = warning ? undefined : changeOfCourse(game, match, next.value);
    if (message !== undefined) warning = { line, message };
    match = next.value;
    history.push(latestEntry(match)!);
  }
  return ok({ header: match.header, ...splitHistory(history), match, warning });
}

function parseHeader(content: string): Result<Header, string> {
  const fields = parseJson(content);
  if (!fields.ok || !isObject(fields.value) || fields.value.format === undefined) {
    return err("This is not a Turnwise save file, or its first line is damaged.");
  }
  const { format } = fields.value;
  if (FORMATS.some((known) => known === format))
    return readFields(storedHeader, fields.value, "header");
  const isNewer = typeof format === "number" && format > FORMATS.length;
  const known = `${FORMATS.join(" and ")} are known here.${isNewer ? " It needs a newer Turnwise." : ""}`;
  return err(`The file has format version ${quote(format)}, and ${known}`);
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
