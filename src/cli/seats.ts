import { range } from "../base/sequences.js";
import { botNamed } from "../bots/named.js";
import type { Game } from "../core/game.js";
import type { Player } from "../core/player.js";
import type { Seat } from "../core/vocabulary.js";

/** Who sits where, by seat: a bot's name, or one of `PEOPLE`. Seats left out are people's. */
export type Seating = Readonly<Record<string, string>>;

const PEOPLE = new Set(["me", "person", "human"]);

export async function seatBots(
  game: Game,
  seats: number,
  seating: Seating,
): Promise<Map<Seat, Player>> {
  const bots = new Map<Seat, Player>();
  for (const [seat, name] of Object.entries(seating)) {
    requireSeat(Number(seat), seats);
    if (!PEOPLE.has(name)) bots.set(Number(seat), await botNamed(game, name, seats));
  }
  return bots;
}

/** The seat of the one person among bots, if there is just one. */
export function onlyPerson(seats: number, seating: Seating = {}): Seat | undefined {
  const people = range(seats).filter((seat) => PEOPLE.has(seating[seat] ?? "me"));
  return people.length === 1 ? people[0] : undefined;
}

export function requireSeat(seat: number, seats: number): void {
  if (seat >= seats) throw new Error(`There is no seat ${seat}: they run from 0 to ${seats - 1}.`);
}
