import { SECRET } from "../../programs/dialogue/reading.js";
import { isAside } from "../planning/playout.js";
import { orBasics } from "../referee/groups.js";
import { fieldFor } from "../referee/referee.js";
import { ENDING, FLAW, namesWinner, REFUSAL } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import type { DialogueFinding, PlayedGame } from "./play.js";
import { type DialogueSpec, PLAY_AGAIN } from "./spec.js";

/** A finding, with the game that it is from. */
export interface GameFinding {
  readonly game: PlayedGame;
  readonly finding: DialogueFinding;
}

export interface Blame {
  /** For each broken rule, the clearest finding against it. */
  readonly broken: ReadonlyMap<string, GameFinding>;
  /** The rules that cannot be judged, because a fault in another would look just like theirs. */
  readonly obscured: ReadonlySet<string>;
}

/**
 * Lays the findings of all the games at as few rules as will explain them. Those with the fewest
 * suspects go first, so that a fault is not blamed on every rule that was in play beside it.
 */
export function blame(cases: readonly GameFinding[]): Blame {
  const sorted = cases.toSorted(plainestFirst);
  const first = blameInOrder(sorted);
  const secret = [...first.broken.values()].find(({ finding }) => finding.subject === SECRET);
  if (secret === undefined) return first;
  // Beside a wrong secret, a right reply can seem wrong, so what that would explain is dropped.
  return blameInOrder(sorted.filter((each) => each === secret || !mayBeOfSecret(each.finding)));
}

/** Whether a wrong secret at the end of the game would explain a finding. */
export function mayBeOfSecret({ subject, rivals }: DialogueFinding): boolean {
  return subject === SECRET || rivals?.includes(SECRET) === true;
}

function blameInOrder(cases: readonly GameFinding[]): Blame {
  const broken = new Map<string, GameFinding>();
  const obscured = new Set<string>();
  const causes: { readonly rule: string; readonly kind: string; readonly subject: string }[] = [];
  for (const each of cases) {
    const { kind, suspects, subject, rivals = [] } = each.finding;
    const known = suspects.find((suspect) => broken.has(suspect));
    const isExplained = causes.some(
      (cause) =>
        rivals.includes(cause.subject) || (cause.rule === BASICS.name && cause.subject === subject),
    );
    const rule = known ?? suspects[0]!;
    // A rule that is only known to hang, say, need not be the cause of a wrong reply.
    if (known !== undefined && !causes.some((cause) => cause.rule === known && cause.kind === kind))
      obscured.add(suspects[0]!);
    if (known === undefined && !isExplained) broken.set(rule, each);
    if (known !== undefined || !isExplained) causes.push({ rule, kind, subject });
    // Every game tests the basics, and a wrong winner hides nothing that came before it.
    // A secret at the end is judged by the games that it fits.
    else if (rule !== BASICS.name && !namesWinner(subject) && subject !== SECRET)
      obscured.add(rule);
  }
  return { broken, obscured };
}

/** Narrows each finding's suspects by what the other games show. */
export function narrowed(
  { referee, groups }: DialogueSpec,
  played: readonly PlayedGame[],
  cases: readonly GameFinding[],
  cannotBeWon: boolean,
): GameFinding[] {
  const isNeverRight = played.every(
    ({ secret, outcome, findings }) => !secret && (!outcome || findings.length > 0),
  );
  const isOfSecret = (rule: string): boolean =>
    referee.groups.some(({ name, about }) => name === rule && about?.includes(SECRET));
  function suspectsOf(finding: DialogueFinding): readonly string[] {
    // Only a win tells a wrong secret at the end from replies that are wrong throughout.
    const isBasic = mayBeOfSecret(finding) ? cannotBeWon : finding.isVague && isNeverRight;
    return isBasic ? [BASICS.name, ...finding.suspects.filter(isOfSecret)] : finding.suspects;
  }

  // A fault in the basics comes back in games that were played for other rules. Where it is the same
  // wrong ending, it says nothing of the odd moves before it, and a wrong answer says nothing of
  // how a second game began. So those rules can keep their marks.
  const basic = cases
    .map(({ finding }) => finding)
    .filter((finding) => suspectsOf(finding).every((rule) => rule === BASICS.name));
  function isBystander(rule: string, { subject, symptom }: DialogueFinding): boolean {
    if (!basic.some((each) => each.subject === subject && each.symptom === symptom)) return false;
    return symptom === undefined
      ? rule === PLAY_AGAIN && fieldFor(referee, subject)?.isAnswer === true
      : groups.some((group) => group.name === rule && isAside(group));
  }

  return cases.map(({ game, finding }) => {
    const suspects = orBasics(suspectsOf(finding).filter((rule) => !isBystander(rule, finding)));
    return { game, finding: { ...finding, suspects } };
  });
}

function plainestFirst(a: GameFinding, b: GameFinding): number {
  // A secret that is none explains any reply, and any wrong reply explains a secret that does not fit.
  const ranks = ({
    game,
    finding: { suspects, subject, replies, turn },
  }: GameFinding): number[] => [
    Number(subject !== FLAW),
    Number(subject === SECRET),
    suspects.length,
    Number(suspects[0] !== BASICS.name),
    // A wrong ending or refusal that follows another fault is likely to be only its echo.
    Number(
      (subject === ENDING || subject === REFUSAL || namesWinner(subject)) &&
        game.findings.some((other) => other.turn < turn),
    ),
    replies.length,
    turn,
  ];
  const other = ranks(b);
  return (
    ranks(a)
      .map((rank, index) => rank - other[index]!)
      .find((gap) => gap !== 0) ?? 0
  );
}
