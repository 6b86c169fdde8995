import { isList, isObject } from "../base/json.js";
import type { Random } from "../base/random.js";
import { range } from "../base/sequences.js";
import type { Game } from "../core/game.js";

const TRIED = 6;

/** Well-shaped moves that are probably not legal: moves from elsewhere, and slight changes to them. */
export function oddMoves(game: Game, known: readonly unknown[], random: Random): unknown[] {
  if (known.length === 0) return [];
  return range(TRIED)
    .map((index) => (index % 2 === 0 ? random.pick(known) : altered(random.pick(known), random)))
    .filter((move) => game.move.safeParse(move).success);
}

function altered(value: unknown, random: Random): unknown {
  if (typeof value === "number") return random.pick([value + 1, value - 1, -1, 0, 1000]);
  if (typeof value === "string") {
    // Backwards, a word has the right length and letters, and is seldom a word.
    const backwards = Array.from(value).toReversed().join("");
    return random.pick(["", `${value}x`, value.toUpperCase(), "constructor", backwards]);
  }
  if (typeof value === "boolean") return !value;
  if (isList(value) && value.length > 0) {
    const index = random.int(value.length);
    return random.pick([
      value.slice(1),
      [...value, value[index]],
      value.with(index, altered(value[index], random)),
    ]);
  }
  if (!isObject(value) || Object.keys(value).length === 0) return value;
  const key = random.pick(Object.keys(value));
  return { ...value, [key]: altered(value[key], random) };
}
