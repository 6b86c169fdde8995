import { audit, LAST_ATTEMPT } from "../../../core/allowance.js";
import { BASIC_RULE, type Fault, type Ruling } from "../../../core/referee.js";
import { hasRepeats } from "../score.js";
import type { Code } from "../values.js";
import { scoringFault } from "./scoring.js";
import { RULE, type Table } from "./table.js";
import { attemptsUsed, isSameCode, showCode, type Turn } from "./turn.js";

const SPELLING =
  "Do availablePegs, the separator and the move spell a guess as the program wants it?";

export function judge(table: Table, turns: readonly Turn[]): Ruling {
  const last = turns.at(-1)!;
  const secret = table.secret ?? last.revealed ?? (last.outcome === "won" ? last.guess : undefined);
  const hint = "If the program's own rule is another number, set totalAttempts.";
  const attempts = audit({ total: table.attempts, noun: ["attempt", "attempts"], hint }, turns);
  const mishandled = turns.map((_, turn) => handlingFault(table, turns, turn, secret));
  // A guess that was wrongly refused or accepted puts the count out too, which is not a second fault.
  const first = mishandled.find((fault) => fault !== undefined);
  const miscounts = attempts.faults.filter(({ turn }) => turn < (first?.turn ?? Infinity));
  const faults = [paletteFault(table, turns), scoringFault(table, turns), first, ...miscounts];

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
  table: Table,
  turns: readonly Turn[],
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
    return { ...fault(rule, message), doubt: SPELLING };
  }
  if (outcome === "won" || (clue?.black !== guess.length && !isSameCode(guess, secret)))
    return undefined;
  const isLast = attemptsUsed(turns.slice(0, turn + 1)) === table.attempts;
  const rule = isLast ? LAST_ATTEMPT : hasRepeats(guess) ? RULE.repeatedPegs : BASIC_RULE;
  const message = `The guess ${showCode(guess)} is the secret, but does not win.`;
  return { ...fault(rule, message), isOverdue: outcome === undefined };
}

function paletteFault({ board }: Table, turns: readonly Turn[]): Fault | undefined {
  const { revealed } = turns.at(-1)!;
  if (revealed === undefined) return undefined;
  const stranger = revealed.find((peg) => !board.availablePegs.includes(peg));
  if (stranger === undefined && !(board.distinct && hasRepeats(revealed))) return undefined;
  return {
    rule: RULE.secret,
    turn: turns.length - 1,
    message:
      stranger === undefined
        ? "The secret repeats a peg, but its pegs should all differ."
        : `The secret holds ${stranger}, but the pegs are ${showCode(board.availablePegs)}.`,
    replies: [`At the end, the secret is shown as ${showCode(revealed)}.`],
  };
}
