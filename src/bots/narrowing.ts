import type { Random } from "../base/random.js";
import { unlessThrown } from "../base/result.js";
import { map, range } from "../base/sequences.js";
import type { TimeLeft } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import { loneScore, payoffsOf } from "../core/match/scores.js";
import { possibilities, type Possibility, TooManyOutcomes } from "./chance.js";
import { shortDigest } from "./digest.js";
import { listedMoves, samplerOf, stateAfter } from "./moves.js";
import { isForOne, noChance, Unsuited } from "./unsuited.js";

/** Each candidate costs a call of `sample`, which may go through a whole dictionary. */
const [MOST_LISTED, DRAWN] = [1300, 250];
/** The winning guess may stand far down the list. */
const MOST_GUESSES = 100_000;
/** How many candidates, and how many moves, are tried to see whether this is a guessing game. */
const [PROBED_CANDIDATES, PROBED_MOVES] = [4, 10];
/** Where no move wins at once, a tree search does better with fewer candidates than this. */
const FEW = 50;
/** Moves are weighed in rounds. Each keeps a part of them, and has that many times more candidates. */
const [FIRST_CANDIDATES, KEPT, ROUNDS] = [32, 4, 4];
/** In guesses: what halving the candidates is worth, and what a loss costs. */
const [PER_HALVING, PER_LOSS] = [0.5, 100];

/** What a move does to the candidates. */
export interface Split {
  readonly move: unknown;
  /** The chances that it wins at once, and that it loses. */
  readonly wins: number;
  readonly loses: number;
  /** How many candidates it leaves, on average. */
  readonly left: number;
  /** Roughly how many more guesses it will take. */
  readonly cost: number;
}

/** The states that fit a view, and the move that narrows them most. */
export interface Narrowing {
  readonly candidates: number;
  /** Whether those are all that fit, and not a sample. */
  readonly isAll: boolean;
  readonly best: Split;
  readonly splitBy: (move: unknown) => Split;
}

export interface NarrowingSettings {
  readonly random: Random;
  /** About how many moves to try. */
  readonly work: number;
  readonly timeLeft: TimeLeft;
}

type Candidate = Possibility<unknown>;

/** Plays a guessing game: one seat, a secret, and no other chance. It is `undefined` for any other game. */
export function narrow(
  game: Game,
  view: unknown,
  { random, work, timeLeft }: NarrowingSettings,
): Narrowing | undefined {
  function after(state: unknown, move: unknown): unknown {
    const next = stateAfter(game, state, 0, move, noChance);
    const status = game.status(next);
    if (!isForOne(status) || loneScore(status) !== undefined) throw new Unsuited();
    return next;
  }

  function split(move: unknown, candidates: readonly Candidate[]): Split {
    const parts = new Map<number, { weight: number; size: number }>();
    let [total, wins, loses, left, cost] = [0, 0, 0, 0, 0];
    for (const { value, probability } of candidates) {
      const next = after(value, move);
      const { outcomes } = game.status(next);
      total += probability;
      if (outcomes) {
        const payoff = payoffsOf({ outcomes })[0]!;
        if (payoff === 1) wins += probability;
        if (payoff === 0) loses += probability;
        cost += probability * (1 - payoff) * PER_LOSS;
        continue;
      }
      const reply = shortDigest(game.view(next, 0));
      const { weight = 0, size = 0 } = parts.get(reply) ?? {};
      parts.set(reply, { weight: weight + probability, size: size + 1 });
    }
    for (const { weight, size } of parts.values()) {
      left += weight * size;
      cost += weight * (1 + PER_HALVING * Math.log2(size));
    }
    return {
      move,
      wins: wins / total,
      loses: loses / total,
      left: left / total,
      cost: cost / total,
    };
  }

  /** Successive halving: where there are too many, every move meets a few candidates, and only the best meet them all. */
  function shortlist(moves: readonly unknown[], candidates: readonly Candidate[]): unknown[] {
    const areFew = moves.length * candidates.length <= work / ROUNDS;
    let size = areFew ? candidates.length : Math.min(FIRST_CANDIDATES, candidates.length);
    let kept = random.shuffle(moves).slice(0, Math.ceil(work / ROUNDS / size));
    for (; size < candidates.length; size *= KEPT) {
      const some = candidates.slice(0, size);
      kept = ranked(kept, some)
        .slice(0, Math.ceil(kept.length / KEPT))
        .map(({ move }) => move);
    }
    return kept;
  }

  function ranked(moves: readonly unknown[], candidates: readonly Candidate[]): Split[] {
    const splits: Split[] = [];
    for (const move of moves) {
      splits.push(split(move, candidates));
      if (timeLeft() <= 0) break;
    }
    return splits.toSorted((one, other) => one.cost - other.cost);
  }

  /** If each of a few candidates has a move of its own that wins at once, those moves. */
  function guessesFor(candidates: readonly Candidate[], moves: readonly unknown[]): unknown[] {
    const reserve = timeLeft() / 2;
    const places = new Set<number>();
    for (const { value } of candidates.slice(0, PROBED_CANDIDATES)) {
      const isWin = (move: unknown): boolean =>
        game.status(after(value, move)).outcomes?.[0] === "won";
      const place = moves.findIndex((move) => timeLeft() < reserve || isWin(move));
      if (place === -1 || places.has(place) || !isWin(moves[place])) return [];
      places.add(place);
    }
    return Array.from(places, (place) => moves[place]);
  }

  /** Whether the moves are questions, as guessed letters are. Turning up a card tells the same whatever the move. */
  function areQuestions(moves: readonly unknown[], candidates: readonly Candidate[]): boolean {
    if (candidates.length < FEW || moves.length < PROBED_MOVES) return false;
    const some = candidates.slice(0, FEW);
    const lefts = random
      .shuffle(moves)
      .slice(0, PROBED_MOVES)
      .map((move) => split(move, some).left);
    return new Set(lefts).size > 2;
  }

  return unlessThrown(Unsuited, () => {
    const { candidates, isAll } = candidatesOf(game, view, random, timeLeft);
    const moves = listedMoves(game, view, 0, MOST_GUESSES);
    const guesses = guessesFor(candidates, moves);
    if (guesses.length === 0 && !areQuestions(moves, candidates)) return undefined;
    const finalists = [...guesses, ...shortlist(moves, candidates)];
    const best = ranked(finalists, candidates)[0]!;
    // A move that tells nothing, and cannot win, is no better than any other.
    if (best.wins === 0 && best.left > candidates.length - 1) return undefined;
    return {
      candidates: candidates.length,
      isAll,
      best,
      splitBy: (move) => split(move, candidates),
    };
  });
}

/** Lists the states that `sample` can give, or else draws some. They come in a random order. */
function candidatesOf(
  game: Game,
  view: unknown,
  random: Random,
  timeLeft: TimeLeft,
): { readonly candidates: Candidate[]; readonly isAll: boolean } {
  const sample = samplerOf(game, "mcts");
  const reserve = timeLeft() / 2;

  function gather(all: Iterable<Candidate>): ReturnType<typeof candidatesOf> {
    const found = new Map<number, Candidate>();
    let isAll = true;
    for (const { value, probability } of all) {
      const key = shortDigest(value);
      found.set(key, { value, probability: probability + (found.get(key)?.probability ?? 0) });
      if (timeLeft() >= reserve) continue;
      isAll = false;
      break;
    }
    return { candidates: random.shuffle([...found.values()]), isAll };
  }

  try {
    return gather(possibilities((draws) => sample(view, 0, draws), MOST_LISTED));
  } catch (thrown) {
    if (!(thrown instanceof TooManyOutcomes)) throw thrown;
    const drawn = map(range(DRAWN), () => ({ value: sample(view, 0, random), probability: 1 }));
    return { ...gather(drawn), isAll: false };
  }
}
