import { type HouseRules, houseRulesOf } from "../house-rules.js";
import type { Terms } from "./commands.js";
import type { GameEvent } from "./events.js";
import type { Feedback, GameId, Guess } from "./values.js";

/** All that `execute` needs to know of the past. */
export type Game = { readonly status: "NOT_STARTED" } | StartedGame;

/** A game that has been joined: the state of `mastermind`. */
export interface StartedGame extends Terms, HouseRules {
  readonly status: Feedback["outcome"];
  readonly gameId: GameId;
  /** One for each attempt used. */
  readonly guesses: readonly Guess[];
}

/** The game that these events lead to. With none, it has not started. */
export function gameOf(...events: readonly GameEvent[]): Game {
  return events.reduce<Game>(
    (game, event) => {
      if (game.status !== "NOT_STARTED") return evolve(game, event);
      return event.type === "GameStarted" ? start(event, event.gameId) : game;
    },
    { status: "NOT_STARTED" },
  );
}

export function start(terms: Terms & HouseRules, gameId: GameId): StartedGame {
  const { secret, totalAttempts, availablePegs, distinct } = terms;
  return {
    status: "IN_PROGRESS",
    gameId,
    secret,
    totalAttempts,
    availablePegs,
    distinct,
    ...houseRulesOf(terms),
    guesses: [],
  };
}

export function evolve(game: StartedGame, event: GameEvent): StartedGame {
  switch (event.type) {
    case "GameStarted":
      return start(event, event.gameId);
    case "GuessMade":
      return { ...game, guesses: [...game.guesses, event.guess] };
    case "GameWon":
      return { ...game, status: "WON" };
    case "GameLost":
      return { ...game, status: "LOST" };
  }
}
