import type { Random } from "turnwise";
import { range } from "turnwise/base";
import { AS_GOOD_AS_UNLIMITED, LAST_ATTEMPT } from "../../../check/dialogue/attempt-limit.js";
import { BASIC_RULE } from "../../../core/referee.js";
import { palette } from "../palette.js";
import type { Code, Peg } from "../values.js";
import { blacksOf, findFitting, fits } from "./fitting.js";
import { claimsIn } from "./scoring.js";
import { RULE, type MastermindTable } from "./table.js";
import { attemptsUsed, isSameCode, oddityOf, type MastermindTurn } from "./turn.js";

/** A game with more attempts than this is not played out. */
const LONGEST_GAME = 100;
const DRAWS = 30;

export interface Tactic {
  readonly rule: string;
  readonly aim: "win" | "lose" | "win-at-last";
  /** Whether the guesses that only probe have repeated pegs. */
  readonly repeatsPegs?: boolean;
  /** Spoils a legal guess, to be the second of the game. */
  readonly spoil?: (first: Code, table: MastermindTable, random: Random) => Code;
}

export const TACTICS: readonly Tactic[] = [
  { rule: BASIC_RULE, aim: "win" },
  { rule: LAST_ATTEMPT, aim: "lose" },
  { rule: RULE.repeatedPegs, aim: "win", repeatsPegs: true },
  { rule: LAST_ATTEMPT, aim: "win-at-last" },
  { rule: RULE.repeatedPegs, aim: "win-at-last", repeatsPegs: true },
  { rule: RULE.repeatedPegs, aim: "lose", repeatsPegs: true },
  { rule: RULE.secret, aim: "lose" },
  { rule: RULE.wrongLength, aim: "lose", spoil: (code) => code.slice(0, -1) },
  { rule: RULE.wrongLength, aim: "lose", spoil: (code) => [...code, code[0]!] },
  {
    rule: RULE.unknownPegs,
    aim: "lose",
    spoil: (code, { board }, random) =>
      code.with(random.int(code.length), strangerTo(board.availablePegs)),
  },
  { rule: RULE.distinct, aim: "lose", spoil: (code) => [...code.slice(0, -1), code[0]!] },
  { rule: RULE.repeatedGuesses, aim: "lose", spoil: (code) => code },
];

export function nextGuess(
  table: MastermindTable,
  { aim, repeatsPegs = false, spoil }: Tactic,
  turns: readonly MastermindTurn[],
  random: Random,
): Code | undefined {
  const { board, attempts, secret } = table;
  const used = attemptsUsed(turns);
  const isMishandled = turns.some(({ isLegal, isRefusal }) => isLegal && isRefusal);
  if (used >= Math.min(attempts, LONGEST_GAME) || isMishandled) return undefined;
  if (spoil && turns.length === 2) return spoil(turns[1]!.guess!, table, random);

  // After a clash the blacks alone may still lead to the secret, which shows what was misscored.
  const claims = claimsIn(turns);
  const likely =
    secret ?? findFitting(board, claims, random) ?? findFitting(board, blacksOf(claims), random);
  const isNew = (code: Code): boolean => oddityOf(table, turns, code) === undefined;
  const probes = aim === "win" ? 3 : attempts === Infinity ? AS_GOOD_AS_UNLIMITED : attempts;
  const goesForWin = used >= (aim === "lose" ? probes : Math.min(probes, attempts - 1));
  if (goesForWin && likely !== undefined && isNew(likely)) return likely;
  if (goesForWin && attempts === Infinity) return undefined;

  const cannotWin = (code: Code): boolean =>
    secret ? !isSameCode(code, secret) : claims.some((claim) => !fits(code, claim));
  const drawn = range(DRAWS)
    .map(() => probe(table, likely ?? [], repeatsPegs, random))
    .filter((code) => isNew(code) && code[0] !== board.neverFirst);
  return drawn.find(cannotWin) ?? drawn[0];
}

/** A guess that shares pegs with the likely secret, since only those can be scored wrongly. */
function probe(
  { board, options }: MastermindTable,
  likely: Code,
  repeatsPegs: boolean,
  random: Random,
): Code {
  const { length, availablePegs } = board;
  const near = random.shuffle(likely).slice(0, 1 + random.int(length));
  const pegs = [...new Set([...near, ...random.shuffle(availablePegs)])];
  if (options.distinct === true || (!repeatsPegs && pegs.length >= length))
    return random.shuffle(pegs.slice(0, length));
  // A surplus shows as whites, so each peg is kept from the place where it would be black.
  const pair = pegs.slice(0, 2);
  const elsewhere = (place: number): Peg[] => pair.filter((peg) => peg !== likely[place]);
  const isPointed = pair.length === 2 && random.int(4) > 0;
  return range(length).map((place) => random.pick(isPointed ? elsewhere(place) : pegs.slice(0, 3)));
}

/** Something of the pegs' own kind, so that only the palette can tell it from one. */
function strangerTo(pegs: readonly Peg[]): Peg {
  const kinds = pegs.every((peg) => /^\d+$/.test(peg)) ? ["9", "8", "7", "0"] : [];
  const names = pegs.some((peg) => peg.length > 1) ? palette(10).toReversed() : [];
  const taken = pegs.map((peg) => peg.toLowerCase());
  const stranger =
    [...kinds, ...names, "Z", "J", "?"].find((peg) => !taken.includes(peg.toLowerCase())) ?? "%";
  return pegs.join() === taken.join() ? stranger.toLowerCase() : stranger;
}
