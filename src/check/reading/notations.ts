// How a program writes one kind of value. The kind is told from the values that the rules gave in the survey.
import { isList } from "../../base/json.js";
import { count } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import type { Fact, Shown } from "../../core/capabilities/referee.js";
import { unmarked } from "../../programs/pty/colours.js";
import { type Field, isSame } from "../referee/referee.js";
import {
  itemsIn,
  readCount,
  readCounts,
  type Table,
  unreadCapture,
  valueReader,
} from "./spelling.js";

/** With more values than this, it is free text, such as a word. */
const MOST_VALUES = 12;
/** A word that is drawn once for each match, out of more than this, has values that the survey has not met. */
const FEW_VALUES = 4;
/** What a dialogue calls `null`. */
export const EMPTY = "empty";

type Item = number | string;
export type Notation = Pick<Field, "isFlag" | "values" | "read" | "agrees" | "say">;

export interface Sample {
  readonly name: string;
  readonly fact: Fact;
  /** Its values in each match, in order. */
  readonly series: readonly (readonly Shown[])[];
  /** The dialogue's spelling of it. */
  readonly table?: Table;
  /** The length of a row, if it is a grid. */
  readonly width?: number;
}

export function notationOf(sample: Sample): Notation {
  const { name, series, table } = sample;
  const all = series.flat();
  const values = [...new Set(all)];
  const say = (value: Shown): string => `${name} ${String(value)}`;
  if (typeof all[0] === "boolean")
    return { isFlag: true, read: () => ok(true), agrees: isSame, say: () => name };
  if (all.some(isList)) return listNotation(sample, (value) => [String(value)], " ");
  if (table === undefined && all.every((value) => typeof value === "number"))
    return { read: lastOf(name, (text) => readCount(unmarked(text))), agrees: isSame, say };

  // Text is one word out of a few, such as "higher", or else a row of characters, such as "X.O".
  const isWord = values.length > 1 && values.every((text) => /^[\p{L} -]+$/u.test(String(text)));
  if (typeof all[0] === "string" && !(isWord && values.length <= MOST_VALUES))
    return listNotation(sample, (value) => Array.from(String(value).replace(/\s/g, " ")), "");
  const isDrawn = values.length > FEW_VALUES && series.every((each) => new Set(each).size < 2);
  if (isDrawn && (table ?? sample.fact.spelling) === undefined)
    return { read: lastOf(name, (text) => ok(unmarked(text).trim())), agrees: isSame, say };
  const readValues = readerFor(sample, values.map(String));
  const readFirst = (text: string): Result<Shown, string> => {
    const read = readValues(text, true);
    return read.ok ? ok(read.value[0]!) : read;
  };
  return { values: values.map(String), read: lastOf(name, readFirst), agrees: isSame, say };
}

function lastOf(name: string, read: (marked: string) => Result<Shown, string>): Field["read"] {
  return (captures) => {
    const value = read(captures.at(-1)!);
    return value.ok ? value : unreadCapture(name, captures.at(-1)!, value.error);
  };
}

function readerFor(
  { name, fact, table = {} }: Sample,
  values: readonly string[],
  blank?: string,
): ReturnType<typeof valueReader> {
  const selves = Object.fromEntries(values.map((value) => [value, [value]]));
  return valueReader([table, fact.spelling ?? {}, selves], name, blank);
}

/** For numbers, cells or free words. `gap` is what stands between two of them. */
function listNotation(sample: Sample, split: (value: Shown) => Item[], gap: string): Notation {
  const { name, fact, series, table, width = Infinity } = sample;
  const itemsOf = (value: Shown = []): readonly Item[] => (isList(value) ? value : split(value));
  const items = [...new Set(series.flat().flatMap(itemsOf))];
  const isFixed = series.every((all) => new Set(all.map((each) => itemsOf(each).length)).size < 2);
  const areNumbers = table === undefined && items.every((item) => typeof item === "number");
  const areCells = !areNumbers && (table !== undefined || items.length <= MOST_VALUES);
  const isFree = !areNumbers && !areCells;
  // Where all cells are alike at the start, that is what an empty one is.
  const atStart = new Set(series.flatMap(([first]) => itemsOf(first)));
  const blank = isFixed && atStart.size === 1 && !fact.isAnswer ? [...atStart].join() : undefined;
  const readCells = readerFor(sample, items.map(String), blank);

  function readItems(marked: string): Result<readonly Item[], string> {
    if (areCells) return readCells(marked, false);
    if (areNumbers) return readCounts(unmarked(marked));
    return ok(unmarked(marked).match(gap ? /[^\s,'"[\]|]+/g : /[^\s,'"[\]]/gu) ?? []);
  }

  return {
    values: areCells ? items.map(String) : undefined,

    read(captures, before) {
      const read = itemsIn(name, captures, readItems);
      if (!read.ok) return read;
      const found = read.value;
      // A board may be printed several times, and the last one counts.
      const length = isFixed && before ? itemsOf(fact.of(before) ?? series.flat()[0]).length : 0;
      if (length === 0 || (found.length > 0 && found.length % length === 0))
        return ok(found.slice(-length));
      if (captures.length === 1 && isFree) return ok(found);
      const seen = count(found.length, "item");
      return err(`${name} captured ${seen}, but the whole of it has ${length}.`);
    },

    // A program shows as much of a history as it likes.
    agrees(expected, shown) {
      const right = itemsOf(expected).filter((item) => areCells || item !== " ");
      const seen = itemsOf(shown);
      const isWhole = isFree ? seen.length === right.length : seen.length >= right.length;
      const common = range(Math.min(right.length, seen.length));
      return (
        (isWhole || !isFixed) &&
        common.every((back) => isSame(right.at(-1 - back), seen.at(-1 - back)))
      );
    },

    say(value) {
      const cells = itemsOf(value).map(
        (item, at) => `${at > 0 && at % width === 0 ? "/ " : ""}${item === EMPTY ? "." : item}`,
      );
      return `${name} ${cells.join(gap)}`;
    },
  };
}
