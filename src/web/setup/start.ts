import type {
  AnySeatRequest,
  GameInfo,
  NewMatch,
  SeatRequest,
  Settings,
  Answer,
  Snapshot,
} from "../../client/index.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { type Action, useAction } from "../hooks/action.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { createForAll, type Names } from "../one-device/seats.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { saveSeat } from "../saved/saved-seats.js";
import { rememberedName } from "../seating/name-field.js";

export type Terms = NewMatch<GameTypes, AnySeatRequest>;

/** Starts a match, saves its secrets, and goes to it. */
export function useStart(game: GameInfo): [Action, (terms: Terms, names?: Names) => void] {
  const action = useAction();
  const start = (terms: Terms, names: Names = []): void =>
    action.run(
      () => (IS_ONE_DEVICE ? createForAll(game, terms, names) : create(game, terms)),
      (side) => location.assign(linkTo.match(side)),
    );
  return [action, start];
}

/** Other people are told the player's name. */
async function create(game: GameInfo, terms: Terms): Answer<Snapshot> {
  const { options, seats: requested } = terms;
  const name = requested?.some(isGuest) ? rememberedName() : undefined;
  const created = await server.create(game.name, { ...terms, name });
  if (!created.ok) return created;
  const { token, invitations } = created.value;
  saveSeat(created.value, { token, invitations, options, requested });
  return created;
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
