import type { Seed } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import { take, uniqueBy } from "../../base/sequences.js";
import { applyMove } from "../../core/apply.js";
import type { Game } from "../../core/game.js";
import { type Match, startMatch, statusOf } from "../../core/match.js";
import type { Rejection } from "../../core/rejection.js";
import type { RuleGroup, Script, Trials } from "../../core/trials.js";
import type { GameTypes } from "../../core/vocabulary.js";
import type { ProtocolAnswer } from "../../programs/protocol.js";

/** Enough for four places with six choices each. A position with more never counts as exhausted. */
const MOST_MOVES = 2000;

/** The rules, as the checker asks them. */
export interface Oracle {
  readonly game: Game;
  readonly trials: Trials;
  /** The groups that are switched off. No line may bring one of them into play. */
  readonly off: readonly RuleGroup<GameTypes>[];
}

/** A game so far, with what the rules answer at its end. Lines share their beginnings. */
export interface Line {
  /** The line one move shorter. A start has none. */
  readonly parent?: Line;
  readonly move?: unknown;
  readonly length: number;
  readonly match: Match;
  readonly expected: ProtocolAnswer;
}

export function begin({ game }: Oracle, options: unknown, seed: Seed = 0): Result<Line, Rejection> {
  const match = startMatch(game, options, { seed });
  return match.ok
    ? ok({ length: 0, match: match.value, expected: answerAt(game, match.value) })
    : match;
}

/** The start of these options, unless they are invalid or a group that is off comes into play. */
export function beginIfAllowed(oracle: Oracle, options: unknown): Line | undefined {
  const line = begin(oracle, options);
  return line.ok && !oracle.off.some((group) => comesIntoPlay(group, line.value))
    ? line.value
    : undefined;
}

/** The line one move longer, unless a group that is off comes into play. */
export function extend({ game, off }: Oracle, parent: Line, move: unknown): Line | undefined {
  for (const group of off) if (group.inMove?.(parent.match.state, move)) return undefined;
  const next = applyMove(game, parent.match, 0, move);
  const length = parent.length + 1;
  if (next.ok)
    return { parent, move, length, match: next.value, expected: answerAt(game, next.value) };
  const expected: ProtocolAnswer = {
    type: "step",
    view: parent.expected.view,
    rejected: next.error.code,
  };
  return { parent, move, length, match: parent.match, expected };
}

/** The line of a script, up to the end of the game, unless it is invalid or not allowed. */
export function follow(oracle: Oracle, { options, moves }: Script): Line | undefined {
  let line = beginIfAllowed(oracle, options);
  for (const move of moves) {
    if (line?.expected.type !== "step") break;
    line = extend(oracle, line, move);
  }
  return line;
}

/** The probes and then the listed moves, and whether that is all of the latter. */
export function movesAt(
  { game, trials }: Oracle,
  line: Line,
): { moves: unknown[]; isAll: boolean } {
  const listed = take(game.moves(line.expected.view, 0), MOST_MOVES + 1);
  // Without probes, the moves of the start are the likeliest to be refused later on.
  const probes =
    trials.probes?.(line.match.state) ??
    take(game.moves(pathTo(line)[0]!.expected.view, 0), MOST_MOVES);
  return {
    moves: uniqueBy([...probes, ...listed], (move) => JSON.stringify(move)),
    isAll: listed.length <= MOST_MOVES,
  };
}

/** Whether the line's last request, a start or a move, brings the group into play. */
export function comesIntoPlay(group: RuleGroup<GameTypes>, { parent, move, match }: Line): boolean {
  return (
    (parent ? group.inMove?.(parent.match.state, move) : group.inSetup?.(match.header.setup)) ??
    false
  );
}

export function groupsIn({ trials }: Oracle, line: Line): RuleGroup<GameTypes>[] {
  const path = pathTo(line);
  return trials.groups?.filter((group) => path.some((step) => comesIntoPlay(group, step))) ?? [];
}

/** Every prefix of a line, from its start to the line itself. */
export function pathTo(line: Line): Line[] {
  const path: Line[] = [];
  for (let step: Line | undefined = line; step !== undefined; step = step.parent) path.push(step);
  return path.toReversed();
}

export function scriptOf(line: Line): Script {
  return {
    options: line.match.header.setup,
    moves: pathTo(line)
      .slice(1)
      .map(({ move }) => move),
  };
}

function answerAt(game: Game, match: Match): ProtocolAnswer {
  const view = game.view(match.state, 0);
  const { outcomes } = statusOf(game, match);
  return outcomes === undefined
    ? { type: "step", view }
    : { type: "done", outcome: outcomes[0], view };
}
