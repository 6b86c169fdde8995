import { unlessThrown } from "../../base/result.js";
import { TooManyOutcomes } from "../../bots/chance.js";
import { SECRET } from "../../programs/dialogue/reading.js";
import { advance, excuseFor, type Fit, ignoring, type Turn } from "./fits.js";
import { fieldFor, type Referee } from "./referee.js";
import { ENDING, type Options, REFUSAL } from "./rulebook.js";
import { fitsFor, type Search } from "./search.js";

/** A reply that no match fitted, and what had to be ignored for some to fit again. */
export interface Clash {
  readonly turn: number;
  readonly subjects: readonly string[];
  /** What else could have been ignored in their place. */
  readonly rivals: readonly string[];
  /** Why the secret that the program showed is not one, if that is the cause. */
  readonly flaw?: string;
}

/**
 * One game with a program. It keeps the matches that fit the replies so far. When none is left it
 * notes a clash, and goes on without what was wrong, so that the other rules are still seen.
 */
export class RefereedGame {
  readonly referee: Referee;
  readonly search: Search;
  readonly turns: Turn[] = [];
  readonly clashes: Clash[] = [];
  fits: readonly Fit[] = [];
  /** The turns without what is ignored. */
  #heeded: Turn[] = [];
  #ignored: string[] = [];
  /** The likely secrets that those turns rule out. */
  readonly #refuted = new Set<Options>();

  constructor(referee: Referee, search: Search) {
    this.referee = referee;
    this.search = search;
  }

  /** Whether the program keeps a secret of its own choosing, so that any earlier reply may be the wrong one. */
  get isGuessing(): boolean {
    return this.referee.isHidden && this.search.planted === undefined;
  }

  /** Whether more moves would still mean something. */
  get goesOn(): boolean {
    const isDerailed = this.referee.isProgram.includes(true)
      ? this.#ignored.length > 0
      : this.#ignored.some(isFatal);
    return !isDerailed && this.fits.some(({ moments }) => moments.at(-1)!.status.toMove);
  }

  /** The moves that the program took for other ones and refused, such as words that are not in its list. */
  get unknownMoves(): unknown[] {
    const last = this.fits[0]?.moments.at(-1);
    const refused = this.turns.filter(({ isRefusal }) => isRefusal).map(({ move }) => move);
    return refused.filter(
      (move) => last && (excuseFor(this.referee, last.state, move) ?? move) !== move,
    );
  }

  /** Whether the game could be over after this turn, whatever it says of that. */
  mayEndWith(turn: Turn): boolean {
    const fits = this.#fitsAfter(
      ignoring([...this.#heeded, turn], [...this.#ignored, ENDING], this.turns.length),
    );
    return fits?.some(({ moments }) => moments.at(-1)!.status.outcomes) ?? true;
  }

  /** Takes in the next turn. It gives false if there are too many matches to follow. */
  hear(turn: Turn): boolean {
    const index = this.turns.length;
    const turns = ignoring([...this.#heeded, turn], this.#ignored, index);
    let flaw: string | undefined;
    const fits = this.#fitsAfter(turns, {
      refuted: this.#refuted,
      onFlaw: (message) => (flaw = turn.ending && message),
    });
    if (fits === undefined) return false;
    this.turns.push(turn);
    if (fits.length > 0) {
      [this.fits, this.#heeded] = [fits, turns];
      return true;
    }

    this.#refuted.clear();
    const from = this.isGuessing ? 0 : index;
    const without = (subjects: string[]): Fit[] =>
      this.#fitsAfter(ignoring(turns, subjects, from), {}, from < index) ?? [];
    const helps = (subjects: string[]): boolean => without(subjects).length > 0;
    const isBelieved =
      turn.shown[SECRET] !== undefined && this.referee.hooks.believesSecret?.(this.turns);
    const cures = this.#curesFor(turn, isBelieved ? SECRET : undefined);
    const [subjects = [], ...others] = cures.slice(Math.max(0, cures.findIndex(helps)));
    // A secret that is believed clashes only because some reply was wrong, whichever that was.
    const rivals =
      isBelieved && subjects.includes(SECRET)
        ? cures
        : others.filter((each) => this.isGuessing && each.length === 1 && helps(each));
    this.clashes.push({ turn: index, subjects, rivals: rivals.flat(), flaw });
    [this.fits, this.#heeded] = [without(subjects), ignoring(turns, subjects, from)];
    this.#ignored.push(...subjects);
    return true;
  }

  /** What to try ignoring, the least and the likeliest first. `believed` is the last capture to doubt. */
  #curesFor({ ending, isRefusal }: Turn, believed?: string): string[][] {
    const seen = this.isGuessing ? this.turns : this.turns.slice(-1);
    const isSeen = (name: string): boolean =>
      !this.#ignored.includes(name) && seen.some(({ shown }) => shown[name] !== undefined);
    const { captured } = this.referee;
    // Another move of the program's own would explain a wrong winner too.
    const facts = [...captured.filter(({ isPlayer }) => isPlayer), ...captured.toReversed()]
      .map(({ name }) => name)
      .filter((name, index, all) => all.indexOf(name) === index && isSeen(name))
      .toSorted((a, b) => Number(a === believed) - Number(b === believed));
    // A win by a guess that the earlier scores rule out shows that one of them was wrong.
    const singles = this.isGuessing && ending === "won" ? [...facts, ENDING] : [ENDING, ...facts];
    // An illegal move that is answered like a legal one may be counted like one too.
    const counts = facts.filter((name) => !fieldFor(this.referee, name)!.isAnswer);
    const taken = counts.length < facts.length ? [[REFUSAL, ...counts]] : [];
    const all = isRefusal ? [] : [...taken, facts, [ENDING, ...facts]];
    return [
      ...[REFUSAL, ...singles].map((subject) => [subject]),
      ...all,
      [REFUSAL, ENDING, ...facts],
    ];
  }

  #fitsAfter(
    turns: readonly Turn[],
    more: Search = {},
    isAfresh: boolean = false,
  ): Fit[] | undefined {
    const { referee, search } = this;
    const isSample = this.isGuessing && referee.hooks.secrets !== undefined;
    const likely = [
      ...this.fits.slice(0, 1).map(({ deal }) => deal.options),
      ...(search.likely ?? []),
    ];
    return isAfresh || isSample || turns.length === 1
      ? fitsFor(referee, turns, { ...search, ...more, likely })
      : unlessThrown(TooManyOutcomes, () => advance(referee, this.fits, turns.at(-1)!));
  }
}

function isFatal(subject: string): boolean {
  return subject === ENDING || subject === REFUSAL;
}
