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
  const { deal: anyDeal, moments } = survey.find((match) => match.moments.length > 1) ?? survey[0]!;
  const listed = moments[0]!.status.toMove ? listedAt(book, anyDeal, moments[0]!) : [];
  const samples = listed.map((move) => partsOf(book, move, moments[0]!));
  const leastOf = (name: string): number =>
    Math.min(...samples.map((parts) => Number(parts.get(name))));
  const numbers = [...(samples[0]?.keys() ?? [])].filter((name) => Number.isFinite(leastOf(name)));
  const places =
    book.hooks.places ?? Object.fromEntries(numbers.map((name) => [name, leastOf(name)]));

  function wordsOf(parts: Parts): Words {
    const words: Record<string, string> = {};
    for (const [name, value] of parts) {
      const first = places[name];
      const own = tables[name] ?? (first === undefined ? first : (tables.names ?? tables.first));
      const items = [value ?? []].flat().map((item) => spell(item, own, first ?? 1));
      const key = name.toLowerCase();
      words[key] = items.join(separator);
      if (isList(value))
        for (const [index, item] of items.entries()) words[key + (index + 1)] = item;
    }
    return words;
  }

  function ofMove(move: unknown, moment: Moment): Words {
    if (move !== NONSENSE) return wordsOf(partsOf(book, move, moment));
    const spoilt = ["move", ...numbers].map((name) => [name.toLowerCase(), NO_NUMBER]);
    return { ...wordsOf(samples[0]!), ...Object.fromEntries(spoilt) };
  }

  function ofSetup({ setup }: Deal): Words {
    const own = Object.entries(book.hooks.setupParts?.(setup) ?? {});
    return wordsOf(new Map([...fieldsIn(setup), ...own]));
  }

  const typed = movesIn(survey).flatMap((moment) => Object.keys(ofMove(moment.move, moment)));
  return {
    ofMove,
    ofSetup,
    moveWords: [...new Set(typed)],
    setupWords: Object.keys(ofSetup(anyDeal)),
  };
}
