import { uniqueBy } from "../../base/sequences.js";
import type { AnySeatRequest, Created, Snapshot } from "../../client/index.js";
import { noteAttempt } from "../daily/attempts.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import type { Place } from "../route.js";
import {
  hasFields,
  isBoolean,
  isDate,
  isListOf,
  isNumber,
  isOneOf,
  isSafeName,
  isText,
} from "./checks.js";
import { storeAt } from "./storage.js";

/** How a match stood when it was last seen. An earlier release saved only what is not optional. */
type LastSeen = Pick<Snapshot, "game" | "version" | "outcome"> &
  Partial<
    Pick<Snapshot, "moveCount" | "seats" | "toMove" | "outcomes" | "scores" | "calledOff" | "daily">
  >;

/** What this browser keeps of its side of a match. Only the server has its moves. */
export interface SavedSeat extends Place, LastSeen {
  readonly token?: string;
  /** The invitation that was spent for the token, so that its link still leads here. */
  readonly invitation?: string;
  /** Those that the creator is to hand out. */
  readonly invitations?: Created["invitations"];
  /** What the creator asked for. */
  readonly options?: unknown;
  readonly requested?: readonly AnySeatRequest[];
  /** The id of the match before this one, if somebody else began the rematch. */
  readonly rematchOf?: string;
  /** It is present once the rematch has been found, which is then not looked for again. */
  readonly hasRematch?: true;
  /** A move that has been begun, and not yet made. */
  readonly draft?: { readonly version: number; readonly value: unknown };
  /** A move that has been sent, and not answered. Sent again with its key, it is made once. */
  readonly pending?: {
    readonly key: string;
    /** The version that it is for, and whether others were to move too when it was chosen. */
    readonly version: number;
    readonly isSimultaneous: boolean;
    readonly move?: unknown;
    readonly text?: string;
  };
  /** When a move was last seen, in milliseconds. */
  readonly at: number;
}

const isSeat = hasFields({ joined: isBoolean }, { name: isText, bot: isText });
const isSavedSeat = hasFields(
  {
    id: isSafeName,
    seat: (seat) => seat === "spectator" || isNumber(seat),
    game: isText,
    version: isNumber,
    outcome: isOneOf("playing", "won", "lost", "draw", "over"),
  },
  {
    token: isSafeName,
    at: isNumber,
    moveCount: isNumber,
    seats: isListOf(isSeat),
    toMove: isListOf(isNumber),
    scores: isListOf(isNumber),
    daily: hasFields({ date: isDate }),
    invitations: isListOf(hasFields({ invitation: isText })),
    requested: isListOf(Boolean),
    pending: hasFields({ key: isSafeName, version: isNumber }),
  },
);

const store = storeAt<SavedSeat>("turnwise:", isSavedSeat);
const keyOf = ({ id, seat }: Place): string => `${id}/${seat}`;

export function saveSeat(snapshot: Snapshot, more: Partial<SavedSeat> = {}): void {
  const { id, seat, game, version, moveCount } = snapshot;
  const { outcome, seats, toMove, outcomes, scores, calledOff, daily } = snapshot;
  const seen = {
    game,
    version,
    moveCount,
    outcome,
    seats,
    toMove,
    outcomes,
    scores,
    calledOff,
    daily,
  };
  const known = savedSeat(snapshot);
  const at = known?.version === version ? known.at : Date.now();
  store.set(keyOf(snapshot), { ...known, ...more, id, seat, ...seen, at });
  noteAttempt(snapshot, more.token ?? known?.token);
}

/** Changes a saved seat, unless it has been forgotten. */
export function amendSeat(place: Place, more: Partial<SavedSeat>): void {
  const known = savedSeat(place);
  if (known !== undefined) store.set(keyOf(place), { ...known, ...more });
}

export function savedSeat(place: Place): SavedSeat | undefined {
  return store.get(keyOf(place));
}

/** The side of a match that this browser has a token for. Of several, it is the one named. */
export function seatFor({ id, seat }: Place): Place | undefined {
  const held = sidesOf(id).filter(({ token }) => token !== undefined);
  return held.find((saved) => saved.seat === seat) ?? held[0];
}

/** All that this browser keeps of one match, as a player or as a creator without a seat. */
export function sidesOf(id: string): SavedSeat[] {
  return latestFirst(store.all(`${id}/`));
}

/** On one device a match is listed once, and its latest side stands for all. */
const listingOf = (place: Place): string => (IS_ONE_DEVICE ? place.id : keyOf(place));

/** The seats for the home page, the latest first. */
export function listedSeats(): SavedSeat[] {
  return uniqueBy(latestFirst(store.all()), listingOf);
}

/** Forgets a listed seat, with any that it stands for. */
export function forgetSeat(place: Place): void {
  for (const side of sidesOf(place.id))
    if (listingOf(side) === listingOf(place)) store.remove(keyOf(side));
}

function latestFirst(seats: readonly SavedSeat[]): SavedSeat[] {
  return seats.toSorted((one, other) => other.at - one.at);
}
