// Chance travels as the results of a move's draws: the number, the item picked, the list shuffled.
// A master thus needs neither our generator nor the order in which the rules hold their items.
import { canonicalJson, fingerprint, isList } from "../../../base/json.js";
import type { Random } from "../../../base/random.js";
import { unlessThrown } from "../../../base/result.js";
import { range } from "../../../base/sequences.js";
import { possibilities, TooManyOutcomes } from "../../../bots/chance.js";

/** Enough for a die, a coin or a small hand. */
const MOST_WAYS = 12;
const SAMPLES = 3;

/**
 * A generator that notes each result in `drawn`. It gives the results in `wanted` wherever they are
 * possible, and otherwise draws from `source`.
 */
export function suppliedChance(
  source: Random,
  wanted: readonly unknown[] = [],
): { random: Random; drawn: readonly unknown[] } {
  const drawn: unknown[] = [];
  const random: Random = {
    int(bound) {
      const wish = wanted[drawn.length];
      const isPossible =
        typeof wish === "number" && Number.isInteger(wish) && wish >= 0 && wish < bound;
      const number = isPossible ? wish : source.int(bound);
      drawn.push(number);
      return number;
    },
    pick(items) {
      if (items.length === 0) return source.pick(items);
      const wish = wanted[drawn.length];
      const [place = source.int(items.length)] =
        (wish !== undefined && placesOf([wish], items)) || [];
      drawn.push(nameAt(items, place));
      return items[place]!;
    },
    shuffle(items) {
      const wish = wanted[drawn.length];
      const isWhole = isList(wish) && wish.length === items.length;
      const places = (isWhole && placesOf(wish, items)) || source.shuffle(range(items.length));
      drawn.push(places.map((place) => nameAt(items, place)));
      return places.map((place) => items[place]!);
    },
  };
  return { random, drawn };
}

/** Why `given` was not what a move drew, if it was not. Results that were not needed do no harm. */
export function misfit(given: readonly unknown[], drawn: readonly unknown[]): string | undefined {
  const index = drawn.findIndex((result, at) => canonicalJson(result) !== canonicalJson(given[at]));
  if (index === -1) return undefined;
  const fault = index < given.length ? "is not possible" : "is missing";
  return `[${index}] ${fault}: this draw gives a result such as ${JSON.stringify(drawn[index])}.`;
}

/** What `run` gives for each way that its draws can fall, or for a few of them if there are many. */
export function eachWay<Value>(
  run: (random: Random) => Value,
  source: Random,
): { results: Value[]; isAll: boolean } {
  const ways = unlessThrown(TooManyOutcomes, () => [...possibilities(run, MOST_WAYS)]);
  const results = ways?.map(({ value }) => value) ?? range(SAMPLES).map(() => run(source));
  return { results, isAll: ways !== undefined };
}

/** An item as JSON. One that has no JSON, such as a function, goes by its place. */
function nameAt(items: readonly unknown[], place: number): unknown {
  const text: string | undefined = fingerprint(items[place]);
  return text === undefined ? place : JSON.parse(text);
}

/** Where each of the named items stands, unless one is not there. No place is given twice. */
function placesOf(names: readonly unknown[], items: readonly unknown[]): number[] | undefined {
  const left: (string | undefined)[] = items.map((_, place) => canonicalJson(nameAt(items, place)));
  const places = names.map((name) => {
    const place = left.indexOf(canonicalJson(name));
    if (place !== -1) left[place] = undefined;
    return place;
  });
  return places.includes(-1) ? undefined : places;
}
