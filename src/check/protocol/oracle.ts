import type { Random, Seed } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import type { RuleGroup, Trials } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import { applyMove } from "../../core/match/apply.js";
import { type Match, startMatch, statusOf } from "../../core/match/match.js";
import type { Rejection } from "../../core/rejection.js";
import type { GameTypes, Seat, Viewer } from "../../core/vocabulary.js";
import { suppliedChance } from "./subjects/chance.js";
import type { MasterAnswer, MasterRequest, Protocol } from "./subjects/messages.js";

/** The rules, as the checker asks them. */
export interface Oracle {
  readonly game: Game;
  readonly trials: Trials;
  /** The groups that are switched off. No line may bring one of them into play. */
  readonly off: readonly RuleGroup<GameTypes>[];
  readonly protocol: Protocol;
  /** Where the chance of protocol 2 comes from. */
  readonly random: Random;
}

/** A move to try. Without a seat, it is made by the first that is to move. */
export interface SeatMove {
  readonly seat?: Seat;
  readonly move?: unknown;
  /** The results of its draws. What is missing or impossible is drawn afresh. */
  readonly chance?: readonly unknown[];
}

/** A game so far, with its last move and what the rules answer. Lines share their beginnings. */
export interface Line extends SeatMove {
  /** The line one move shorter. A start has none. */
  readonly parent?: Line;
  /** What a start was dealt from. */
  readonly options?: unknown;
  readonly length: number;
  readonly match: Match;
  readonly expected: MasterAnswer;
}

export function begin(oracle: Oracle, options: unknown, seed: Seed = 0): Result<Line, Rejection> {
  const match = startMatch(oracle.game, options, { seed });
  return match.ok ? ok(startOf(oracle, options, match.value)) : match;
}

export function startOf(oracle: Oracle, options: unknown, match: Match): Line {
  return { options, length: 0, match, expected: answerAt(oracle, match) };
}

/** The start of these options, unless they are invalid or a group that is off comes into play. */
export function beginIfAllowed(oracle: Oracle, options: unknown, seed?: Seed): Line | undefined {
  const line = begin(oracle, options, seed);
  return line.ok && isAllowed(oracle, line.value) ? line.value : undefined;
}

export function isAllowed({ off }: Oracle, start: Line): boolean {
  return !off.some((group) => comesIntoPlay(group, start));
}

/** The line one move longer, unless a group that is off comes into play. */
export function extend(oracle: Oracle, parent: Line, next: SeatMove): Line | undefined {
  const { seat = moversAt(parent)[0]!, move } = next;
  for (const group of oracle.off) if (group.inMove?.(parent.match.state, move)) return undefined;
  const { played, chance } = play(oracle, parent.match, seat, next);
  const match = played.ok ? played.value : parent.match;
  const answer = answerAt(oracle, match, seat);
  const expected = played.ok ? answer : { ...answer, rejected: played.error.code };
  return { parent, seat, move, chance, length: parent.length + 1, match, expected };
}

/** A move's result, and what it drew. */
export function play(
  { game, protocol, random: source }: Pick<Oracle, "game" | "protocol" | "random">,
  match: Match,
  seat: Seat,
  { move, chance }: SeatMove,
): { played: Result<Match, Rejection>; chance?: readonly unknown[] } {
  if (protocol === 1) return { played: applyMove(game, match, seat, move) };
  const { random, drawn } = suppliedChance(source, chance);
  const supplied: Game = {
    ...game,
    decide: (state, valid) => game.decide(state, valid, { seat, random }),
  };
  return { played: applyMove(supplied, match, seat, move), chance: drawn };
}

/** The line of these moves, up to the end of the game, unless it is not allowed. */
export function follow(oracle: Oracle, start: Line, moves: readonly SeatMove[]): Line | undefined {
  let line: Line | undefined = start;
  for (const move of moves) {
    if (line?.expected.type !== "step") break;
    line = extend(oracle, line, move);
  }
  return line;
}

/** What `follow` makes a line of. Unlike the line, it does not keep every state in memory. */
export function partsOf(line: Line): { start: Line; moves: SeatMove[] } {
  const moves: SeatMove[] = [];
  let step = line;
  for (; step.parent !== undefined; step = step.parent)
    moves.push({ seat: step.seat, move: step.move, chance: step.chance });
  return { start: step, moves: moves.toReversed() };
}

const ALONE = [0];

/** Who is to move, in a game that is not over. */
export function moversAt({ expected }: Line): readonly Seat[] {
  return expected.toMove ?? ALONE;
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

/** The request that brings a master to a line, from the line before it. */
export function requestFor({ game, protocol }: Oracle, line: Line): MasterRequest {
  const { parent, seat, move, chance, match } = line;
  const { seats, setup } = match.header;
  if (protocol === 1) {
    return parent
      ? { type: "move", move }
      : { type: "start", protocol, game: game.name, options: setup };
  }
  const viewers = viewersOf(game, match, seat);
  return parent
    ? { type: "move", seat, move, chance, viewers }
    : { type: "start", protocol, game: game.name, seats, setup, viewers };
}

/** Where nothing is hidden every seat sees the same, so the mover's view is enough. */
function viewersOf(game: Game, match: Match, mover: Seat = 0): Seat[] {
  return hasNoSecrets(game) ? [mover] : range(match.header.seats);
}

function answerAt({ game, protocol }: Oracle, match: Match, mover?: Seat): MasterAnswer {
  if (protocol === 2) return seatedAnswer(game, match, viewersOf(game, match, mover));
  const view = game.view(match.state, 0);
  const { outcomes } = statusOf(game, match);
  return outcomes === undefined
    ? { type: "step", view }
    : { type: "done", outcome: outcomes[0], view };
}

/** The right answer in protocol 2. */
export function seatedAnswer(game: Game, match: Match, viewers: readonly Viewer[]): MasterAnswer {
  const views = viewers.map((viewer) => game.view(match.state, viewer));
  const { toMove, outcomes, scores } = statusOf(game, match);
  return toMove ? { type: "step", toMove, views } : { type: "done", outcomes, scores, views };
}
