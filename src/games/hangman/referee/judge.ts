import { quote } from "turnwise/base";
import { audit, type Spending } from "../../../check/dialogue/attempt-limit.js";
import { BASIC_RULE, type Fault, type Ruling } from "../../../core/referee.js";
import { BLANK, type Repeats, repeats } from "../state.js";
import { blame, type Claim, claimsIn, clashIn, guessedBy, isInWord, wordIn } from "./claims.js";
import { RULE, type HangmanTable } from "./table.js";
import type { HangmanTurn } from "./turn.js";

const SPELLING = {
  question: "Does the move spell a letter as the program wants it? {LETTER} is in capitals.",
};

export function judge(table: HangmanTable, turns: readonly HangmanTurn[]): Ruling {
  const claims = claimsIn(table, turns);
  const clash = clashIn(claims, turns);
  // A word that is given away wrongly says nothing about the game before it.
  const trusted =
    clash?.rule === RULE.secret ? claims.filter(({ source }) => source !== "revealed") : claims;
  const lives = auditLives(table, turns, trusted);
  const inPlay = [refusalIn(turns), clash?.rule === RULE.secret ? undefined : clash];
  const [first] = [...inPlay, endingFault(turns, trusted)]
    .filter((fault) => fault !== undefined)
    .toSorted((a, b) => a.turn - b.turn);
  // Once it is unclear what the word is, so is what a guess should cost.
  const isMuddled = first !== undefined && first === clash && table.word === undefined;
  const miscounts = lives.faults.filter(
    ({ turn }) => turn === 0 || (!isMuddled && turn < (first?.turn ?? Infinity)),
  );

  const isWon = turns.at(-1)!.outcome === "won";
  const tested = [
    turns.length > 1 ? BASIC_RULE : [],
    claims.some(({ source }) => source === "revealed") ? RULE.secret : [],
    lives.tested,
    isWon && table.lives === Infinity ? turns.flatMap(({ oddity }) => oddity ?? []) : [],
  ].flat();
  const faults = [first ?? [], miscounts, clash?.rule === RULE.secret ? clash : []].flat();
  return { faults, tested, secret: wordIn(trusted)?.join("") };
}

/** The least and the most that a turn may cost. */
export function costOf(
  { options }: HangmanTable,
  { letter, isRepeat, oddity }: HangmanTurn,
  claims: readonly Claim[],
  rule: Repeats | undefined = options.repeats,
): Spending["cost"] {
  if (letter === undefined) return oddity && options.malformed === "costs" ? [1, 1] : [0, 0];
  if (isRepeat && rule !== "judged") return rule === "miss" ? [1, 1] : [0, 0];
  const isIn = isInWord(claims, letter);
  return isIn === undefined ? [0, 1] : isIn ? [0, 0] : [1, 1];
}

/** Where the dialogue leaves open what a repeat costs, the rule that holds longest is the program's. */
function auditLives(
  table: HangmanTable,
  turns: readonly HangmanTurn[],
  claims: readonly Claim[],
): Ruling {
  const hint = "If the program's own rule is another number, set lives.";
  const limit = { total: table.lives, noun: ["life", "lives"] as const, hint };
  const holdsUntil = ({ faults }: Ruling): number =>
    faults.find(({ turn }) => turn > 0)?.turn ?? turns.length;
  return (table.options.repeats ? [table.options.repeats] : repeats.options)
    .map((rule) =>
      audit(
        limit,
        turns.map((turn) => ({ ...turn, cost: costOf(table, turn, claims, rule) })),
      ),
    )
    .reduce((best, ruling) => (holdsUntil(ruling) > holdsUntil(best) ? ruling : best));
}

function refusalIn(turns: readonly HangmanTurn[]): Fault | undefined {
  const turn = turns.findIndex(
    ({ letter, isRepeat, isRefusal }) => letter && !isRepeat && isRefusal,
  );
  if (turn === -1) return undefined;
  const { letter, says } = turns[turn]!;
  const message = `The letter ${quote(letter)} has not been tried, but is refused.`;
  return { ...blame(turns, turn), turn, message, replies: [says], doubt: SPELLING };
}

/** A win that the replies do not bear out, or a word that is complete without one. */
function endingFault(turns: readonly HangmanTurn[], claims: readonly Claim[]): Fault | undefined {
  const source = claims.find(({ places }) => places?.includes(BLANK) === false);
  for (const [turn, { outcome, says }] of turns.entries()) {
    const guessed = guessedBy(turns, turn);
    const missing = source?.places!.find((letter) => !guessed.includes(letter));
    const fault = (message: string, other: Claim | undefined = source): Fault => ({
      ...blame(turns, turn),
      turn: Math.max(turn, other?.turn ?? 0),
      message,
      replies: [
        ...new Set(
          other?.says && other.turn < turn ? [other.says, says] : [says, other?.says ?? says],
        ),
      ],
    });

    if (outcome !== "won") {
      if (source === undefined || missing !== undefined) continue;
      const message = "Every letter of the word has been guessed, but the game is not won.";
      return { ...fault(message), isOverdue: outcome === undefined };
    }
    if (missing !== undefined)
      return fault(`The game is won, but ${quote(missing)} has not been guessed.`);
    const { letter, isRepeat } = turns[turn]!;
    const mask = claims.findLast((claim) => claim.source === "mask");
    if (mask?.turn === turn && mask.places!.includes(BLANK))
      return fault("The game is won, but the word still has blanks.", mask);
    if (letter === undefined || isRepeat || isInWord(claims, letter) === false)
      return fault("The game is won by a guess that uncovers no letter.", mask);
  }
  return undefined;
}
