import { count } from "../../base/phrases.js";
import type { GameTypes } from "../vocabulary.js";
import type { Fact } from "./referee.js";
import type { RuleGroup } from "./trials.js";

/** A program that allows this many attempts is taken to have no limit. */
const AS_GOOD_AS_UNLIMITED = 16;
const TITLE = "The count of attempts on the screen";

/** What `attemptTrials` gives. */
export interface AttemptTrials<T extends GameTypes> {
  /** `last-attempt`. */
  readonly group: RuleGroup<T>;
  readonly facts: Readonly<Record<"left" | "used" | "attempt", Fact<T>>>;
}

/** For the trials of a game that is lost when its attempts run out: a group of rules, and the counts to capture. */
export function attemptTrials<T extends GameTypes>(
  attemptsIn: (state: T["state"]) => { readonly used: number; readonly most: number | "unlimited" },
): AttemptTrials<T> {
  return {
    group: {
      name: "last-attempt",
      summary: "the last attempt wins or loses, and no earlier one loses",
      about: ["ending", "lost", "left"],
      inMove(state) {
        const { used, most } = attemptsIn(state);
        return used + 1 === (most === "unlimited" ? AS_GOOD_AS_UNLIMITED : most);
      },
    },
    facts: {
      left: {
        of({ state }) {
          const { used, most } = attemptsIn(state);
          return most === "unlimited" ? undefined : most - used;
        },
        say: (left) => `${count(Number(left), "attempt")} left`,
        title: TITLE,
      },
      used: {
        of: ({ state }) => attemptsIn(state).used,
        say: (used) => `${count(Number(used), "attempt")} used`,
        title: TITLE,
      },
      attempt: {
        of: ({ state, status }) => status.toMove && attemptsIn(state).used,
        isOrdinal: true,
        title: TITLE,
      },
    },
  };
}
