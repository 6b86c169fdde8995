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
import { joinAll } from "../one-device/seats.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { saveSeat } from "../saved/saved-seats.js";
import { rememberedName } from "../seating/name-field.js";

export type Terms = NewMatch<GameTypes, AnySeatRequest>;

/** On one device, the name of whoever has each seat. */
export type Names = readonly (string | undefined)[];

/** Starts a match, saves its secrets, and goes to it. Other people are told the player's name. */
export function useStart(game: GameInfo): [Action, (terms: Terms, names?: Names) => void] {
  const action = useAction();
  function start(terms: Terms, names: Names = []): void {
    const { options, seats: requested } = terms;
    const remembered = requested?.some(isGuest) ? rememberedName() : undefined;
    const name = IS_ONE_DEVICE ? names[requested?.indexOf("me") ?? 0] : remembered;
    async function create(): Answer<Snapshot> {
      const created = await server.create(game.name, { ...terms, name });
      if (!created.ok) return created;
      const { token, invitations } = created.value;
      const isHandedOver = IS_ONE_DEVICE && invitations.length > 0;
      // Whoever hands the device over without a seat of their own keeps nothing, for the options may be a secret.
      if (token !== undefined || !isHandedOver)
        saveSeat(created.value, { token, invitations, options, requested });
      return isHandedOver ? joinAll(created.value, names) : created;
    }
    action.run(create, (side) => location.assign(linkTo.match(side)));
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

/** Of the chosen settings, those that apply to these seats. Between people the defaults are stricter, and on one device there are none. */
export function settingsFor(
  game: GameInfo,
  seats: readonly AnySeatRequest[],
  { clock, takebacks = "consent", hints = false }: Settings = {},
): Settings {
  if (IS_ONE_DEVICE) return {};
  const people = countPeople(seats);
  return {
    clock: seats.length > 1 && people > 0 ? clock : undefined,
    takebacks: people > 1 && game.undo ? takebacks : undefined,
    hints: people > 1 && game.advice ? hints : undefined,
  };
}
