// What the names in braces stand for.
import { isList } from "../../base/json.js";
import type { Moment } from "../../core/capabilities/referee.js";
import type { Words } from "../../programs/template.js";
import type { Wording } from "../referee/referee.js";
import { type Deal, NONSENSE, type Rulebook } from "../referee/rulebook.js";
import { fieldsIn, type Survey } from "../referee/survey.js";
import {
  isNumber,
  itemsOf,
  leastNumbersIn,
  movesIn,
  type Parts,
  partsOf,
  samplesIn,
} from "./parts.js";
import { isTable, spell, type Spellings } from "./spelling.js";

/** No program takes it for a number, a column's letter or a command. */
const NO_NUMBER = "zz";

export function wordingOf(
  book: Rulebook,
  survey: Survey,
  { tables, separator }: { readonly tables: Spellings; readonly separator: string },
): Wording {
  const samples = samplesIn(book, survey);
  const spelt = spellerOf(tables, book.hooks.places ?? leastNumbersIn(samples), samples);

  function wordsOf(parts: Parts): Words {
    const words: Record<string, string> = {};
    for (const [name, value] of parts) {
      const items = itemsOf(value).map((item) => spelt(name, item));
      const key = name.toLowerCase();
      words[key] = items.join(separator);
      if (isList(value))
        for (const [index, item] of items.entries()) words[key + (index + 1)] = item;
    }
    return words;
  }

  /** The words of a move, with letters in place of the whole of it and of each number. */
  function spoilt(parts: Parts): Words {
    const numbers = [...parts].filter(([, value]) => itemsOf(value).some(isNumber));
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

/** Gives what to type for one item of a part. `places` has the rules' first number for each numbered part. */
function spellerOf(
  tables: Spellings,
  places: Readonly<Record<string, number | undefined>>,
  samples: readonly Parts[],
): (name: string, item: unknown) => string {
  const isListed = (name: string, item: unknown): boolean =>
    samples.some((parts) => itemsOf(parts.get(name)).includes(item));

  return (name, item) => {
    const [own, first] = [tables[name], places[name]];
    const numbering =
      first !== undefined && isNumber(item) ? (tables.names ?? tables.first) : undefined;
    const usual = spell(item, numbering, first ?? 1);
    if (own === undefined) return usual;
    // A table may leave values out, as one for a pass among numbers does.
    if (isTable(own) && !Object.hasOwn(own, String(item))) {
      const isSpareNumber =
        isNumber(item) &&
        !Object.keys(own).some(isNumber) &&
        !Object.values(own).flat().includes(usual);
      if (isSpareNumber || isListed(name, item)) return usual;
    }
    return spell(item, own, first ?? 1);
  };
}
