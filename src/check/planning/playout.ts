// Games played in memory, from which those worth a process are picked.
import { fingerprint } from "../../base/json.js";
import type { Random } from "../../base/random.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { groupsAt } from "../referee/groups.js";
import type { Referee } from "../referee/referee.js";
import { after, type Deal, type Group, listedAt, moverAt, NONSENSE } from "../referee/rulebook.js";
import { movesAt } from "../referee/survey.js";

/** No game with a program is played for longer. */
export const LONGEST_GAME = 100;
const LENGTHS = [0, 0, 2, 3, 4, 6, 8, 11, 15, 20, 30, LONGEST_GAME];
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
export function casesIn({ hooks }: Referee, { move, groups, moment }: Step): readonly string[] {
  if (moment.move !== undefined) return hooks.cases?.(moment) ?? [];
  const isIllegal = groups.some((group) => group.isIllegal);
  return isIllegal ? [] : (hooks.cases?.({ ...moment, move, before: moment.state }) ?? []);
}

/** Plays at random, but brings `group` into play, and steers to a length and an outcome drawn first. */
export function playOut(
  referee: Referee,
  { deal, moment: start, past = [], allows, isSweep }: Start,
  group: Group | undefined,
  isOn: (rule: string) => boolean,
  random: Random,
): Playout {
  const [length, wish] = [random.pick(LENGTHS), random.pick(["won", "lost", "draw"])];
  const percent = isSweep ? 100 : random.pick([10, 30, 100]);
  const from = percent === 100 && !isSweep ? random.int(6) : 0;
  const mostUses = (isSweep ? MOST_SWEPT : MOST_USES)[group?.isIllegal ? "illegal" : "legal"];
  const steps = [...past];
  const isPuzzle = !referee.isHidden && referee.isProgram.length === 1;
  const visited = new Set(isPuzzle ? past.map((step) => fingerprint(step.moment.state)) : []);
  let [moment, work] = [start, 0];

  function choose(isProgram: boolean): Step | undefined {
    const uses = steps.filter(({ groups }) => groups.includes(group!));
    const mayUse = uses.length < mostUses;
    const here = steps.slice(steps.findLastIndex((step) => !uses.includes(step)) + 1);
    const swept = new Set(
      isSweep && group?.isIllegal ? here.map(({ move }) => fingerprint(move)) : [],
    );
    const wants =
      group && !isProgram && mayUse && steps.length >= from && random.int(100) < percent;
    const isEnding = steps.length >= length;
    const pool = random.shuffle(
      isProgram ? listedAt(referee, deal, moment) : movesAt(referee, deal, moment, random),
    );
    // A program that counts hits, and not letters, is found out by the same one again and again.
    if (wants)
      pool.unshift(
        ...(percent === 100 && !group.isIllegal ? uses.slice(-1).map(({ move }) => move) : []),
        NONSENSE,
      );
    work += pool.length / 10;

    let best: { step: Step; worth: number } | undefined;
    for (const move of pool) {
      if (steps.length === past.length && allows?.(move) === false) continue;
      const groups = groupsAt(referee.groups, moment.state, move);
      const isWanted = groups.includes(group!);
      if (isWanted && swept.has(fingerprint(move))) continue;
      const isBarred = groups.some(
        (each) => !isOn(each.name) || (isAside(each) && !(each === group && wants)),
      );
      if (isBarred && !isProgram && groups.some(({ name, isIllegal }) => isIllegal || !isOn(name)))
        continue;
      work++;
      const next = after(referee, deal, moment, move, random);
      if (!next.ok && !isWanted) continue;
      const step = {
        move,
        isProgram,
        groups,
        moment: next.ok ? next.value : { ...moment, move: undefined },
      };
      if (isWanted && isSweep && !group!.isIllegal && isWornOut(referee, step, uses)) continue;
      const { outcomes } = step.moment.status;
      const isFresh = (): boolean => !isPuzzle || !visited.has(fingerprint(step.moment.state));
      const plain = outcomes ? (outcomes[0] === wish ? (isEnding ? 6 : 3) : 2) : isFresh() ? 5 : 4;
      const worth = isBarred && !isProgram ? 1 : plain + (wants && isWanted && plain > 3 ? 3 : 0);
      if (worth > (best?.worth ?? 0)) best = { step, worth };
      if (worth >= (wants ? 7 : isEnding ? 6 : 5)) break;
    }
    return best?.step;
  }

  while (moment.status.toMove && steps.length < LONGEST_GAME) {
    if (isPuzzle && steps.length - visited.size >= MOST_RETURNS + (isSweep ? mostUses : 0)) break;
    const step = choose(moverAt(referee, deal, moment.status)!.isProgram);
    if (step === undefined) break;
    steps.push(step);
    moment = step.moment;
    if (isPuzzle) visited.add(fingerprint(moment.state));
  }
  return { deal, steps, end: moment, work: work + 1 };
}

function isWornOut(referee: Referee, step: Step, uses: readonly Step[]): boolean {
  const kind = casesIn(referee, step).join();
  return uses.filter((use) => casesIn(referee, use).join() === kind).length >= MOST_USES.legal;
}
