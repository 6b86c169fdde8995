import type { Snapshot } from "../client/index.js";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What to call whoever sits in a seat. */
export function nameOf({ seats }: Snapshot, seat: number): string {
  const { name, bot } = seats[seat] ?? {};
  if (bot !== undefined) return `The ${bot} bot`;
  return name ?? (seats.length === 1 ? "The player" : `Seat ${seat}`);
}
