import { audit, LAST_ATTEMPT } from "../../../check/dialogue/attempt-limit.js";
import { BASIC_RULE, type Fault, type Ruling } from "../../../core/referee.js";
import { hasRepeats } from "../score.js";
import type { Code } from "../values.js";
import { flawInSecret, PLANTING, scoringFault } from "./scoring.js";
import { RULE, type MastermindTable } from "./table.js";
import { attemptsUsed, isSameCode, showCode, type MastermindTurn } from "./turn.js";

const SPELLING = {
  question: "Do availablePegs, the separator and the move spell a guess as the program wants it?",
};
const LEADING_ZERO = "If no code of the program's may begin with 0, set leadingZero: false.";

export function judge(table: MastermindTable, turns: readonly MastermindTurn[]): Ruling {
  const last = turns.at(-1)!;
  const secret = table.secret ?? last.revealed ?? (last.outcome === "won" ? last.guess : undefined);
  const hint = "If the program's own rule is another number, set totalAttempts.";
  const attempts = audit({ total: table.attempts, noun: ["attempt", "attempts"], hint }, turns);
  const mishandled = turns.map((_, turn) => handlingFault(table, turns, turn, secret));
  // A guess that was wrongly refused or accepted puts the count out too, which is not a second fault.
  const first = mishandled.find((fault) => fault !== undefined);
  const miscounts = attempts.faults.filter(({ turn }) => turn < (first?.turn ?? Infinity));
  const faults = [
    paletteFault(table, turns),
    firmestScoringFault(table, turns),
    first,
    ...miscounts,
  ];

  const scored = turns.flatMap(({ isLegal, clue }) => (isLegal && clue ? [clue.guess] : []));
  const tested = [
    scored.length > 0 || last.outcome === "won" ? BASIC_RULE : [],
    scored.some(hasRepeats) ? RULE.repeatedPegs : [],
    last.revealed ? RULE.secret : [],
    attempts.tested,
    turns.flatMap(({ oddity, isRefusal }) =>
      oddity && isRefusal && table.attempts === Infinity ? oddity : [],
    ),
  ].flat();
  return { faults: faults.filter((fault) => fault !== undefined), tested, secret: secret?.join() };
}

/** A legal guess that is refused, an illegal one that is not, or a right one that does not win. */
function handlingFault(
  table: MastermindTable,
  turns: readonly MastermindTurn[],
  turn: number,
  secret?: Code,
): Fault | undefined {
  const { guess, isLegal, isRefusal, oddity, outcome, clue, cost, says } = turns[turn]!;
  if (guess === undefined) return undefined;
  const fault = (rule: string, message: string): Fault => ({
    rule,
    unless: rule === BASIC_RULE ? [] : [BASIC_RULE],
    turn,
    message,
    replies: [says],
  });

  if (!isLegal) {
    // Where it costs an attempt anyway, a program is free to score it.
    const isAccepted = outcome === "won" || (table.knowsRefusals && clue !== undefined);
    return isAccepted && cost[0] === 0
      ? fault(oddity!, `The guess ${showCode(guess)} should be refused, but is accepted.`)
      : undefined;
  }
  if (isRefusal && oddity === undefined) {
    const rule = hasRepeats(guess) ? RULE.repeatedPegs : BASIC_RULE;
    const message = `The guess ${showCode(guess)} is legal, but is refused.`;
    const hint = guess[0] === "0" ? LEADING_ZERO : undefined;
    return { ...fault(rule, message), hint, doubt: SPELLING };
  }
  if (outcome === "won" || (clue?.black !== guess.length && !isSameCode(guess, secret)))
    return undefined;
  const isLast = attemptsUsed(turns.slice(0, turn + 1)) === table.attempts;
  const rule = isLast ? LAST_ATTEMPT : hasRepeats(guess) ? RULE.repeatedPegs : BASIC_RULE;
  const message = `The guess ${showCode(guess)} is the secret, but does not win.`;
  // Where the secret is never shown, this is the one sign that the program has another.
  const mayHaveAnother =
    table.secret && !table.captured.has("secret") && clue?.black !== guess.length;
  const doubt = mayHaveAnother ? PLANTING : undefined;
  return { ...fault(rule, message), doubt, isOverdue: outcome === undefined };
}

/** A fault in what was read stands. One that needs what was assumed is marked so. */
function firmestScoringFault(
  table: MastermindTable,
  turns: readonly MastermindTurn[],
): Fault | undefined {
  const fault = scoringFault(table, turns);
  if (fault === undefined || turns.every(({ clue, seen }) => clue === seen)) return fault;
  const asSeen = turns.map((turn) => ({ ...turn, clue: turn.seen }));
  return scoringFault(table, asSeen) ? fault : { ...fault, isAssumed: true };
}

function paletteFault(
  { board }: MastermindTable,
  turns: readonly MastermindTurn[],
): Fault | undefined {
  const { revealed } = turns.at(-1)!;
  const message = revealed && flawInSecret(board, revealed);
  if (revealed === undefined || message === undefined) return undefined;
  const replies = [`At the end, the secret is shown as ${showCode(revealed)}.`];
  return { rule: RULE.secret, turn: turns.length - 1, message, replies };
}
