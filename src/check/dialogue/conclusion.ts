import { BASIC_RULE } from "../../core/referee.js";
import type { RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { type DialogueFinding, isFaultlessWin, type PlayedGame } from "./play.js";
import { type DialogueSpec, END_OF_INPUT } from "./spec.js";

/** If the program chooses the secret, fewer games than this may all be lost by bad luck. */
export const ENOUGH_TO_WIN = 20;

/** A finding, with the game that it is from. */
export interface GameFinding {
  readonly game: PlayedGame;
  readonly finding: DialogueFinding;
}

/** Why the dialogue, and not the program, may be at fault. */
export interface Doubt {
  readonly game: PlayedGame;
  readonly reason: string;
  /** The turn that raised it, if the game went on after that. */
  readonly turn?: number;
}

export interface Conclusion {
  readonly rules: RuleResult[];
  /** The clearest finding against the most basic rule that is broken. */
  readonly worst?: GameFinding;
  readonly unsure?: Doubt;
}

export interface Weighing {
  readonly isOn: (rule: string) => boolean;
  /** Set it when there are too few games to validate the dialogue, as in a replay. */
  readonly isTrusted: boolean;
  /** Whether the wins may come from a program that ignores the planted deals. */
  readonly mayBeLucky: boolean;
}

/** Weighs all the games together, so that a fault is blamed on one rule and not on every rule in play. */
export function conclude(
  spec: DialogueSpec,
  played: readonly PlayedGame[],
  { isOn, isTrusted, mayBeLucky }: Weighing,
): Conclusion {
  const all = casesIn(played);
  const cases = all.filter(({ finding }) => isOn(finding.rule)).toSorted(clearestFirst);
  const doubt = isTrusted ? undefined : doubtAbout(spec, played, cases, mayBeLucky);
  const findings = all.map(({ finding }) => finding);
  const firm = findings.filter(({ isAssumed }) => isTrusted || !isAssumed);
  const stands = ({ finding }: GameFinding): boolean =>
    firm.includes(finding) && !isExplained(finding, firm);
  const standing = doubt ? [] : cases.filter(stands);

  const unwon = neverWon(played);

  const rules = [BASICS, ...spec.groups].map(({ name, summary }): RuleResult => {
    if (!isOn(name)) return { name, summary, status: "off" };
    const against = standing.find(({ finding }) => finding.rule === name);
    if (against) return { name, summary, status: "failed", message: against.finding.message };
    const isClear =
      doubt === undefined &&
      !(unwon && name === BASIC_RULE) &&
      !findings.some(({ rule }) => rule === name) &&
      !played.some(({ unread }) => unread?.rule === name) &&
      played.some(({ tested }) => tested.includes(name));
    return { name, summary, status: isClear ? "held" : "unchecked" };
  });

  const isFaulty = standing.some(({ finding }) => finding.rule !== END_OF_INPUT);
  const unsure =
    doubt ?? unfollowed(played, isOn) ?? (isFaulty ? undefined : (assumption(cases) ?? unwon));
  const broken = rules.find(({ status }) => status === "failed")?.name;
  // If the games could not be read, that matters more than how the program stops.
  const isMoot = broken === END_OF_INPUT && unsure !== undefined;
  const worst = isMoot ? undefined : standing.find(({ finding }) => finding.rule === broken);
  return { rules, worst, unsure };
}

/**
 * Collects every game's findings. A reply that fits both `won` and `lost` is a fault only if some
 * other win fits `won` alone, because otherwise the `lost` pattern may simply fit every ending.
 */
function casesIn(played: readonly PlayedGame[]): GameFinding[] {
  const areEndsApart = played.some(({ outcome, alsoLost }) => outcome === "won" && !alsoLost);
  return played.flatMap((game) =>
    [...game.findings, ...(areEndsApart && game.alsoLost ? [game.alsoLost] : [])].map(
      (finding) => ({ game, finding }),
    ),
  );
}

/**
 * Whether another finding accounts for this one. If each explains the other, the commoner stands.
 */
function isExplained(finding: DialogueFinding, all: readonly DialogueFinding[]): boolean {
  const times = ({ rule }: DialogueFinding): number =>
    all.filter((each) => each.rule === rule).length;
  return all.some(
    (other) =>
      finding.unless?.includes(other.rule) &&
      !(other.unless?.includes(finding.rule) && times(finding) >= times(other)),
  );
}

function doubtAbout(
  { dialogue }: DialogueSpec,
  played: readonly PlayedGame[],
  cases: readonly GameFinding[],
  mayBeLucky: boolean,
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

  if (wrong && dialogue.quits && !played.some(({ outcome }) => outcome === "won")) {
    const reason = `${wrong.finding.message} But won never fitted, so a win may have been taken for a loss.`;
    return { game: wrong.game, reason };
  }

  // Another deal would explain a wrong reply, even if only a rule that is off shows that deal.
  const aboutDeals = [...cases, ...(wrong ? casesIn(played) : [])].filter(
    ({ finding }) => finding.doubt?.isAboutDeal,
  );
  if (!played.some(isFaultlessWin))
    return doubtIn([...cases, ...aboutDeals], "No game was won without a fault");
  return mayBeLucky ? doubtIn(aboutDeals, "The games that were won may have been luck") : undefined;
}

/** The first fault that a wrong dialogue would cause too. `grounds` says why that is not ruled out. */
function doubtIn(cases: readonly GameFinding[], grounds: string): Doubt | undefined {
  const doubted = cases.find(({ finding }) => finding.doubt);
  if (doubted === undefined) return undefined;
  const { message, doubt, turn } = doubted.finding;
  const reason = `${message} ${grounds}, so the dialogue may be wrong. ${doubt!.question}`;
  return { game: doubted.game, reason, turn };
}

function unfollowed(
  played: readonly PlayedGame[],
  isOn: (rule: string) => boolean,
): Doubt | undefined {
  const game = played.find(({ unread }) => unread && isOn(unread.rule));
  if (game !== undefined) return { game, reason: game.unread!.message };
  const isIdle = played.every(
    ({ tested, findings }) => !tested.includes(BASIC_RULE) && findings.length === 0,
  );
  return isIdle && played[0]
    ? { game: played[0], reason: "No move was seen to change anything." }
    : undefined;
}

/**
 * Doubts a fault that rests on `assume`: the program may have said it in words that no pattern
 * fits.
 */
function assumption(cases: readonly GameFinding[]): Doubt | undefined {
  const shaky = cases.find(({ finding }) => finding.isAssumed);
  if (shaky === undefined) return undefined;
  const { message, replies, turn } = shaky.finding;
  const reason = `${message} ${replies.join(" ")} But part of that is only assumed. Does the program say it in words that no pattern fits?`;
  return { game: shaky.game, reason, turn };
}

/** A program that scores every move as bad never contradicts itself, so a pass needs a win. */
function neverWon(played: readonly PlayedGame[]): Doubt | undefined {
  if (played.length < ENOUGH_TO_WIN || played.some(({ outcome }) => outcome === "won"))
    return undefined;
  const reason = `None of ${played.length} games was won, so it may be that none can be. Are the options the program's own, down to its alphabet or pegs? If so, plant the secret, or play more games.`;
  return { game: played[0]!, reason };
}

function clearestFirst(a: GameFinding, b: GameFinding): number {
  return a.finding.replies.length - b.finding.replies.length || a.finding.turn - b.finding.turn;
}
