// What `turnwise solve` does for a game that has no solver of its own.
import * as z from "zod";
import { count, grouped, listOf } from "../../base/phrases.js";
import { seededRandom, watched } from "../../base/random.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import {
  defineSolver,
  type Solution,
  type Solver,
  type SolverRequest,
} from "../../core/capabilities/solver.js";
import { writeMove } from "../../core/capabilities/text.js";
import type { Game } from "../../core/game.js";
import { DRAW } from "../../core/match/scores.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { writePoints } from "../points.js";
import type { PlannedMove } from "./best-play.js";
import { DEFAULT_LIMITS, type SolverLimits } from "./budget.js";
import type { Obstacle } from "./obstacles.js";
import { SECRETS, TOO_MANY_SEATS } from "./positions.js";
import { type Found, PUZZLE_STATES, solvePuzzle } from "./shortest-win.js";
import { type BestPlay, exactSolver } from "./solver.js";

/** Of the heap, what states may take. The collector needs the rest. */
const HEAP_SHARE = 0.8;
const MOST_LISTED = 50;
const ONLY_LISTED = "Only the moves that the game lists were considered.";

const FOR_THE_SCORE = "Each seat plays for its own score here, while a hint plays for the win.";
const ASSUMED =
  "One seat's gain was the other's loss at each end that was seen. Others were skipped; --explore skips none.";
const ENDLESS =
  "If the state has a counter or a history, there may be no end of them. The key capability can leave that out.";

const flags = z.object({
  explore: z.boolean().optional().describe("count every state that can be reached"),
  maxStates: z
    .int()
    .min(1)
    .max(1_000_000_000)
    .optional()
    .describe(
      `how many to keep (default: ${DEFAULT_LIMITS.maxStates}, or ${PUZZLE_STATES} for a puzzle)`,
    ),
  maxMegabytes: z.int().min(1).default(DEFAULT_LIMITS.maxMegabytes).describe("the memory for them"),
});

export function generalSolver(game: Game): Solver {
  return defineSolver({ flags, solve: (request) => solve(game, request) });
}

function solve(game: Game, request: SolverRequest<GameTypes, z.output<typeof flags>>): Solution {
  const { match, options, heapMegabytes, onProgress } = request;
  const { explore, maxStates, maxMegabytes } = request.flags;
  const heapLimit = Math.floor(HEAP_SHARE * heapMegabytes);
  const limits: SolverLimits = {
    maxStates,
    maxMegabytes: Math.min(maxMegabytes, heapLimit),
    onProgress,
  };

  function refuse(why: string): never {
    throw new TypeError(
      `${game.name} cannot be solved exactly, as it ${why}. "turnwise eval" scores a bot at any game.`,
    );
  }
  function whyStopped(obstacle: Obstacle, states: number): string {
    if (obstacle.type === "uncovered") refuse(obstacle.why);
    const after = `after ${count(states, "state")}`;
    if (obstacle.type === "maxStates")
      return `The search met its limit ${after}. Raise it with --max-states.`;
    const heap = heapLimit <= maxMegabytes ? ", and Node's own with --max-old-space-size" : "";
    return `The search met its limit of memory ${after}. Raise it with --max-megabytes${heap}.`;
  }

  const { seats } = match.header;
  if (seats > 2) refuse(TOO_MANY_SEATS);
  if (!hasNoSecrets(game)) refuse(SECRETS);

  const solver = exactSolver(game, limits);
  const found = seats === 1 ? solvePuzzle(game, match.state, limits) : undefined;
  if (found !== undefined) {
    const reason = found.obstacle && whyStopped(found.obstacle, found.states);
    if (!explore || reason) return puzzleSolution(game, found, reason);
    const explored = solver.solve(match.state, { explore });
    const states = solver.states();
    if (explored.ok) return withCount(puzzleSolution(game, { ...found, states }), states);
    return puzzleSolution(game, { ...found, states }, whyStopped(explored.error, states));
  }

  const play = solver.solve(match.state, { explore });
  const states = solver.states();
  if (!play.ok) {
    const reason = whyStopped(play.error, states);
    const stopped = inconclusive({ value: null, best: null, states }, reason);
    return { ...stopped, lines: [...stopped.lines, ENDLESS] };
  }
  let isDealt = false;
  game.deal(
    options,
    watched(seededRandom(0), () => (isDealt = true)),
  );
  const { value, best, line, isPruned } = play.value;
  const distance = typeof line === "object" ? line.length : null;
  const solution: Solution = {
    status: "solved",
    json: {
      value,
      best,
      distance,
      states,
      listedMovesOnly: true,
      ...(isPruned && { assumed: ASSUMED }),
    },
    lines: [
      ...describe(game, match.state, play.value),
      isDealt ? `This holds for one deal, which --seed chooses. ${ONLY_LISTED}` : ONLY_LISTED,
    ],
  };
  return explore ? withCount(solution, states) : solution;
}

function* describe(game: Game, from: unknown, play: BestPlay): Iterable<string> {
  const { best, line } = play;
  const seat = game.status(from).toMove?.[0];
  yield `With best play, ${verdictOn(play)}.`;
  if (seat === undefined) return;
  const firsts = written(
    game,
    best.map((move) => ({ from, seat, move })),
  );
  yield `The best first ${best.length === 1 ? "move is" : "moves are"} ${listOf(firsts, "and")}.`;
  if (typeof line === "object") yield `One way that it goes: ${written(game, line).join(", ")}.`;
  if (play.hasScores && play.value.length > 1) yield FOR_THE_SCORE;
  if (play.isPruned) yield ASSUMED;
}

function verdictOn({ value, hasScores, line }: BestPlay): string {
  if (line === "endless") return "the game need never end, which counts as a draw";
  const length = line ? ` in ${count(line.length, "move")}` : "";
  const who = (seat: number): string => (value.length === 1 ? "the player" : `seat ${seat}`);
  const eachSeat = (tell: (payoff: number) => string): string =>
    listOf(
      value.map((payoff, seat) => `${who(seat)} ${tell(payoff)}`),
      "and",
    );

  if (hasScores)
    return eachSeat((score) => `scores ${writePoints(score, 4)}`) + (line ? length : " on average");
  if (line && value.every((payoff) => payoff === DRAW)) return `it is a draw${length}`;
  if (value.every((payoff) => payoff === 1 || payoff === 0 || (line && payoff === DRAW))) {
    const verb = (payoff: number): string =>
      payoff === 1 ? "wins" : payoff === 0 ? "loses" : "draws";
    if (value.length === 2 && value[0] === value[1] && value[0] !== DRAW)
      return `both seats ${value[0] === 1 ? "win" : "lose"}${length}`;
    const winner = value.indexOf(1);
    return (winner !== -1 && value.includes(0) ? `${who(winner)} wins` : eachSeat(verb)) + length;
  }
  return `${eachSeat((chance) => `can expect ${writePoints(chance, 7)}`)}, where a win is 1, a draw 0.5 and a loss 0`;
}

function written(game: Game, moves: readonly PlannedMove[]): string[] {
  const shown = moves.slice(0, MOST_LISTED).map((planned) => {
    const isJson = game.text === undefined && typeof planned.move === "object";
    return isJson ? typed(game, planned) : `"${typed(game, planned)}"`;
  });
  const rest = moves.length - shown.length;
  return rest > 0 ? [...shown, `${grouped(rest)} more`] : shown;
}

function typed(game: Game, { from, seat, move }: PlannedMove): string {
  return writeMove(game.text, move, game.view(from, seat), seat);
}

/** `reason` says which limit was met, if one was. */
function puzzleSolution(game: Game, { steps, states, obstacle }: Found, reason?: string): Solution {
  if (steps === undefined) {
    if (obstacle && reason) return inconclusive({ solvable: null, moves: null, states }, reason);
    const none = `No listed moves lead to a win, in any of ${count(states, "state")}.`;
    const json = { solvable: false, moves: null, states, reason: none };
    return { status: "unsolvable", json, lines: [none] };
  }
  const json = { solvable: true, moves: steps.map(({ move }) => move), states };
  const length = count(steps.length, "move");
  const lines = steps.map((step) => `  ${typed(game, step)}`);
  if (obstacle) {
    const untried = `This solution takes ${length}, but the limit left some moves untried. Raise it with --max-states.`;
    return { ...inconclusive(json, untried), lines: [untried, ...lines] };
  }
  const whole = [`The shortest solution takes ${length}.`, ...lines, ONLY_LISTED];
  if (reason) return { ...inconclusive(json, reason), lines: [...whole, reason] };
  return { status: "solved", json, lines: whole };
}

function inconclusive(json: object, reason: string): Solution {
  return {
    status: "inconclusive",
    json: { ...json, inconclusive: true, reason },
    lines: [`Inconclusive. ${reason}`],
  };
}

function withCount(solution: Solution, states: number): Solution {
  return { ...solution, lines: [...solution.lines, `${count(states, "state")} can be reached.`] };
}
