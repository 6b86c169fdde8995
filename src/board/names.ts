import type { Viewer } from "../core/vocabulary.js";
import type { Snapshot } from "../host/api.js";

/** What the page calls whoever sits in a seat, or a spectator. */
export function nameOf({ seats }: Pick<Snapshot, "seats">, seat: Viewer): string {
  if (seat === "spectator") return "A spectator";
  const { name, bot } = seats[seat] ?? {};
  if (bot === undefined) return name ?? (seats.length === 1 ? "The player" : `Seat ${seat}`);
  // Only their seats tell bots of one kind apart.
  const isAlone = seats.filter((other) => other.bot === bot).length === 1;
  return isAlone ? `The ${bot} bot` : `Bot ${seat} (${bot})`;
}
