// A program may have any of millions of codes, so the referee is offered those that might fit its replies.
import type { SecretSearch, Shown } from "turnwise";
import { range } from "turnwise/base";
import { mayLead, secretsOf } from "./house-rules.js";
import { decide } from "./model/decide.js";
import { start, type StartedGame } from "./model/state.js";
import type { Code } from "./model/values.js";
import type { MastermindTypes } from "./rules.js";
import { hasRepeats, score } from "./score.js";

/** The most secrets among which to look for one that fits. */
const MOST_CODES = 1e7;

/** Each group of illegal guesses asks about the same guess in turn. */
let asked: { game: StartedGame; guess: Code; fault: string | undefined } | undefined;

/** The code with which the rules refuse a guess, or would if that cost nothing. */
export function faultIn(game: StartedGame, guess: Code): string | undefined {
  if (asked?.game !== game || asked.guess !== guess) {
    const decision = decide(game.malformed ? { ...game, malformed: undefined } : game, guess);
    asked = { game, guess, fault: decision.ok ? undefined : decision.error.code };
  }
  return asked.fault;
}

/** The code that the program showed, or else the one that won, and then any that may fit. */
export function* secretsFor(search: SecretSearch<MastermindTypes>): Iterable<Code> {
  const { turns, setup } = search;
  const last = turns.at(-1)!;
  if (last.shown.secret !== undefined) return yield [last.shown.secret].flat().map(String);
  if (last.ending === "won" && last.move) yield last.move.guess;
  if (setup.availablePegs.length ** setup.length <= MOST_CODES) yield* codesFor(search);
}

/** Codes that may fit the scores. One more peg adds at most one to a count, which rules most beginnings out. */
function* codesFor({ turns, setup, random }: SecretSearch<MastermindTypes>): Iterable<Code> {
  const orders = range(setup.length).map(() => random.shuffle(setup.availablePegs));
  // A program may score an illegal guess as it likes.
  const clues = turns.flatMap(({ move, shown: { black, white, total } }) => {
    const both = black === undefined || white === undefined ? total : Number(black) + Number(white);
    return move && !faultIn(start(setup, ""), move.guess) ? { guess: move.guess, black, both } : [];
  });

  function* complete(code: Code): Iterable<Code> {
    const canReach = (have: number, wanted: Shown = have): boolean =>
      have <= Number(wanted) && Number(wanted) <= have + setup.length - code.length;
    const isAlive = clues.every(({ guess, black, both }) => {
      const pegs = score(code, guess);
      return canReach(pegs.length, both) && canReach(pegs.lastIndexOf("BLACK") + 1, black);
    });
    if (!isAlive || !mayLead(setup, code[0]) || (secretsOf(setup).distinct && hasRepeats(code)))
      return;
    if (code.length === setup.length) yield code;
    else for (const peg of orders[code.length]!) yield* complete([...code, peg]);
  }
  yield* complete([]);
}
