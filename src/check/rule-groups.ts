import { listOf, quote } from "../base/phrases.js";
import type { RuleGroup, Trials } from "../core/capabilities/trials.js";
import type { GameTypes } from "../core/vocabulary.js";

/** What is left when every group is switched off. */
export const BASICS = {
  name: "basics",
  summary: "ordinary play, from the start to the end",
} as const;

/** Every setup of a game needs some group that is switched off. */
export class NoSetupLeft extends RangeError {
  constructor() {
    super("No setup is left to try without those groups of rules.");
  }
}

export interface GroupChoice {
  /** Groups of rules to check beside the default ones, or "all". */
  readonly with?: readonly string[];
  /** Groups of rules to leave out, or "all". */
  readonly without?: readonly string[];
}

/** The groups that are not to come into play. A name wins over "all". */
export function groupsOff<T extends GameTypes>(
  trials: Trials<T>,
  choice: GroupChoice,
): RuleGroup<T>[] {
  const { groups = [] } = trials;
  const { with: added = [], without: removed = [] } = choice;
  const names = groups.map(({ name }) => name);
  const unknown = [...added, ...removed].find((name) => name !== "all" && !names.includes(name));
  if (unknown !== undefined) {
    throw new RangeError(
      `There is no group of rules ${quote(unknown)} to switch. There are ${listOf(names, "and") || "none"}.`,
    );
  }
  const both = added.find((name) => removed.includes(name));
  if (both !== undefined)
    throw new RangeError(`The rules ${quote(both)} cannot be both in and out.`);

  return groups.filter(({ name, optional = false }) => {
    if (added.includes(name) || removed.includes(name)) return removed.includes(name);
    return removed.includes("all") || (optional && !added.includes("all"));
  });
}
