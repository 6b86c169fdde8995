import type { Solution } from "turnwise";
import { count, grouped, percent } from "turnwise/base";
import type { HiddenWord } from "../state.js";
import { solve, type Strategy } from "./index.js";

export function solveHangman(
  list: readonly HiddenWord[],
  strategy: Strategy,
  lives: number,
  onProgress: (fraction: number) => void,
): Solution {
  const { words, won } = solve(list, {
    strategy,
    lives,
    onProgress: (done, total) => onProgress(done / total),
  });
  const line = `With ${count(lives, "life", "lives")}, ${strategy} wins ${grouped(won)} of ${count(words, "word")} (${percent(won, words)}).`;
  return { status: "solved", json: { words, won, strategy, lives }, lines: [line] };
}
