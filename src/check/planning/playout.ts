// Games played in memory, from which those worth a process are picked.
import { fingerprint } from "../../base/json.js";
import type { Random } from "../../base/random.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { groupsAt } from "../referee/groups.js";
import type { Referee } from "../referee/referee.js";
import { after, type Deal, type Group, listedAt, moverAt, NONSENSE } from "../referee/rulebook.js";
import { movesAt } from "../referee/survey.js";

/** How good a move is for a plan. `welcome` is added for a move that the plan is after. */
const RANK = {
  astray: 1,
  endsWrongly: 2,
  endsTooSoon: 3,
  goesBack: 4,
  goesOn: 5,
  ends: 6,
  welcome: 3,
};

/** No game with a program is played for longer. */
export const LONGEST_GAME = 100;
const LENGTHS = [0, 0, 2, 3, 4, 6, 8, 11, 15, 20, 30, LONGEST_GAME];
const OUTCOMES = ["won", "lost", "draw"];
/** A puzzle may never end, so it is left after this many moves to positions that it has had. */
const MOST_RETURNS = 8;
/** How often one game may bring in the rule that it is for. */
const MOST_USES = { illegal: 2, legal: 10 };
/** The same in a sweep, where each case of a legal rule gets the usual number. */
const MOST_SWEPT = { illegal: 20, legal: 40 };

/** A move, with the groups that it brings into play, and the position after it. */
export interface Step {
  readonly move: unknown;
  readonly isProgram: boolean;
  readonly groups: readonly Group[];
  readonly moment: Moment;
  /** What the game finds notable in it. */
  readonly cases: readonly string[];
}

export interface Playout {
  readonly deal: Deal;
  readonly steps: readonly Step[];
  readonly end: Moment;
  /** How many moves were tried for it. */
  readonly work: number;
}

/** Where a game stands. */
export interface Start {
  readonly deal: Deal;
  readonly moment: Moment;
  /** The moves that have been typed already. */
  readonly past?: readonly Step[];
  /** What the next move must be like. */
  readonly allows?: (move: unknown) => boolean;
  /** As in `Aim`. */
  readonly isSweep?: boolean;
}

/** A group that takes a game off its usual course, and so is kept to games that are about it. */
export function isAside({ about }: Group): boolean {
  return about === undefined;
}

/** A refused move has cases too, unless it is illegal: a repeated hit is not like a repeated miss. */
export function stepOf(
  { hooks }: Referee,
  { move, isProgram, groups, moment }: Omit<Step, "cases">,
): Step {
  const isRefused = moment.move === undefined;
  const cases =
    isRefused && groups.some((group) => group.isIllegal)
      ? []
      : hooks.cases?.(isRefused ? { ...moment, move, before: moment.state } : moment);
  return { move, isProgram, groups, moment, cases: cases ?? [] };
}

/** Plays at random, but brings `group` into play, and steers to a length and an outcome drawn first. */
export function playOut(
  referee: Referee,
  { deal, moment: start, past = [], allows, isSweep }: Start,
  group: Group | undefined,
  isOn: (rule: string) => boolean,
  random: Random,
): Playout {
  const [length, wish] = [random.pick(LENGTHS), random.pick(OUTCOMES)];
  const percent = isSweep ? 100 : random.pick([10, 30, 100]);
  const from = percent === 100 && !isSweep ? random.int(6) : 0;
  const mostUses = (isSweep ? MOST_SWEPT : MOST_USES)[group?.isIllegal ? "illegal" : "legal"];
  const isPuzzle = !referee.isHidden && referee.isProgram.length === 1;
  const steps: Step[] = [];
  /** The steps that bring the group into play. */
  const uses: Step[] = [];
  /** The illegal moves that a sweep has made in this position. */
  const swept = new Set<string>();
  const visited = new Set<string>();
  let [moment, work] = [start, 0];

  function append(step: Step): void {
    steps.push(step);
    if (isPuzzle) visited.add(fingerprint(step.moment.state));
    const isUse = step.groups.includes(group!);
    if (isUse) uses.push(step);
    if (!isSweep || !group?.isIllegal) return;
    if (isUse) swept.add(fingerprint(step.move));
    else swept.clear();
  }

  /** A move after which the game goes on is better than one that ends it too soon, or not as wished. */
  function rankOf({ status: { outcomes }, state }: Moment, isWelcome: boolean): number {
    const isEnding = steps.length >= length;
    if (outcomes && (outcomes[0] !== wish || !isEnding))
      return outcomes[0] === wish ? RANK.endsTooSoon : RANK.endsWrongly;
    const plain = outcomes
      ? RANK.ends
      : isPuzzle && visited.has(fingerprint(state))
        ? RANK.goesBack
        : RANK.goesOn;
    return isWelcome ? plain + RANK.welcome : plain;
  }

  function choose(isProgram: boolean): Step | undefined {
    const mayUse = group !== undefined && !isProgram && uses.length < mostUses;
    const wants = mayUse && steps.length >= from && random.int(100) < percent;
    const enough = wants
      ? RANK.goesBack + RANK.welcome
      : steps.length >= length
        ? RANK.ends
        : RANK.goesOn;
    const pool = random.shuffle(
      isProgram ? listedAt(referee, deal, moment) : movesAt(referee, deal, moment, random),
    );
    if (wants) pool.unshift(NONSENSE);
    // A program that counts hits, and not letters, is found out by the same one again and again.
    if (wants && percent === 100 && !group.isIllegal && uses.length > 0)
      pool.unshift(uses.at(-1)!.move);
    work += pool.length / 10;

    let best: { step: Omit<Step, "cases">; rank: number } | undefined;
    for (const move of pool) {
      if (steps.length === past.length && allows?.(move) === false) continue;
      const groups = groupsAt(referee.groups, moment.state, move);
      const isWanted = groups.includes(group!);
      if (isWanted && swept.size > 0 && swept.has(fingerprint(move))) continue;
      const isAstray =
        !isProgram &&
        groups.some((each) => !isOn(each.name) || (isAside(each) && !(each === group && wants)));
      if (isAstray && groups.some(({ name, isIllegal }) => isIllegal || !isOn(name))) continue;
      work++;
      const next = after(referee, deal, moment, move, random);
      if (!next.ok && !isWanted) continue;
      const reached = next.ok ? next.value : { ...moment, move: undefined };
      const step = { move, isProgram, groups, moment: reached };
      if (isWanted && isSweep && !group!.isIllegal && isWornOut(stepOf(referee, step), uses))
        continue;
      const rank = isAstray ? RANK.astray : rankOf(reached, wants && isWanted);
      if (rank > (best?.rank ?? 0)) best = { step, rank };
      if (rank >= enough) break;
    }
    return best && stepOf(referee, best.step);
  }

  for (const step of past) append(step);
  while (moment.status.toMove && steps.length < LONGEST_GAME) {
    if (isPuzzle && steps.length - visited.size >= MOST_RETURNS + (isSweep ? mostUses : 0)) break;
    const step = choose(moverAt(referee, deal, moment.status)!.isProgram);
    if (step === undefined) break;
    append(step);
    moment = step.moment;
  }
  return { deal, steps, end: moment, work: work + 1 };
}

function isWornOut(step: Step, uses: readonly Step[]): boolean {
  const kind = step.cases.join();
  return uses.filter(({ cases }) => cases.join() === kind).length >= MOST_USES.legal;
}
