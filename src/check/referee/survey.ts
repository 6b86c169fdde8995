// A game declares little, so a few matches in memory show what its views, moves and refusals are like.
import { isList, isObject } from "../../base/json.js";
import { type Random, seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { drawDeal } from "./deals.js";
import { after, type Deal, listedAt, type Rulebook, startOf } from "./rulebook.js";

const MATCHES = 12;
const LONGEST_MATCH = 60;

/** Random matches, each as its moments. */
export type Survey = readonly { readonly deal: Deal; readonly moments: readonly Moment[] }[];

export function surveyOf(book: Rulebook): Survey {
  return range(MATCHES).map((seed) => {
    const random = seededRandom(seed);
    const deal = drawDeal(book, random);
    const moments = [startOf(book, deal)];
    for (let tries = 0; moments.at(-1)!.status.toMove && tries < LONGEST_MATCH; tries++) {
      const move = random.pick(movesAt(book, deal, moments.at(-1)!, random));
      const next =
        move === undefined ? undefined : after(book, deal, moments.at(-1)!, move, random);
      if (next?.ok) moments.push(next.value);
    }
    return { deal, moments };
  });
}

/** The moves worth typing in a position, legal or not. */
export function movesAt(book: Rulebook, deal: Deal, moment: Moment, random: Random): unknown[] {
  const { game, hooks, trials, terms } = book;
  if (hooks.moves) return [...hooks.moves(moment.state, random, terms)];
  const usual = trials.repertoire?.(deal.setup, random) ?? listedAt(book, deal, moment);
  if (trials.probes) return [...usual, ...trials.probes(moment.state)];
  // The moves of the start are the likeliest to be refused later on. The last move may be of a later kind.
  const early = listedAt(book, deal, startOf(book, deal));
  const odd = [early[0], early.at(-1), ...random.shuffle(usual).slice(0, 3)].flatMap(nearby);
  const last = moment.move === undefined ? [] : [moment.move];
  const tried = [...random.shuffle(early).slice(0, 3), ...last, ...odd];
  return [...usual, ...tried.filter((move) => game.move.safeParse(move).success)];
}

/** A move with one part changed a little. */
function nearby(value: unknown): unknown[] {
  if (typeof value === "number") return [value - 1, value + 1, -1];
  if (typeof value === "string") return value.length > 1 ? [value.slice(1), `${value}z`] : [];
  if (isList(value)) {
    const resized = value.length > 1 ? [value.slice(1), [...value, value[0]]] : [];
    const ends = value.length > 0 ? [...new Set([0, value.length - 1])] : [];
    return [
      ...resized,
      ...ends.flatMap((at) => nearby(value[at]).map((item) => value.with(at, item))),
    ];
  }
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, part]) =>
    nearby(part).map((other) => ({ ...value, [name]: other })),
  );
}

/** Each named field at any depth of a value, with all that it holds there, in order. */
export function fieldsIn(value: unknown, found = new Map<string, unknown>()): Map<string, unknown> {
  const isPlain = (part: unknown): boolean =>
    isList(part) ? part.every(isPlain) : !isObject(part);
  if (isList(value)) {
    const inItems = value.map((item) => fieldsIn(item));
    for (const name of new Set(inItems.flatMap((fields) => [...fields.keys()])))
      if (!found.has(name))
        found.set(name, inItems.map((fields) => fields.get(name) ?? []).flat(9));
  } else if (isObject(value)) {
    const parts = Object.entries(value).filter(([, part]) => part !== undefined);
    for (const [name, part] of parts)
      if (isPlain(part) && !found.has(name)) found.set(name, isList(part) ? part.flat(9) : part);
    for (const [, part] of parts) if (!isPlain(part)) fieldsIn(part, found);
  }
  return found;
}
