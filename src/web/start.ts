import type { GameInfo, NewMatch, SeatRequest } from "../client/index.js";
import { server } from "./connection.js";
import { type Action, useAction } from "./requests.js";
import { linkTo } from "./route.js";
import { saveSeat } from "./saved-seats.js";

/** Starts a match, saves its secrets, and goes to it. */
export function useStart(game: GameInfo): [Action, (terms: NewMatch) => void] {
  const action = useAction();
  const start = (terms: NewMatch): void =>
    action.run(
      () => server.create(game.name, terms),
      (created) => {
        const { token, invitations } = created;
        saveSeat(created, { token, invitations, options: terms.options });
        location.assign(linkTo.match(created));
      },
    );
  return [action, start];
}

/** The creator first, and the game's first bot in each other seat, if it has one. */
export function usualSeat({ bots: [bot] }: GameInfo, seat: number): SeatRequest {
  if (seat === 0) return "me";
  return bot === undefined ? "invite" : { bot };
}
