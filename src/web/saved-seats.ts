import type { Created, Snapshot } from "../client/index.js";
import type { Place } from "./route.js";

const PREFIX = "turnwise:";

/** What this browser keeps of its side of a match. Only the server has its moves. */
export interface SavedSeat extends Place, Pick<Snapshot, "game" | "version" | "outcome"> {
  readonly token?: string;
  /** The invitation that was spent for the token, so that its link still leads here. */
  readonly invitation?: string;
  /** Those that the creator is to hand out. */
  readonly invitations?: Created["invitations"];
  readonly options?: unknown;
  /** A move that has been begun, and not yet made. */
  readonly draft?: { readonly version: number; readonly value: unknown };
  /** A move that has been sent, and not answered. Sent again with its key, it is made once. */
  readonly pending?: {
    readonly key: string;
    readonly version?: number;
    readonly move?: unknown;
    readonly text?: string;
  };
  /** When a move was last seen, in milliseconds. */
  readonly at: number;
}

/** Stands in where the browser's storage is forbidden or full. The tab's history keeps it through a reload. */
const unstored = new Map<string, SavedSeat>(history.state?.unstored);

/** Each match has a key of its own, so that two tabs never write over each other's. */
const keyOf = ({ id, seat }: Place): string => `${PREFIX}${id}/${seat}`;

export function saveSeat(
  { id, seat, game, version, outcome }: Snapshot,
  more: Partial<SavedSeat> = {},
): void {
  const key = keyOf({ id, seat });
  const known = read(key);
  const at = known?.version === version ? known.at : Date.now();
  const saved = { ...known, ...more, id, seat, game, version, outcome, at };
  try {
    localStorage.setItem(key, JSON.stringify(saved));
    unstored.delete(key);
  } catch {
    unstored.set(key, saved);
    saveUnstored();
  }
}

export function savedSeat(place: Place): SavedSeat | undefined {
  return read(keyOf(place));
}

/** The side of a match that this browser has a token for. Of several, it is the one named. */
export function seatFor({ id, seat }: Place): Place | undefined {
  const held = savedSeats().filter((saved) => saved.id === id && saved.token !== undefined);
  return held.find((saved) => saved.seat === seat) ?? held[0];
}

/** The latest first. */
export function savedSeats(): SavedSeat[] {
  const keys = new Set([...(orNothing(() => Object.keys(localStorage)) ?? []), ...unstored.keys()]);
  return [...keys]
    .flatMap((key) => (key.startsWith(PREFIX) ? (read(key) ?? []) : []))
    .toSorted((one, other) => other.at - one.at);
}

export function forgetSeat(place: Place): void {
  if (unstored.delete(keyOf(place))) saveUnstored();
  orNothing(() => localStorage.removeItem(keyOf(place)));
}

/** A join that was sent, and perhaps not answered. Sent again, it gets the same seat. */
export interface PendingJoin {
  readonly key: string;
  readonly name?: string;
}

const joinKeyOf = (invitation: string): string => `turnwise-join:${invitation}`;

export function pendingJoin(invitation: string): PendingJoin | undefined {
  return orNothing(() => JSON.parse(localStorage.getItem(joinKeyOf(invitation)) ?? ""));
}

export function savePendingJoin(invitation: string, join: PendingJoin): void {
  orNothing(() => localStorage.setItem(joinKeyOf(invitation), JSON.stringify(join)));
}

export function forgetPendingJoin(invitation: string): void {
  orNothing(() => localStorage.removeItem(joinKeyOf(invitation)));
}

function saveUnstored(): void {
  orNothing(() => history.replaceState({ unstored }, ""));
}

function read(key: string): SavedSeat | undefined {
  return unstored.get(key) ?? orNothing(() => JSON.parse(localStorage.getItem(key) ?? ""));
}

function orNothing<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
