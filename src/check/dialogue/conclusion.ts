import { BASIC_RULE } from "../../core/referee.js";
import type { RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { type Brief, END_OF_INPUT } from "./brief.js";
import type { Finding, Played } from "./sitting.js";

/** A finding, with the game that it is from. */
export interface Case {
  readonly game: Played;
  readonly finding: Finding;
}

export interface Conclusion {
  readonly rules: RuleResult[];
  /** The clearest case against the plainest rule that is broken. */
  readonly worst?: Case;
  /** Why the dialogue, and not the program, may be at fault. */
  readonly unsure?: { readonly game: Played; readonly reason: string };
}

/** Weighs all the games together, so that a fault is laid at one rule and not at every one in play. */
export function conclude(
  { groups }: Brief,
  played: readonly Played[],
  isOn: (rule: string) => boolean,
): Conclusion {
  const all = played.flatMap((game) => game.findings.map((finding): Case => ({ game, finding })));
  const cases = all.filter(({ finding }) => isOn(finding.rule)).toSorted(clearestFirst);
  const isDialogueProven = played.some(
    ({ outcome, findings }) => outcome === "won" && findings.length === 0,
  );
  const doubted = isDialogueProven ? undefined : cases.find(({ finding }) => finding.doubt);
  const accused = new Set(all.map(({ finding }) => finding.rule));
  const standing = doubted
    ? []
    : cases.filter(({ finding }) => !finding.unless?.some((rule) => accused.has(rule)));

  const rules = [BASICS, ...groups].map(({ name, summary }): RuleResult => {
    if (!isOn(name)) return { name, summary, status: "off" };
    const against = standing.find(({ finding }) => finding.rule === name);
    if (against) return { name, summary, status: "failed", message: against.finding.message };
    const isClear =
      (name === END_OF_INPUT || !doubted) &&
      !accused.has(name) &&
      !played.some(({ unread }) => unread?.rule === name) &&
      played.some(({ tested }) => tested.includes(name));
    return { name, summary, status: isClear ? "held" : "unchecked" };
  });

  const broken = rules.find(({ status }) => status === "failed");
  const worst = standing.find(({ finding }) => finding.rule === broken?.name);
  if (doubted) {
    const { message, doubt } = doubted.finding;
    return {
      rules,
      unsure: {
        game: doubted.game,
        reason: `${message} No game went right, so the dialogue may be at fault. ${doubt}`,
      },
    };
  }
  const unread = played.find((game) => game.unread && isOn(game.unread.rule));
  if (unread) return { rules, worst, unsure: { game: unread, reason: unread.unread!.message } };
  const isUnplayed = !played.some(({ tested }) => tested.includes(BASIC_RULE));
  const idle =
    isUnplayed && played[0]
      ? { game: played[0], reason: "No move was seen to be played." }
      : undefined;
  return { rules, worst, unsure: idle };
}

function clearestFirst(a: Case, b: Case): number {
  return a.finding.replies.length - b.finding.replies.length || a.finding.turn - b.finding.turn;
}
