import { count } from "../../base/phrases.js";
import type { RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { blame, type GameFinding, mayBeOfSecret, narrowed } from "./blame.js";
import { hasTested, isFaultless, type PlayedGame } from "./play.js";
import { type DialogueSpec, END_OF_INPUT } from "./spec.js";
import { screenOf, upToTurn } from "./transcript.js";

/** If the program chooses the secret, fewer games than this may all be lost by bad luck. */
export const ENOUGH_TO_WIN = 20;
/** Of a game that is all refusals, a report shows this many. */
const REFUSALS_SHOWN = 3;

/** Why the dialogue, and not the program, may be at fault. */
export interface Misgiving {
  readonly game: PlayedGame;
  readonly reason: string;
  /** The turn that raised it, if the game went on after that. */
  readonly turn?: number;
}

export interface Conclusion {
  readonly rules: RuleResult[];
  /** The clearest finding against the most basic rule that is broken. */
  readonly worst?: GameFinding & { readonly rule: string };
  readonly unsure?: Misgiving;
}

export interface Weighing {
  readonly isOn: (rule: string) => boolean;
  /** Set it when there are too few games to validate the dialogue, as in a replay. */
  readonly isTrusted: boolean;
  /** Whether the wins may come from a program that ignores the planted deals. */
  readonly mayBeLucky: boolean;
  /** A slip in reading the replies that would explain every fault, as a sentence. */
  readonly slip?: string;
}

/** Weighs all the games together. */
export function conclude(
  spec: DialogueSpec,
  played: readonly PlayedGame[],
  weighing: Weighing,
): Conclusion {
  const { isOn, isTrusted } = weighing;
  const unwon = neverWon(spec, played);
  const all = narrowed(spec, played, casesIn(played), unwon !== undefined);
  const cases = all
    .filter(({ finding }) => finding.suspects.every(isOn))
    .toSorted((a, b) => a.finding.turn - b.finding.turn);
  const doubt = isTrusted ? undefined : doubtOfDialogue(spec, played, cases, weighing);
  const shaky = cases.filter(({ finding }) => finding.isAssumed && !isTrusted);
  const { broken, obscured } = blame(doubt ? [] : cases.filter((each) => !shaky.includes(each)));
  const unplayed = isTrusted ? undefined : mostlyRefused(spec, played);
  const unclear = [
    ...(unplayed ? [BASICS, ...spec.referee.groups].map(({ name }) => name) : []),
    ...obscured,
    ...shaky.flatMap(({ finding }) => finding.suspects),
    ...played.flatMap(({ unread }) => unread?.rules.slice(0, 1) ?? []),
    ...(unwon ? [BASICS.name] : []),
    ...cases.flatMap(({ finding }) => (unwon && mayBeOfSecret(finding) ? finding.suspects : [])),
  ];

  const rules = [BASICS, ...spec.groups].map(({ name, summary }): RuleResult => {
    if (!isOn(name)) return { name, summary, status: "off" };
    const against = broken.get(name);
    if (against) {
      const { message, turn } = against.finding;
      const transcript = screenOf(upToTurn(against.game, turn));
      return { name, summary, status: "failed", message, transcript };
    }
    const isClear = !doubt && !unclear.includes(name) && hasTested(played, name);
    return { name, summary, status: isClear ? "held" : "unchecked" };
  });

  const isFaulty = [...broken.keys()].some((rule) => rule !== END_OF_INPUT);
  const unsure =
    doubt ??
    unfollowed(played, isOn) ??
    (isFaulty ? undefined : (assumption(shaky[0]) ?? unplayed ?? unwon));
  const rule = rules.find(({ status }) => status === "failed")?.name;
  // If the games could not be read, that matters more than how the program stops.
  const isMoot = rule === undefined || (rule === END_OF_INPUT && unsure !== undefined);
  return { rules, worst: isMoot ? undefined : { ...broken.get(rule)!, rule }, unsure };
}

/**
 * Collects every game's findings. A reply that fits two endings is a fault only if another such end
 * fits one alone, because otherwise the second pattern may simply fit every ending.
 */
function casesIn(played: readonly PlayedGame[]): GameFinding[] {
  const isApart = ({ turns }: PlayedGame): boolean =>
    played.some(
      (other) =>
        other.outcome && !other.twoEndings && other.turns.at(-1)?.ending === turns.at(-1)?.ending,
    );
  return played.flatMap((game) =>
    [...game.findings, ...(game.twoEndings && isApart(game) ? [game.twoEndings] : [])].map(
      (finding) => ({ game, finding }),
    ),
  );
}

function doubtOfDialogue(
  spec: DialogueSpec,
  played: readonly PlayedGame[],
  cases: readonly GameFinding[],
  { mayBeLucky, slip }: Weighing,
): Misgiving | undefined {
  const { assume, quits } = spec.dialogue;
  const wrong = cases.find(({ finding }) => finding.kind === "wrong");
  if (wrong === undefined) return undefined;
  const { game, finding } = wrong;
  if (slip !== undefined) return { game, reason: slip, turn: finding.turn };

  const finds = played.flatMap(({ transcript }) => transcript.flatMap((each) => each.finds ?? []));
  const unseen = Object.keys(assume).find((name) => !finds.some((find) => find.name === name));
  if (unseen !== undefined)
    return {
      game,
      reason: `No pattern ever captured ${unseen}, and the replies make no sense with what is assumed for it.`,
    };
  if (quits && !played.some(({ outcome }) => outcome === "won"))
    return {
      game,
      reason: `${finding.message} But won never fitted, so a win may have been taken for a loss.`,
    };

  // Another deal would explain a wrong reply, even if only a rule that is off shows that deal.
  const aboutDeals = [...cases, ...casesIn(played)].filter(
    (each) => each.finding.doubt?.isAboutDeal,
  );
  // Replies that no secret at all would give are wrong, whichever one the program took.
  const isFirm =
    spec.referee.isHidden &&
    cases.some((each) => each.finding.replies.length > 0 && !each.finding.doubt);
  const doubted = [
    ...cases.filter((each) => !each.finding.doubt?.isAboutDeal),
    ...(isFirm ? [] : aboutDeals),
  ];
  if (!played.some((each) => isFaultless(spec, each)))
    return doubtIn(doubted, "No game was won without a fault");
  return mayBeLucky && !isFirm
    ? doubtIn(aboutDeals, "The games that were won may have been luck")
    : undefined;
}

/** The first fault that a wrong dialogue would cause too. `grounds` says why that is not ruled out. */
function doubtIn(cases: readonly GameFinding[], grounds: string): Misgiving | undefined {
  const doubted = cases.find(({ finding }) => finding.doubt);
  if (doubted === undefined) return undefined;
  const { message, doubt, turn } = doubted.finding;
  const reason = `${message} ${grounds}, so the dialogue may be wrong. ${doubt!.question}`;
  return { game: doubted.game, reason, turn };
}

function unfollowed(
  played: readonly PlayedGame[],
  isOn: (rule: string) => boolean,
): Misgiving | undefined {
  const game = played.find(({ unread }) => unread?.rules.every(isOn));
  if (game !== undefined) return { game, reason: game.unread!.message };
  const isIdle = played.every(
    ({ tested, findings }) => !tested.includes(BASICS.name) && findings.length === 0,
  );
  return isIdle && played[0]
    ? { game: played[0], reason: "No move was seen to change anything." }
    : undefined;
}

/** Doubts a fault that rests on `assume`: the program may have said it in words that no pattern fits. */
function assumption(shaky?: GameFinding): Misgiving | undefined {
  if (shaky === undefined) return undefined;
  const { message, replies, turn } = shaky.finding;
  const reason = `${message} ${replies.join(" ")} But part of that is only assumed. Does the program say it in words that no pattern fits?`;
  return { game: shaky.game, reason, turn };
}

/** A word game with a short list of its own refuses nearly every guess, and then hardly any rule is seen. */
function mostlyRefused(
  { referee }: DialogueSpec,
  played: readonly PlayedGame[],
): Misgiving | undefined {
  const whole = played.filter(({ isCut }) => !isCut);
  const unended = whole.filter(
    ({ outcome, moves, unknown }) => !outcome && unknown > moves.length / 2,
  );
  if (unended.length <= whole.length / 4) return undefined;
  const reason = `The program refused so many legal moves that ${unended.length} of ${count(whole.length, "game")} never ended. ${referee.hooks.refusalAdvice ?? ""}`;
  return { game: unended[0]!, reason: reason.trim(), turn: REFUSALS_SHOWN };
}

/** A program that scores every move as bad never contradicts itself, so a pass needs a win. */
function neverWon(spec: DialogueSpec, played: readonly PlayedGame[]): Misgiving | undefined {
  if (
    played.length < ENOUGH_TO_WIN ||
    played.some((game) => isFaultless(spec, { ...game, findings: [] }))
  )
    return undefined;
  const reason = `None of ${played.length} games was won, so it may be that none can be. Are the options the program's own, down to its alphabet or pegs? If so, plant the secret, or play more games.`;
  return { game: played[0]!, reason };
}
