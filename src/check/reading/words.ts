// What the names in braces stand for.
import { isList, isObject } from "../../base/json.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { writeMove } from "../../core/capabilities/text.js";
import type { Words } from "../../programs/template.js";
import type { Wording } from "../referee/referee.js";
import { type Deal, listedAt, NONSENSE, type Rulebook } from "../referee/rulebook.js";
import { fieldsIn, type Survey } from "../referee/survey.js";
import { spell, type Spellings } from "./spelling.js";

/** No program takes it for a number, a column's letter or a command. */
const NO_NUMBER = "zz";
/** Of each position after the first, this many moves are looked at. */
const LATER_SAMPLES = 20;

type Parts = ReadonlyMap<string, unknown>;

/** Every part that a move has had in the survey, each with one of its values. */
export function partsIn(book: Rulebook, survey: Survey): Parts {
  return new Map(movesIn(survey).flatMap((moment) => [...partsOf(book, moment.move, moment)]));
}

function movesIn(survey: Survey): Moment[] {
  return survey.flatMap(({ moments }) => moments.slice(1));
}

/** The parts of a move by their names. `move` is the whole of it, as the game's own terminal takes it. */
function partsOf({ game, hooks }: Rulebook, move: unknown, { view }: Moment): Parts {
  const whole = isObject(move) || isList(move) ? undefined : String(move);
  const typed = game.text || !whole ? writeMove(game.text, move, view, 0) : whole;
  const parts = { ...Object.fromEntries(fieldsIn(move)), ...hooks.moveParts?.(move, view) };
  return new Map(Object.entries({ ...parts, move: parts.move ?? typed }));
}

export function wordingOf(
  book: Rulebook,
  survey: Survey,
  { tables, separator }: { readonly tables: Spellings; readonly separator: string },
): Wording {
  const samples = samplesIn(book, survey);
  const places = book.hooks.places ?? leastNumbersIn(samples);

  function wordsOf(parts: Parts): Words {
    const words: Record<string, string> = {};
    for (const [name, value] of parts) {
      const first = places[name];
      const ofPlaces = first === undefined ? undefined : (tables.names ?? tables.first);
      const items = [value ?? []]
        .flat()
        .map((item) =>
          spell(item, tables[name] ?? (isNumber(item) ? ofPlaces : undefined), first ?? 1),
        );
      const key = name.toLowerCase();
      words[key] = items.join(separator);
      if (isList(value))
        for (const [index, item] of items.entries()) words[key + (index + 1)] = item;
    }
    return words;
  }

  /** The words of a move, with letters in place of the whole of it and of each number. */
  function spoilt(parts: Parts): Words {
    const numbers = [...parts].filter(([, value]) => [value].flat().some(isNumber));
    const names = ["move", ...Object.keys(wordsOf(new Map(numbers)))];
    return { ...wordsOf(parts), ...Object.fromEntries(names.map((name) => [name, NO_NUMBER])) };
  }
  const isTyped = (words: Words): boolean =>
    [...book.terms.used].some((name) => words[name] === NO_NUMBER);
  const sample = samples.find((parts) => isTyped(spoilt(parts)));
  const nonsense = spoilt(sample ?? samples[0] ?? new Map());

  function ofMove(move: unknown, moment: Moment): Words {
    return move === NONSENSE ? nonsense : wordsOf(partsOf(book, move, moment));
  }

  function ofSetup({ setup }: Deal): Words {
    const own = Object.entries(book.hooks.setupParts?.(setup) ?? {});
    return wordsOf(new Map([...fieldsIn(setup), ...own]));
  }

  const typed = movesIn(survey).flatMap((moment) => Object.keys(ofMove(moment.move, moment)));
  return {
    ofMove,
    ofSetup,
    typesNonsense: sample !== undefined,
    moveWords: [...new Set(typed)],
    setupWords: Object.keys(ofSetup(survey[0]!.deal)),
  };
}

/** The parts of the moves that the rules list. Some kinds of move may come only late in a match. */
function samplesIn(book: Rulebook, survey: Survey): Parts[] {
  return survey.flatMap(({ deal, moments }, match) =>
    moments.flatMap((moment, at) => {
      const most = match === 0 && at === 0 ? undefined : LATER_SAMPLES;
      const listed = moment.status.toMove ? listedAt(book, deal, moment, most) : [];
      return listed.map((move) => partsOf(book, move, moment));
    }),
  );
}

/** The least number that each part has been. In other moves it may be missing, or a word such as "pass". */
function leastNumbersIn(samples: readonly Parts[]): Record<string, number> {
  const least = new Map<string, number>();
  for (const parts of samples)
    for (const [name, value] of parts)
      if (isNumber(value)) least.set(name, Math.min(least.get(name) ?? Infinity, Number(value)));
  return Object.fromEntries(least);
}

function isNumber(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && /^-?\d+$/.test(value));
}
