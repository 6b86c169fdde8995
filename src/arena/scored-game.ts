import { firstDifference } from "../base/difference.js";
import { count } from "../base/phrases.js";
import { seededRandom } from "../base/random.js";
import { orThrow } from "../base/result.js";
import { applyMove } from "../core/apply.js";
import type { Game } from "../core/game.js";
import { type Match, statusOf } from "../core/match.js";
import type { Player } from "../core/player.js";
import type { Rejection } from "../core/rejection.js";
import { loneScore } from "../core/scores.js";
import type { Outcome, Seat } from "../core/vocabulary.js";
import type { Agent } from "./agent.js";

/** This many moves in a row that change nothing count as a loop, whatever the limit on moves. */
const MOST_IDLE = 100;

/** Why a game was lost without being played out. */
export interface Forfeit {
  readonly kind: "malformed" | "crash" | "timeout" | "loop";
  readonly message: string;
  readonly hint?: string;
  /** What the program sent, where that was the fault. */
  readonly text?: string;
  readonly stderr?: string;
}

/** One game, from the side of the player that is being scored. */
export interface ScoredGame {
  /** It is absent where the game has only a score. */
  readonly outcome?: Outcome;
  readonly score?: number;
  readonly moves: number;
  readonly refused: number;
  readonly forfeit?: Forfeit;
}

/** What all the games of one evaluation share. */
export interface Matchup {
  readonly game: Game;
  readonly agent: Agent;
  /** Plays the other seats, where there are any. */
  readonly opponent: Player;
  readonly maxMoves: number;
  /** Is called before each move, so that progress shows even within one slow game. */
  readonly onTurn: () => void;
}

export async function playScoredGame(
  { game, agent, opponent, maxMoves, onTurn }: Matchup,
  start: Match,
  seat: Seat,
): Promise<ScoredGame> {
  const random = seededRandom(start.header.seed ?? 0, "players");
  const tally = { moves: 0, refused: 0 };
  let [match, idle] = [start, 0];
  let refusal: Rejection | undefined;

  function conclude(outcome: Outcome, forfeit?: Forfeit): ScoredGame {
    agent.end?.({
      type: "done",
      outcome,
      view: forfeit ? undefined : game.view(match.state, seat),
    });
    return { outcome, ...tally, forfeit };
  }

  agent.begin?.(game.name);
  for (;;) {
    const { toMove, outcomes, scores } = statusOf(game, match);
    if (outcomes !== undefined) {
      const ended = { ...conclude(outcomes[seat]!), score: scores?.[seat] };
      return loneScore({ outcomes, scores }) === undefined
        ? ended
        : { ...ended, outcome: undefined };
    }
    if (idle >= MOST_IDLE)
      return conclude("lost", {
        kind: "loop",
        message: `${MOST_IDLE} moves in a row changed nothing.`,
        hint: refusal && `The last was refused with ${refusal.code}: ${refusal.message}`,
      });
    if (match.version >= maxMoves * match.header.seats) {
      return conclude("lost", {
        kind: "loop",
        message: `The game was still on after ${count(maxMoves, "move")}.`,
        hint: "--max-moves allows more.",
      });
    }

    onTurn();
    const mover = toMove[0]!;
    const view = game.view(match.state, mover);
    if (mover !== seat) {
      match = orThrow(applyMove(game, match, mover, opponent.choose(view, mover, random)));
      continue;
    }
    const asked = agent.choose({ type: "step", view, rejected: refusal?.code }, seat, random);
    const choice = asked instanceof Promise ? await asked : asked;
    if (choice.type === "trouble") {
      const { kind, message, hint, text, stderr } = choice;
      return conclude("lost", { kind, message, hint, text, stderr });
    }

    const next = applyMove(game, match, seat, choice.move);
    tally[next.ok ? "moves" : "refused"]++;
    refusal = next.ok ? undefined : next.error;
    const isIdle = !next.ok || firstDifference(next.value.state, match.state) === undefined;
    idle = isIdle ? idle + 1 : 0;
    if (next.ok) match = next.value;
  }
}
