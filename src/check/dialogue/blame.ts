import { FLAW, namesWinner, SECRET } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import type { DialogueFinding, PlayedGame } from "./play.js";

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
  const broken = new Map<string, GameFinding>();
  const obscured = new Set<string>();
  const causes: { readonly rule: string; readonly subject: string }[] = [];
  for (const each of cases.toSorted(plainestFirst)) {
    const { suspects, subject, rivals = [] } = each.finding;
    const known = suspects.find((suspect) => broken.has(suspect));
    const isExplained = causes.some(
      (cause) =>
        rivals.includes(cause.subject) || (cause.rule === BASICS.name && cause.subject === subject),
    );
    const rule = known ?? suspects[0]!;
    if (known === undefined && !isExplained) broken.set(rule, each);
    if (known !== undefined || !isExplained) causes.push({ rule, subject });
    // Every game tests the basics, and a wrong winner hides nothing that came before it.
    else if (rule !== BASICS.name && !namesWinner(subject)) obscured.add(rule);
  }
  return { broken, obscured };
}

function plainestFirst({ finding: a }: GameFinding, { finding: b }: GameFinding): number {
  // A secret that is none explains any reply, and any wrong reply explains a secret that does not fit.
  const ranks = ({ suspects, subject, replies, turn }: DialogueFinding): number[] => [
    Number(subject !== FLAW),
    Number(subject === SECRET),
    suspects.length,
    Number(suspects[0] !== BASICS.name),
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
