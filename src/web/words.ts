import type { Snapshot } from "../client/index.js";

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What to call whoever sits in a seat. */
export function nameOf({ seats }: Snapshot, seat: number): string {
  const { name, bot } = seats[seat] ?? {};
  if (bot !== undefined) return `The ${bot} bot`;
  return name ?? (seats.length === 1 ? "The player" : `Seat ${seat}`);
}
