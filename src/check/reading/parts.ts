// The parts that a game's moves have, as far as a survey shows them.
import { isList } from "../../base/json.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { writeMove } from "../../core/capabilities/text.js";
import { listedAt, type Rulebook } from "../referee/rulebook.js";
import { fieldsIn, type Survey } from "../referee/survey.js";

/** Of each position after the first, this many moves are looked at. */
const LATER_SAMPLES = 20;

export type Parts = ReadonlyMap<string, unknown>;

/** Every part that a move has had in the survey, each with one of its values. */
export function partsIn(book: Rulebook, survey: Survey): Parts {
  return new Map(movesIn(survey).flatMap((moment) => [...partsOf(book, moment.move, moment)]));
}

export function movesIn(survey: Survey): Moment[] {
  return survey.flatMap(({ moments }) => moments.slice(1));
}

/** The parts of a move by their names. `move` is the whole of it, in the game's own words if it has text. */
export function partsOf({ game, hooks }: Rulebook, move: unknown, { view }: Moment): Parts {
  const isPlainList = isList(move) && move.every((item) => typeof item !== "object");
  const typed = isPlainList && !game.text ? move : writeMove(game.text, move, view, 0);
  const parts = { ...Object.fromEntries(fieldsIn(move)), ...hooks.moveParts?.(move, view) };
  return new Map(Object.entries({ ...parts, move: parts.move ?? typed }));
}

/** The parts of the moves that the rules list. Some kinds of move may come only late in a match. */
export function samplesIn(book: Rulebook, survey: Survey): Parts[] {
  return survey.flatMap(({ deal, moments }, match) =>
    moments.flatMap((moment, at) => {
      const most = match === 0 && at === 0 ? undefined : LATER_SAMPLES;
      const listed = moment.status.toMove ? listedAt(book, deal, moment, most) : [];
      return listed.map((move) => partsOf(book, move, moment));
    }),
  );
}

/** The least number that each part has been. In other moves it may be missing, or a word such as "pass". */
export function leastNumbersIn(samples: readonly Parts[]): Record<string, number> {
  const least = new Map<string, number>();
  for (const parts of samples)
    for (const [name, value] of parts)
      for (const item of itemsOf(value))
        if (isList(value) ? typeof item === "number" : isNumber(item))
          least.set(name, Math.min(least.get(name) ?? Infinity, Number(item)));
  return Object.fromEntries(least);
}

export function itemsOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

export function isNumber(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && /^-?\d+$/.test(value));
}
