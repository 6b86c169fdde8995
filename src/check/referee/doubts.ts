// The ways in which a wrong dialogue would look like a wrong program.
import { ignoring, type Turn } from "./fits.js";
import { fieldFor } from "./referee.js";
import type { RefereedGame } from "./refereed-game.js";
import { REFUSAL } from "./rulebook.js";
import { fitsFor } from "./search.js";

const PATTERNS = "and do the patterns capture just what they should?";

/** How a wrong dialogue would cause a fault too. A game without a fault rules that out. */
export interface Doubt {
  readonly question: string;
  readonly isAboutDeal?: boolean;
}

export function doubtAbout(
  { referee, turns, search, clashes }: RefereedGame,
  subject: string,
  turn: number,
  hasOwnRule: boolean,
): Doubt | undefined {
  const { hooks, trials, isHidden, canSearch } = referee;
  if (subject === REFUSAL) {
    const question = `Does the dialogue spell a ${hooks.noun ?? "move"} as the program wants it?`;
    // After an earlier fault the program's position may differ, and the move be illegal there.
    return turns[turn]!.isRefusal && turn <= clashes[0]!.turn ? { question } : undefined;
  }
  const fitsAnother = (): boolean => fitsFor(referee, turns, {})?.length !== 0;
  if (isHidden && search.planted && (!canSearch || fitsAnother())) {
    const [name = "secret"] = trials.secretFields ?? [];
    const question = `Does the program take the ${name} that it is given, ${PATTERNS}`;
    return { question, isAboutDeal: true };
  }
  if (turn === 0 && !hasOwnRule) {
    const question = `Are the options and the seats the program's own, ${PATTERNS}`;
    return { question, isAboutDeal: true };
  }
  const field = fieldFor(referee, subject);
  if (turn !== 1 || !field?.values || field.isAnswer) return undefined;
  const seats = referee.isProgram.includes(true) ? " Are the seats in the right order?" : "";
  return {
    question: `Does the spelling number the places, and write the cells, as the program does?${seats}`,
  };
}

/** Whether the turns up to this one would fit without what the dialogue only assumed. */
export function restsOnAssumption({ referee, turns, search }: RefereedGame, last: number): boolean {
  const upTo = turns.slice(0, last + 1);
  if (upTo.every(({ assumed }) => assumed.length === 0)) return false;
  // A name with no text of its own may have been read out of an assumed one.
  const asSeen = (turn: Turn): Turn[] => {
    const derived = Object.keys(turn.shown).filter((name) => turn.texts[name] === undefined);
    return turn.assumed.length > 0 ? ignoring([turn], [...turn.assumed, ...derived]) : [turn];
  };
  return fitsFor(referee, upTo.flatMap(asSeen), search)?.length !== 0;
}
