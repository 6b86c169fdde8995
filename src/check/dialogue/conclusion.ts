import { BASIC_RULE } from "../../core/referee.js";
import type { RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { type Brief, END_OF_INPUT } from "./brief.js";
import type { Finding, Played } from "./play.js";

/** A finding, with the game that it is from. */
export interface Case {
  readonly game: Played;
  readonly finding: Finding;
}

/** Why the dialogue, and not the program, may be at fault. */
interface Doubt {
  readonly game: Played;
  readonly reason: string;
}

export interface Conclusion {
  readonly rules: RuleResult[];
  /** The clearest case against the plainest rule that is broken. */
  readonly worst?: Case;
  readonly unsure?: Doubt;
}

/**
 * Weighs all the games together, so that a fault is laid at one rule and not at every one in play.
 * A dialogue `isTrusted` where there are too few games to prove it, as when one is shown again.
 */
export function conclude(
  brief: Brief,
  played: readonly Played[],
  isOn: (rule: string) => boolean,
  isTrusted: boolean,
): Conclusion {
  const all = casesIn(played);
  const cases = all.filter(({ finding }) => isOn(finding.rule)).toSorted(clearestFirst);
  const doubt = isTrusted ? undefined : doubtAbout(brief, played, cases);
  const findings = all.map(({ finding }) => finding);
  const standing = doubt ? [] : cases.filter(({ finding }) => !isExplained(finding, findings));

  const rules = [BASICS, ...brief.groups].map(({ name, summary }): RuleResult => {
    if (!isOn(name)) return { name, summary, status: "off" };
    const against = standing.find(({ finding }) => finding.rule === name);
    if (against) return { name, summary, status: "failed", message: against.finding.message };
    const isClear =
      doubt === undefined &&
      !findings.some(({ rule }) => rule === name) &&
      !played.some(({ unread }) => unread?.rule === name) &&
      played.some(({ tested }) => tested.includes(name));
    return { name, summary, status: isClear ? "held" : "unchecked" };
  });

  const unsure = doubt ?? unfollowed(played, isOn);
  const broken = rules.find(({ status }) => status === "failed")?.name;
  // How a program stops is beside the point while its games cannot be read.
  const isMoot = broken === END_OF_INPUT && unsure !== undefined;
  const worst = isMoot ? undefined : standing.find(({ finding }) => finding.rule === broken);
  return { rules, worst, unsure };
}

/** `lost` may be a pattern that fits every end. That it does not, a win without it shows. */
function casesIn(played: readonly Played[]): Case[] {
  const areEndsApart = played.some(({ outcome, alsoLost }) => outcome === "won" && !alsoLost);
  return played.flatMap((game) =>
    [...game.findings, ...(areEndsApart && game.alsoLost ? [game.alsoLost] : [])].map(
      (finding) => ({ game, finding }),
    ),
  );
}

/** Where two findings would each explain the other, the commoner rule stands. */
function isExplained(finding: Finding, all: readonly Finding[]): boolean {
  const times = ({ rule }: Finding): number => all.filter((each) => each.rule === rule).length;
  return all.some(
    (other) =>
      finding.unless?.includes(other.rule) &&
      !(other.unless?.includes(finding.rule) && times(finding) >= times(other)),
  );
}

function doubtAbout(
  { dialogue }: Brief,
  played: readonly Played[],
  cases: readonly Case[],
): Doubt | undefined {
  const finds = played.flatMap(({ transcript }) => transcript.flatMap((each) => each.finds ?? []));
  const unseen = Object.keys(dialogue.assume).find(
    (name) => !finds.some((find) => find.name === name),
  );
  const wrong = cases.find(({ finding }) => finding.kind === "wrong");
  if (wrong && unseen !== undefined) {
    const reason = `No pattern ever captured ${unseen}, and the replies make no sense with what is assumed for it.`;
    return { game: wrong.game, reason };
  }

  const isProven = played.some(
    ({ outcome, findings }) => outcome === "won" && findings.length === 0,
  );
  const doubted = isProven ? undefined : cases.find(({ finding }) => finding.doubt);
  if (doubted === undefined) return undefined;
  const { message, doubt } = doubted.finding;
  const reason = `${message} No game was won without a fault, so the dialogue may be wrong. ${doubt}`;
  return { game: doubted.game, reason };
}

function unfollowed(played: readonly Played[], isOn: (rule: string) => boolean): Doubt | undefined {
  const game = played.find(({ unread }) => unread && isOn(unread.rule));
  if (game !== undefined) return { game, reason: game.unread!.message };
  const isIdle = played.every(
    ({ tested, findings }) => !tested.includes(BASIC_RULE) && findings.length === 0,
  );
  return isIdle && played[0]
    ? { game: played[0], reason: "No move was seen to change anything." }
    : undefined;
}

function clearestFirst(a: Case, b: Case): number {
  return a.finding.replies.length - b.finding.replies.length || a.finding.turn - b.finding.turn;
}
