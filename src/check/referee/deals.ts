// The ways that a match can have begun, before anything is known but the dialogue and the opening.
import { LRUCache } from "lru-cache";
import { fingerprint, isObject } from "../../base/json.js";
import { type Random, seededRandom } from "../../base/random.js";
import { orThrow, type Result } from "../../base/result.js";
import { fieldsOf } from "../../base/schema/shape.js";
import { uniqueBy } from "../../base/sequences.js";
import { possibilities } from "../../bots/chance.js";
import { readOptions, shapeOf } from "../../core/options.js";
import type { Rejection } from "../../core/rejection.js";
import type { Deal, Options, Rulebook } from "./rulebook.js";

/** The most deals to list. A game with more must plant its secret, or search for one. */
const MOST_DEALS = 100_000;
const DEALS_KEPT = 5000;

export function dealOf(
  { game }: Pick<Rulebook, "game">,
  options: Options,
  random: Random = seededRandom(0),
  rotation: number = 0,
): Result<Deal, Rejection> {
  const valid = readOptions(game.options, options);
  const setup = valid.ok ? game.deal(valid.value, random) : valid;
  return setup.ok ? { ok: true, value: { options, setup: setup.value, rotation } } : setup;
}

/** A deal of our own, to plant or to plan with. */
export function drawDeal(book: Rulebook, random: Random): Deal {
  const { game, hooks, terms } = book;
  const deal = orThrow(dealOf(book, { ...terms.options, ...hooks.plant?.(terms, random) }, random));
  // What was drawn and is handed over goes into the options, which then give this deal again.
  const names = [...fieldsOf(shapeOf(game.options)).keys()].filter((name) =>
    terms.used.has(name.toLowerCase()),
  );
  const told = Object.entries(isObject(deal.setup) ? deal.setup : {}).filter(([name]) =>
    names.includes(name),
  );
  return { ...deal, options: { ...Object.fromEntries(told), ...deal.options } };
}

/** The deal of options that name their secret. */
export const fixedDeal: OfOptions<Result<Deal, Rejection>> = remembered(DEALS_KEPT, dealOf);

/** Every deal of the options. It throws `TooManyOutcomes` past the limit. */
export const allDeals: OfOptions<readonly Deal[]> = remembered(1, ({ game }, options) => {
  const valid = readOptions(game.options, options);
  if (!valid.ok) return [];
  const drawn = [...possibilities((random) => game.deal(valid.value, random), MOST_DEALS)];
  const setups = drawn.flatMap(({ value }) => (value.ok ? [value.value] : []));
  return uniqueBy(setups, fingerprint).map((setup) => ({ options, setup, rotation: 0 }));
});

type OfOptions<Value> = (book: Rulebook, options: Options) => Value;

/** The same deals are asked for at every turn, in every game, and for every submission of a class. */
function remembered<Value extends object>(max: number, make: OfOptions<Value>): OfOptions<Value> {
  const caches = new WeakMap<Rulebook, LRUCache<string, Value>>();
  return (book, options) => {
    if (!caches.has(book)) caches.set(book, new LRUCache({ max }));
    const [cache, key] = [caches.get(book)!, fingerprint(options)];
    if (!cache.has(key)) cache.set(key, make(book, options));
    return cache.get(key)!;
  };
}

/** The values that an option can have, if they are few. */
export function choicesFor({ game }: Pick<Rulebook, "game">, name: string): readonly unknown[] {
  const shape = fieldsOf(shapeOf(game.options)).get(name);
  if (shape?.kind === "boolean") return [true, false];
  const variants = shape?.kind === "union" ? shape.variants : [shape];
  return variants.flatMap((variant) => (variant?.kind === "choice" ? variant.values : []));
}

/** The options with each choice for those that are left open. */
export function variantsOf(book: Rulebook, options: Options, open: readonly string[]): Options[] {
  return open.reduce(
    (variants, name) =>
      variants.flatMap((variant) =>
        choicesFor(book, name).map((value) => ({ ...variant, [name]: value })),
      ),
    [options],
  );
}
