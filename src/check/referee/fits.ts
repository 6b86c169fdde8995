// The heart of the referee: the matches that fit all that a program has shown.
import { fingerprint } from "../../base/json.js";
import { uniqueBy } from "../../base/sequences.js";
import { possibilities, TooManyOutcomes } from "../../bots/chance.js";
import type { Moment, ShownTurn } from "../../core/capabilities/referee.js";
import type { Rejection } from "../../core/rejection.js";
import { groupsAt } from "./groups.js";
import type { Referee } from "./referee.js";
import {
  after,
  type Deal,
  ENDING,
  listedAt,
  moverAt,
  NONSENSE,
  type Options,
  playerIn,
  REFUSAL,
  startOf,
} from "./rulebook.js";

/** The most matches that chance and a program's own moves may add up to. */
const MOST_FITS = 5000;
/** All bits set. */
export const ANY_HABIT = -1;

type Played = ReturnType<typeof after>;

export interface Turn extends ShownTurn {
  /** The lines that were typed for the move. */
  readonly typed: string;
  /** The names whose values the dialogue assumed. */
  readonly assumed: readonly string[];
  /** The options that an opening gives. */
  readonly announced?: Options;
  /** Set to have any ending fit, or any refusal. */
  readonly ignores?: readonly string[];
}

/** One way that a match can have gone, up to the end of a reply. */
export interface Fit {
  readonly deal: Deal;
  readonly earlier?: Fit;
  /** The position after the typed move, and after each move of the program's own. */
  readonly moments: readonly Moment[];
  readonly rejection?: Rejection;
  /** For each name, as bits, which of its field's expected values the program has kept to. */
  readonly habits: Readonly<Record<string, number>>;
}

/** The matches that fit these turns. It throws `TooManyOutcomes` if they grow past the limit. */
export function fitting(referee: Referee, deals: readonly Deal[], turns: readonly Turn[]): Fit[] {
  const [opening, ...rest] = turns;
  const starts = deals.flatMap((deal) => {
    const fit = { deal, moments: [startOf(referee, deal)], habits: {} };
    return withOwnMoves(referee, fit).flatMap((each) => checked(referee, each, opening!) ?? []);
  });
  return rest.reduce((fits, turn) => advance(referee, fits, turn), starts);
}

/** Plays a turn's move in each match, and keeps those that give its reply. */
export function advance(referee: Referee, fits: readonly Fit[], turn: Turn): Fit[] {
  const next: Fit[] = [];
  for (const earlier of fits) {
    for (const fit of successorsOf(referee, earlier, turn)) {
      const kept = checked(referee, fit, turn);
      if (kept && next.push(kept) > fits.length + 4 * MOST_FITS) throw new TooManyOutcomes();
    }
  }
  if (next.length <= fits.length) return next;
  const keyOf = ({ deal, moments, habits }: Fit): string =>
    fingerprint([deal.rotation, habits, moments.at(-1)!.state]);
  const distinct = uniqueBy(next, keyOf);
  if (distinct.length > Math.max(fits.length, MOST_FITS)) throw new TooManyOutcomes();
  return distinct;
}

export function successorsOf(referee: Referee, earlier: Fit, { move, isRefusal }: Turn): Fit[] {
  const { deal, habits } = earlier;
  const last = earlier.moments.at(-1)!;
  if (last.status.outcomes) return [];
  const played = (isRefusal && excuseFor(referee, last.state, move)) || move;
  return resultsOf(referee, deal, last, played).flatMap((next) => {
    if (next.ok) return withOwnMoves(referee, { deal, earlier, moments: [next.value], habits });
    const unchanged = { ...last, move: undefined, before: undefined };
    return { deal, earlier, moments: [unchanged], rejection: next.error, habits };
  });
}

/** What a move comes to, for each way that chance can fall. */
function resultsOf(book: Referee, deal: Deal, from: Moment, move: unknown): Played[] {
  const ways = possibilities((random) => after(book, deal, from, move, random), MOST_FITS);
  return Array.from(ways, ({ value }) => value);
}

/** The move that a legal one counts as, if the program may refuse it. */
export function excuseFor({ hooks, terms }: Referee, state: unknown, move: unknown): unknown {
  return move === NONSENSE ? undefined : hooks.ifRefused?.(state, move, terms);
}

/** Every way that the program can play on, until a person is to move or the match is over. */
function withOwnMoves(referee: Referee, first: Fit): Fit[] {
  const { deal } = first;
  const isDue = ({ moments }: Fit): boolean =>
    moverAt(referee, deal, moments.at(-1)!.status)?.isProgram === true;
  if (!isDue(first)) return [first];
  const reached = new Map([["", first]]);
  for (const fit of reached.values()) {
    const last = fit.moments.at(-1)!;
    for (const move of isDue(fit) ? listedAt(referee, deal, last) : []) {
      for (const next of resultsOf(referee, deal, last, move)) {
        const key = next.ok && fingerprint([move, next.value.state]);
        if (key && !reached.has(key))
          reached.set(key, { ...fit, moments: [...fit.moments, next.value] });
      }
    }
    if (reached.size > MOST_FITS) throw new TooManyOutcomes();
  }
  return [...reached.values()].filter((fit) => !isDue(fit));
}

/** The match, with the habits that it now implies, unless the reply parts from it. */
function checked(referee: Referee, fit: Fit, turn: Turn): Fit | undefined {
  const habits = { ...fit.habits };
  return mismatches(referee, fit, turn, habits).next().done ? { ...fit, habits } : undefined;
}

/** All that a reply has wrong, if the match went this way. It narrows `habits` as it goes. */
export function* mismatches(
  referee: Referee,
  fit: Fit,
  turn: Turn,
  habits: Record<string, number> = { ...fit.earlier?.habits },
): Generator<string> {
  if (!turn.ignores?.includes(REFUSAL) && isMishandled(referee, fit, turn)) yield REFUSAL;
  if (!turn.ignores?.includes(ENDING) && !isEndingRight(referee, fit, turn)) yield ENDING;
  // A reply may show the position from before the program's own move, whatever the others have shown.
  const isRegular = fit.moments.length === 1;
  for (const field of referee.captured) {
    const shown = turn.shown[field.name];
    if (shown === undefined) continue;
    const allowed = (isRegular ? habits[field.name] : undefined) ?? ANY_HABIT;
    const kept = field.expected(fit).reduce<number>((bits, right, habit) => {
      const agrees = right === undefined || field.agrees(right, shown);
      return agrees ? bits | (allowed & (1 << habit)) : bits;
    }, 0);
    if (kept === 0) yield field.name;
    else if (isRegular) habits[field.name] = kept;
  }
}

/** Whether a legal move is refused, or an illegal one is answered like a legal one. */
function isMishandled(referee: Referee, { earlier, moments, rejection }: Fit, turn: Turn): boolean {
  const { move, isRefusal, shown, assumed } = turn;
  if (earlier === undefined || isRefusal === (rejection !== undefined)) return false;
  if (rejection) {
    const isAnswered = referee.captured.some(
      ({ name, isAnswer }) => isAnswer && shown[name] !== undefined && !assumed.includes(name),
    );
    return referee.knowsRefusals && isAnswered;
  }
  const { state } = earlier.moments.at(-1)!;
  // A move that changes nothing may be refused, and an illegal one that has a cost still is.
  return (
    excuseFor(referee, state, move) === undefined &&
    !groupsAt(referee.groups, state, move).some(({ isIllegal }) => isIllegal) &&
    fingerprint(state) !== fingerprint(moments[0]!.state)
  );
}

function isEndingRight(referee: Referee, { deal, moments }: Fit, { ending, texts }: Turn): boolean {
  const { outcomes } = moments.at(-1)!.status;
  if (outcomes === undefined || ending === undefined) return outcomes === ending;
  if (ending === "drawn") return outcomes.every((outcome) => outcome === "draw");
  // Unless a player is named, "won" and "lost" speak of a person.
  const isNamed = (texts.winner ?? texts.loser) !== undefined && outcomes.length > 1;
  return outcomes.some(
    (outcome, seat) =>
      outcome === ending && (isNamed || !referee.isProgram[playerIn(seat, referee, deal)]),
  );
}

/** The turns without what they show of these subjects, from one turn on. */
export function ignoring(
  turns: readonly Turn[],
  subjects: readonly string[],
  from: number = 0,
): Turn[] {
  const blank = Object.fromEntries(subjects.map((subject) => [subject, undefined]));
  return turns.map((turn, index) => {
    if (index < from) return turn;
    const ignores =
      index === turns.length - 1 ? [...(turn.ignores ?? []), ...subjects] : turn.ignores;
    return { ...turn, shown: { ...turn.shown, ...blank }, ignores };
  });
}

/** A match's fit for each turn, from the opening on. */
export function pathOf(fit: Fit): Fit[] {
  return fit.earlier ? [...pathOf(fit.earlier), fit] : [fit];
}
