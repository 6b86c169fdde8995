import * as z from "zod";
import { count } from "../base/phrases.js";
import { systemRandom, watched } from "../base/random.js";
import { hasNoSecrets } from "../core/capabilities.js";
import type { Game } from "../core/game.js";
import type { Match } from "../core/match.js";
import { defineSolver, type Solution, type Solver } from "../core/solver.js";
import { writeMove } from "../core/text.js";
import { MOST_MOVES } from "./moves.js";
import { DEFAULT_POSITIONS, shortestWin } from "./shortest-win.js";

const flags = z.object({
  maxStates: z
    .int()
    .min(1)
    .max(5_000_000)
    .default(DEFAULT_POSITIONS)
    .describe("how many to search"),
});

/** The solver of a game that has none of its own. */
export function puzzleSolver(game: Game): Solver {
  return defineSolver({
    flags,
    solve: ({ match, flags: { maxStates }, onProgress }) =>
      solvePuzzle(game, match, maxStates, onProgress),
  });
}

export function solvePuzzle(
  game: Game,
  match: Match,
  maxStates: number = DEFAULT_POSITIONS,
  onProgress?: (fraction: number) => void,
): Solution {
  function refuse(why: string): never {
    throw new TypeError(
      `Only a puzzle can be solved, and ${game.name} ${why}. "turnwise eval" scores a bot at any game.`,
    );
  }
  if (match.header.seats > 1) refuse("has several seats");
  if (!hasNoSecrets(game)) refuse("does not declare `sample: hidesNothing`");

  const noChance = watched(systemRandom, () => refuse("has chance in it"));
  const {
    steps,
    positions: states,
    isCutShort,
  } = shortestWin(game, match.state, noChance, {
    positions: maxStates,
    moves: Math.max(MOST_MOVES, maxStates),
    onProgress,
  });
  if (steps !== undefined) {
    const written = steps.map(
      ({ from, move }) => `  ${writeMove(game.text, move, game.view(from, 0), 0)}`,
    );
    const json = { solvable: true, moves: steps.map(({ move }) => move), states };
    const length = count(steps.length, "move");
    if (!isCutShort)
      return {
        status: "solved",
        json,
        lines: [`The shortest solution takes ${length}.`, ...written],
      };
    const reason = `This solution takes ${length}, but the limit left some moves untried. Raise it with --max-states.`;
    return {
      status: "inconclusive",
      json: { ...json, inconclusive: true, reason },
      lines: [reason, ...written],
    };
  }
  if (!isCutShort) {
    const reason = `No listed moves lead to a win, in any of ${count(states, "state")}.`;
    return {
      status: "unsolvable",
      json: { solvable: false, moves: null, states, reason },
      lines: [reason],
    };
  }
  const reason = `The search met its limit after ${count(states, "state")}. Raise it with --max-states.`;
  return {
    status: "inconclusive",
    json: { solvable: null, moves: null, states, inconclusive: true, reason },
    lines: [`Inconclusive. ${reason}`],
  };
}
