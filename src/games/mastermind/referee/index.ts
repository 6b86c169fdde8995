import { err, ok, type Random, type Result, seededRandom } from "turnwise";
import { grouped, range } from "turnwise/base";
import { LAST_ATTEMPT } from "../../../check/dialogue/attempt-limit.js";
import {
  BASIC_RULE,
  numberedWords,
  type Objection,
  type Referee,
  type Refereeing,
  type Scenario,
} from "../../../core/referee.js";
import { deal, drawCode } from "../options.js";
import type { MastermindTypes } from "../rules.js";
import { hasRepeats } from "../score.js";
import type { Code } from "../values.js";
import { judge } from "./judge.js";
import {
  type Board,
  type MastermindTerms,
  options,
  RULE,
  spelling,
  type MastermindTable,
} from "./table.js";
import { nextGuess, type Tactic, TACTICS } from "./tactics.js";
import { attemptsUsed, oddityOf, readTurn, SCORE_PARTS, type MastermindTurn } from "./turn.js";

type Move = MastermindTypes["move"];

/** The most secrets among which to look for one that fits. */
const MOST_CODES = 1e7;

export const refereeing: Refereeing<Move> = {
  options,
  spelling,
  captures: [...SCORE_PARTS, "marks", "left", "attempt", "secret"],
  appoint,
};

function appoint(terms: MastermindTerms): Result<Referee<Move>, Objection> {
  const { availablePegs, totalAttempts, secret } = terms.options;
  const attempts = totalAttempts === "unlimited" ? Infinity : totalAttempts;
  const distinct = terms.options.distinct !== false;
  const chosen = {
    ...terms.options,
    distinct,
    totalAttempts: attempts === Infinity ? 1 : attempts,
  };
  const dealt = deal(chosen, seededRandom(0));
  if (!dealt.ok) return err({ key: "options", message: dealt.error.message });

  const neverFirst = terms.options.leadingZero ? undefined : "0";
  if (availablePegs.every((peg) => peg === neverFirst) || (secret && secret[0] === neverFirst))
    return err({ key: "options", message: "With leadingZero false, a code cannot begin with 0." });

  const board = { length: dealt.value.length, availablePegs, distinct, neverFirst };
  const table: MastermindTable = { ...terms, board, attempts, secret };
  const isBlind = secret === undefined && !terms.used.has("secret");
  const objection = objectionTo(table, isBlind);
  if (objection !== undefined) return err(objection);

  const rules = rulesAt(table);
  const names = [BASIC_RULE, ...rules.map(({ name }) => name)];
  return ok({
    rules,
    moveWords: ["guess", ...range(board.length).map((place) => `peg${place + 1}`)],
    leftOut: leftOutAt(table),
    plans: TACTICS.filter(({ rule }) => names.includes(rule)).map((tactic) => ({
      rule: tactic.rule,
      deal(random) {
        // Repeats in the secret are for the games that are about them.
        const isPlain = !tactic.repeatsPegs && board.length <= availablePegs.length;
        const pool = { ...board, distinct: distinct || isPlain };
        const planted = isBlind ? undefined : (secret ?? drawSecret(pool, random));
        return roundAt({ ...table, secret: planted }, tactic, random);
      },
    })),
  });
}

function drawSecret(board: Board, random: Random): Code {
  for (;;) {
    const code = drawCode(board, board.length, random);
    if (code[0] !== board.neverFirst) return code;
  }
}

function objectionTo(
  { board, captured, spelling: marks }: MastermindTable,
  isBlind: boolean,
): Objection | undefined {
  if (!["black", "marks"].some((name) => captured.has(name)))
    return { key: "read", message: "A pattern must capture the score: black and white, or marks." };
  if (captured.has("marks") && marks.black === undefined)
    return { key: "spelling", message: "To count marks, spelling must give black, and white." };
  if (!isBlind || board.availablePegs.length ** board.length <= MOST_CODES) return undefined;
  const message = `With over ${grouped(MOST_CODES)} codes, the secret must be planted with {secret}.`;
  return { key: "options", message };
}

function rulesAt({
  options: { distinct, malformed, repeats },
  used,
}: MastermindTable): Referee["rules"] {
  const cost = malformed === "costs" ? "costs an attempt" : "is refused, at no cost";
  const refusal = (name: string, what: string): Referee["rules"][number] => ({
    name,
    summary: `a guess ${what} ${cost}`,
    optional: malformed === undefined,
  });
  return [
    distinct === true
      ? refusal(RULE.distinct, "with a repeated peg")
      : { name: RULE.repeatedPegs, summary: "repeated pegs are scored once each" },
    { name: LAST_ATTEMPT, summary: "the last attempt wins or loses, and no earlier one loses" },
    { name: RULE.secret, summary: "the secret shown at the end is legal, and fits the scores" },
    // Where each peg has a place of its own in the move, no other length can be typed.
    ...(used.has("guess") ? [refusal(RULE.wrongLength, "that is too short or too long")] : []),
    refusal(RULE.unknownPegs, "with a peg that is not in play"),
    {
      name: RULE.repeatedGuesses,
      summary: `a guess that was made before costs ${repeats === "free" ? "nothing" : "an attempt"}`,
      optional: repeats === undefined,
    },
  ];
}

function leftOutAt({ captured, spelling: marks, attempts }: MastermindTable): string[] {
  const reads = (...names: string[]): boolean => names.some((name) => captured.has(name));
  return [
    reads("white", "total") || marks.white ? [] : "White pegs: no pattern captures them.",
    reads("left", "attempt") || attempts === Infinity
      ? []
      : "The count of attempts on the screen: no pattern captures left or attempt.",
    reads("secret") ? [] : "The secret shown at the end: no pattern captures it.",
  ].flat();
}

function roundAt(
  table: MastermindTable,
  tactic: Tactic,
  random: Random,
): Scenario<Move, MastermindTurn> {
  const { board, secret, attempts } = table;
  const { separator } = table.spelling;
  return {
    options: { ...table.options, secret },
    isBlind: secret === undefined,
    words: {
      secret: secret?.join(separator) ?? "",
      length: String(board.length),
      pegs: board.availablePegs.join(separator),
      colours: String(board.availablePegs.length),
      attempts: String(table.options.totalAttempts),
    },
    next(turns) {
      const guess = nextGuess(table, tactic, turns, random);
      return guess && { guess };
    },
    spell: ({ guess }) => ({ guess: guess.join(separator), ...numberedWords("peg", guess) }),
    ruleOf(turns, { guess }) {
      const plain = hasRepeats(guess) ? RULE.repeatedPegs : BASIC_RULE;
      const isLast = attemptsUsed(turns) + 1 === attempts;
      return oddityOf(table, turns, guess) ?? (isLast ? LAST_ATTEMPT : plain);
    },
    read: (turns, move, reply) => readTurn(table, turns, move?.guess, reply),
    judge: (turns) => judge(table, turns),
  };
}
