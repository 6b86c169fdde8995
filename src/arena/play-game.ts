import { setImmediate } from "node:timers/promises";
import { count } from "../base/phrases.js";
import { type Seed, seededRandom } from "../base/random.js";
import { shortDigest } from "../bots/digest.js";
import { randomBot } from "../bots/random.js";
import {
  type Agent,
  type AgentAnswer,
  type Forfeit,
  playerAgent,
  QUIT,
} from "../core/agents/agent.js";
import type { Game } from "../core/game.js";
import {
  endedBy,
  endingOf,
  type Entry,
  type Match,
  resignationOf,
  statusOf,
} from "../core/match/match.js";
import { loneScore } from "../core/match/scores.js";
import type { Outcome, Seat } from "../core/vocabulary.js";
import { runMatch } from "../master/run-match.js";
import type { MatchRecord } from "../record/record.js";

export const DEFAULT_MAX_MOVES = 1000;
/** Bots alone never wait, so the event loop is given a turn this often, for signals and timers. */
const BETWEEN_PAUSES_MS = 50;

export interface GameSettings {
  /** Of the agents' chance. */
  readonly seed: Seed;
  /** For each seat. */
  readonly maxMoves: number;
  /** So many first moves are made at random, and alike whenever this deal is played. */
  readonly openingMoves?: number;
  /** Is called before each move, so that progress shows even within one slow game. */
  readonly onTurn?: () => void;
}

/** One game, from one seat. */
export interface SeatResult {
  /** It is absent where the game has only a score. */
  readonly outcome?: Outcome | "unfinished";
  readonly score?: number;
  readonly moves: number;
  readonly refused: number;
  /** Whether the seat was played up to the end that the rules gave the game. */
  readonly isPlayedOut: boolean;
  /** Whether it resigned or forfeited. */
  readonly hasLeft: boolean;
  readonly forfeit?: Forfeit;
}

export interface PlayedGame {
  readonly seats: readonly SeatResult[];
  /** It is the same for games that had the same deal, the same moves and the same end. */
  readonly digest: number;
  readonly record: () => MatchRecord;
}

let nextPause = 0;

async function pause(): Promise<void> {
  await setImmediate();
  nextPause = performance.now() + BETWEEN_PAUSES_MS;
}

/** Plays a match with nobody watching. Where it goes on without a seat, that seat moves at random. */
export async function playGame(
  game: Game,
  start: Match,
  agents: readonly Agent[],
  { seed, maxMoves, openingMoves = 0, onTurn }: GameSettings,
): Promise<PlayedGame> {
  const { seats, setup, seed: dealSeed = 0 } = start.header;
  const entries: (Entry & { type: "move" })[] = [];
  const tallies = agents.map((): { moves: number; refused: number; forfeit?: Forfeit } => ({
    moves: 0,
    refused: 0,
  }));
  const atRandom = randomBot(game);
  const chance = seededRandom(dealSeed, "opening");

  function substituteFor(seat: Seat, match: Match): Agent | undefined {
    if (match.version >= maxMoves * seats) return { choose: async () => cutOff(seats, maxMoves) };
    if (match.version < openingMoves)
      return playerAgent({ choose: (view) => atRandom.choose(view, seat, chance) });
    return resignationOf(match, seat) && playerAgent(atRandom);
  }

  const end = await runMatch(game, start, {
    agents,
    seed,
    random: seededRandom(seed, "players"),
    substitute: substituteFor,
    beforeTurn() {
      onTurn?.();
      return performance.now() > nextPause ? pause() : undefined;
    },
    onChange(_, { entry, resignations }, forfeit) {
      if (entry === undefined) tallies[resignations!.at(-1)!.seat]!.forfeit = forfeit;
      else if (entry.type === "move") {
        entries.push(entry);
        tallies[entry.seat]!.moves++;
      }
    },
    onRefusal: (seat) => void tallies[seat]!.refused++,
  });

  const status = statusOf(game, end);
  const isEndedByRules = endedBy(game, end) === "rules";
  return {
    seats: tallies.map(({ moves, refused, forfeit }, seat) => {
      const hasLeft = resignationOf(end, seat) !== undefined;
      const outcome = status.outcomes?.[seat] ?? (hasLeft ? "lost" : "unfinished");
      const isPlayedOut = isEndedByRules && !hasLeft;
      return {
        moves,
        refused,
        forfeit,
        outcome: loneScore(status) === undefined ? outcome : undefined,
        score: isPlayedOut ? status.scores?.[seat] : undefined,
        isPlayedOut,
        hasLeft,
      };
    }),
    digest: shortDigest([setup, entries.map(({ move }) => move), game.view(end.state, 0)]),
    record: () => ({
      header: { ...start.header, ending: endingOf(game, end) },
      entries,
      resignations: end.resignations,
    }),
  };
}

/** Alone, a player has only itself to blame for a game that does not end. Among several, nobody has lost. */
function cutOff(seats: number, maxMoves: number): AgentAnswer {
  if (seats > 1) return QUIT;
  const message = `The game was still on after ${count(maxMoves, "move")}.`;
  return { type: "resign", forfeit: { kind: "loop", message, hint: "--max-moves allows more." } };
}
