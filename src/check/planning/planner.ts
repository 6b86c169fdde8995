// Picks the games to play: each is the one, out of many in memory, that differs most from those before.
import { fingerprint } from "../../base/json.js";
import type { Random } from "../../base/random.js";
import type { Moment } from "../../core/capabilities/referee.js";
import { drawDeal } from "../referee/deals.js";
import type { Fit } from "../referee/fits.js";
import { groupsAt } from "../referee/groups.js";
import type { Referee } from "../referee/referee.js";
import { type Deal, moverAt, startOf } from "../referee/rulebook.js";
import { expertFor } from "./expert.js";
import { LONGEST_GAME, playOut, type Start, type Step, stepOf } from "./playout.js";
import { type Aim, type Candidate, candidateOf, novelty, type Tally, worthFor } from "./worth.js";

/** How many moves to try in memory before a game, and whenever it leaves its plan. */
const WORK = { known: 2500, blind: 600, again: 200 };
/** How many games that were not picked are kept for later ones, because they are still the newest. */
const KEPT = 100;
/** Among more matches than this, the planned one is not looked for. */
const MOST_COMPARED = 2000;

/** The moves of one game. */
export interface Plan {
  /** The deal to hand to the program, unless that draws its own. */
  readonly planted?: Deal;
  /** The next move, given the matches that still fit. There is none once there is no more to learn. */
  next(fits: readonly Fit[], allows?: Start["allows"]): { readonly move: unknown } | undefined;
}

export type Planner = (aim: Aim, random: Random) => Plan;

export function plannerFor(referee: Referee, isOn: (rule: string) => boolean): Planner {
  const tally: Tally = new Map();
  const expert = expertFor(referee);
  let spare: Candidate[] = [];

  function imagine(aim: Aim, work: number, random: Random, startAt: () => Start): Candidate[] {
    const groups = referee.groups.filter(({ name }) => isOn(name));
    const candidates: Candidate[] = [];
    for (let done = 0; done < work || candidates.length < 4; done += candidates.at(-1)!.work) {
      const isFree = aim.rule === undefined && groups.length > 0 && random.int(3) === 0;
      const group = isFree ? random.pick(groups) : groups.find(({ name }) => name === aim.rule);
      candidates.push(
        candidateOf(
          referee,
          playOut(referee, { ...startAt(), isSweep: aim.isSweep }, group, isOn, random),
        ),
      );
    }
    return candidates;
  }

  return (aim, random) => {
    // A game pursues what was new when it began, whatever is planned in the meantime.
    const known = new Map(tally);
    let planned: Candidate | undefined;
    function adopt(candidates: readonly Candidate[]): Candidate {
      const worths = candidates.map((each) => worthFor(aim, each) + novelty(each, known));
      const best = candidates[worths.indexOf(Math.max(...worths))]!;
      for (const feature of planned ? [] : best.features)
        tally.set(feature, (tally.get(feature) ?? 0) + 1);
      return (planned = best);
    }

    if (!referee.isBlind) {
      const fresh = imagine(aim, WORK.known, random, () => {
        const deal = aim.planted ?? drawDeal(referee, random);
        return { deal, moment: startOf(referee, deal) };
      });
      const usable =
        aim.planted || aim.isSweep
          ? []
          : spare.filter(({ groups }) => groups.every(({ name }) => isOn(name)));
      adopt([...fresh, ...usable]);
      const ranked = [...fresh, ...spare].map((each) => ({ each, worth: novelty(each, tally) }));
      spare = ranked
        .toSorted((a, b) => b.worth - a.worth)
        .slice(0, KEPT)
        .map(({ each }) => each);
    }

    const past: Step[] = [];
    /** The steps of the plan that are still to come, and the position that they start from. */
    let ahead = planned?.steps ?? [];
    let from: Moment | undefined = planned && startOf(referee, planned.deal);
    function isOnCourse(fits: readonly Fit[], allows: Start["allows"]): boolean {
      if (from === undefined || ahead[0]?.isProgram !== false || allows?.(ahead[0].move) === false)
        return false;
      const state = fingerprint(from.state);
      const isThere = ({ deal, moments }: Fit): boolean =>
        deal.rotation === planned!.deal.rotation && fingerprint(moments.at(-1)!.state) === state;
      return fits.length <= MOST_COMPARED && fits.some(isThere);
    }

    return {
      planted: planned?.deal,
      next(fits, allows) {
        if (past.length >= LONGEST_GAME) return undefined;
        const open = fits.filter(({ moments }) => moments.at(-1)!.status.toMove);
        // A game's own search gives the likeliest secret first.
        const { deal, moments } = referee.hooks.secrets ? open[0]! : random.pick(open);
        const moment = moments.at(-1)!;
        if (expert && aim.outcome === "won" && aim.length === "shortest" && !allows) {
          const move = expert.choose(
            moment.view,
            moverAt(referee, deal, moment.status)!.seat,
            random,
          );
          const groups = groupsAt(referee.groups, moment.state, move);
          past.push(stepOf(referee, { move, isProgram: false, groups, moment }));
          from = undefined;
          return { move };
        }

        if (!isOnCourse(open, allows)) {
          const work = past.length === 0 ? WORK.blind : WORK.again;
          const { steps } = adopt(
            imagine(aim, work, random, () => ({ deal, moment, past, allows })),
          );
          ahead = steps.slice(past.length);
        }
        const [step] = ahead;
        if (step === undefined) return undefined;
        past.push(step);
        // The plan holds only if the program's own moves turn out as it imagined them.
        const next = ahead.findIndex(({ isProgram }, index) => index > 0 && !isProgram);
        [from, ahead] =
          next === -1 ? [undefined, []] : [ahead[next - 1]!.moment, ahead.slice(next)];
        return step;
      },
    };
  };
}
