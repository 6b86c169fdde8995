// How much a game in memory is worth playing with the program.
import { fingerprint } from "../../base/json.js";
import { sum } from "../../base/sequences.js";
import type { Outcome } from "../../core/vocabulary.js";
import type { Referee } from "../referee/referee.js";
import { type Deal, type Group, playerIn } from "../referee/rulebook.js";
import { isAside, type Playout } from "./playout.js";

/** What a game is played for. All else about it is left to what is new. */
export interface Aim {
  readonly rule?: string;
  readonly outcome?: Outcome;
  readonly length?: "shortest" | "longest";
  /** Whether to make the rule's moves from the start, and as often as can be: illegal ones all, and a legal one of each case again and again. */
  readonly isSweep?: boolean;
  /** The deal to play, where the program has been handed one already. */
  readonly planted?: Deal;
}

export interface Candidate extends Playout {
  /** For the first person. */
  readonly outcome?: Outcome;
  readonly groups: readonly Group[];
  /** What it would show, in words that are equal where two games are alike. */
  readonly features: readonly string[];
}

/** How many planned games have had each feature. */
export type Tally = Map<string, number>;

export function candidateOf(referee: Referee, { deal, steps, end, work }: Playout): Candidate {
  const person = referee.isProgram.indexOf(false);
  const outcome = end.status.outcomes?.find((_, seat) => playerIn(seat, referee, deal) === person);
  const groups = referee.groups.filter(
    (group) => group.inSetup?.(deal.setup) || steps.some((step) => step.groups.includes(group)),
  );

  // A game that goes aside counts for that alone, so that plain games cover all the ends.
  const asides = steps.filter((step) => step.groups.some(isAside));
  const features = new Set<string>();
  for (const step of asides.length > 0 ? asides : steps) {
    const aside = step.groups.find(isAside)?.name ?? "";
    for (const each of step.cases) features.add(`${aside}: ${each}`);
    for (const { name } of step.groups) features.add(`${name}, ${outcome}`);
    if (aside) features.add(`${aside} ${Math.min(asides.length, 5)} times`);
    // Among the guesses at a secret, nearly every one would count as new.
    if (aside && !referee.isHidden) features.add(`${aside} by ${fingerprint(step.move)}`);
  }
  const last = referee.isHidden ? "" : fingerprint(end.move);
  if (asides.length === 0)
    features.add(`${outcome}`).add(`${outcome} after ${steps.length}`).add(`${outcome} by ${last}`);
  return { deal, steps, end, work, outcome, groups, features: [...features] };
}

/** How well a game meets its aim. Each part outweighs all that follow it, and novelty too. */
export function worthFor({ rule, outcome, length, isSweep }: Aim, game: Candidate): number {
  const isAstray = game.groups.some(
    (group) => isAside(group) && group.name !== rule && (rule !== undefined || !group.inMove),
  );
  const uses = game.steps.filter(({ groups }) => groups.some(({ name }) => name === rule));
  return (
    1e6 * Number(game.groups.some(({ name }) => name === rule)) +
    1e5 * Number(game.outcome !== undefined && !isAstray) +
    1e4 * Number(outcome !== undefined && outcome === game.outcome) +
    100 * (isSweep ? uses.length : 0) +
    50 * game.steps.length * (length === "longest" ? 1 : length === "shortest" ? -1 : 0)
  );
}

export function novelty({ features }: Candidate, tally: Tally): number {
  return sum(features.map((feature) => 1 / (1 + (tally.get(feature) ?? 0)) ** 2));
}
