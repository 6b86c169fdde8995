import { BASIC_RULE, type Fault } from "../../../core/referee.js";
import { hasRepeats } from "../score.js";
import type { Code } from "../values.js";
import { blacksOf, type Clue, clueFor, fewestClashing, findFitting, fits } from "./fitting.js";
import { type Board, RULE, type MastermindTable } from "./table.js";
import { isSameCode, showCode, showScore, type MastermindTurn } from "./turn.js";

export const PLANTING = {
  question: "Does the program take the secret that the dialogue gives it?",
  isAboutDeal: true,
};

/** A clue, with the reply that gave it. */
interface Claim extends Clue {
  readonly turn: number;
  readonly says: string;
}

/** The scores so far. A win is a score too: all black. */
export function claimsIn(turns: readonly MastermindTurn[]): Claim[] {
  return turns.flatMap(({ guess, isLegal, clue, outcome, says }, turn): Claim[] => {
    if (!isLegal || guess === undefined) return [];
    const scored = clue ? [{ ...clue, turn, says }] : [];
    return outcome === "won" ? [...scored, { guess, black: guess.length, turn, says }] : scored;
  });
}

/** The fewest scores, with the win or the secret shown, that cannot all be true. */
export function scoringFault(
  table: MastermindTable,
  turns: readonly MastermindTurn[],
): Fault | undefined {
  const claims = claimsIn(turns);
  const turn = turns.length - 1;
  const { revealed, outcome, guess, isLegal, says } = turns[turn]!;
  const shown = revealed && {
    turn,
    says: `At the end, the secret is shown as ${showCode(revealed)}.`,
  };

  if (table.secret !== undefined) {
    if (shown && !isSameCode(table.secret, revealed)) {
      const message = `The secret is ${showCode(table.secret)}, but another is shown.`;
      return { rule: RULE.secret, turn, message, replies: [shown.says], doubt: PLANTING };
    }
    return misscored(table.secret, claims);
  }

  const isLegalSecret = (code: Code): boolean => flawInSecret(table.board, code) === undefined;
  // That it is no legal secret is a fault of its own, and the scores may still be right for it.
  if (shown && !isLegalSecret(revealed)) return misscored(revealed, claims, shown);

  if (findFitting(table.board, claims) !== undefined) {
    const fault = shown && misscored(revealed, claims, shown);
    // The scores agree among themselves, so the secret shown is to blame, unless they clash elsewhere.
    return fault && { ...fault, rule: RULE.secret, unless: [BASIC_RULE, RULE.repeatedPegs] };
  }
  if (shown) return misscored(revealed, claims, shown);
  if (outcome === "won" && isLegal && isLegalSecret(guess!))
    return misscored(guess!, claims, { turn, says });
  return clash(table.board, claims);
}

/** Why a code cannot be the secret, if it cannot. */
export function flawInSecret(
  { availablePegs, distinct, neverFirst }: Board,
  code: Code,
): string | undefined {
  const stranger = code.find((peg) => !availablePegs.includes(peg));
  if (stranger !== undefined)
    return `The secret holds ${stranger}, but the pegs are ${showCode(availablePegs)}.`;
  if (distinct && hasRepeats(code))
    return "The secret repeats a peg, but its pegs should all differ.";
  return code[0] === neverFirst
    ? `The secret begins with ${neverFirst}, but no code may.`
    : undefined;
}

/** The plainest claim that is wrong for a secret. `source` is the reply that gave the secret away. */
function misscored(
  secret: Code,
  claims: readonly Claim[],
  source?: Pick<Claim, "turn" | "says">,
): Fault | undefined {
  const wrong = claims.filter((claim) => !fits(secret, claim));
  const claim = wrong.find(({ guess }) => !sharesARepeat(secret, guess)) ?? wrong[0];
  if (claim === undefined) return undefined;
  const { black, white, total } = clueFor(secret, claim.guess);
  const right = showScore(claim.total === undefined ? { black, white } : { black, total });
  return {
    ...blame(sharesARepeat(secret, claim.guess)),
    turn: source?.turn ?? claim.turn,
    message: `Against the secret ${showCode(secret)}, the guess ${showCode(claim.guess)} should score ${right}.`,
    replies: [...new Set([claim.says, source?.says ?? claim.says])],
  };
}

function clash(board: Board, claims: readonly Claim[]): Fault {
  const fewest = fewestClashing(board, claims);
  const replies = [...new Set(fewest.map(({ says }) => says))];
  const first = board.neverFirst === undefined ? "" : ` (${board.neverFirst} not first)`;
  const secrets = `${board.length}${board.distinct ? " different" : ""} pegs out of ${showCode(board.availablePegs)}${first}`;
  // Repeats lead whites astray, but not blacks: if those clash too, something plainer is wrong.
  const mayRepeat = !board.distinct || fewest.some(({ guess }) => hasRepeats(guess));
  return {
    ...blame(mayRepeat && findFitting(board, blacksOf(claims)) !== undefined),
    turn: fewest.at(-1)!.turn,
    message: `No secret of ${secrets} gives ${replies.length === 1 ? "this reply" : "these replies"}.`,
    replies,
    hint: "Either a guess is scored wrongly, or the secret is not one of those.",
  };
}

/** A repeated peg can only be counted too often if the other code has it too. */
function sharesARepeat(secret: Code, guess: Code): boolean {
  const within = (code: Code, other: Code): Code => code.filter((peg) => other.includes(peg));
  return hasRepeats(within(secret, guess)) || hasRepeats(within(guess, secret));
}

function blame(repeatsMatter: boolean): Pick<Fault, "rule" | "unless"> {
  return repeatsMatter ? { rule: RULE.repeatedPegs, unless: [BASIC_RULE] } : { rule: BASIC_RULE };
}
