import type { AnySeatRequest, GameInfo, NewMatch, SeatRequest, Settings } from "../client/index.js";
import type { GameTypes } from "../core/vocabulary.js";
import { server } from "./connection.js";
import { type Action, useAction } from "./requests.js";
import { linkTo } from "./route.js";
import { saveSeat } from "./saved-seats.js";
import { rememberedName } from "./seating/name-field.js";

export type Terms = NewMatch<GameTypes, AnySeatRequest>;

/** Starts a match, saves its secrets, and goes to it. Other people are told the player's name. */
export function useStart(game: GameInfo): [Action, (terms: Terms) => void] {
  const action = useAction();
  function start(terms: Terms): void {
    const { options, seats: requested } = terms;
    const name = requested?.some(isGuest) ? rememberedName() : undefined;
    action.run(
      () => server.create(game.name, { ...terms, name }),
      (created) => {
        const { token, invitations } = created;
        saveSeat(created, { token, invitations, options, requested });
        location.assign(linkTo.match(created));
      },
    );
  }
  return [action, start];
}

/** Who has another seat until somebody else is chosen: the game's first bot, if it has one. */
export function usualOpponent({ bots: [bot] }: GameInfo): SeatRequest {
  return bot === undefined ? "invite" : { bot };
}

export function isGuest(who: AnySeatRequest): boolean {
  return who === "invite" || who === "open";
}

export function countPeople(seats: readonly AnySeatRequest[]): number {
  return seats.filter((who) => typeof who === "string").length;
}

/** Of the chosen settings, those that apply to these seats. Between people the defaults are stricter. */
export function settingsFor(
  game: GameInfo,
  seats: readonly AnySeatRequest[],
  { clock, takebacks = "consent", hints = false }: Settings = {},
): Settings {
  const people = countPeople(seats);
  return {
    clock: seats.length > 1 && people > 0 ? clock : undefined,
    takebacks: people > 1 && game.undo ? takebacks : undefined,
    hints: people > 1 && game.advice ? hints : undefined,
  };
}
