import type { Style, Styled } from "../base/styled.js";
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

/** The same, after a sentence has begun. A name that somebody gave keeps its capitals. */
export function nameInSentence(snapshot: Pick<Snapshot, "seats">, seat: number): string {
  const name = nameOf(snapshot, seat);
  return snapshot.seats[seat]?.name === name ? name : name.replace(/^The /, "the ");
}

/** A run of text in one style. If it has a `seat`, its text is that player's name. */
export interface Piece {
  readonly text: string;
  readonly style?: Style;
  readonly seat?: number;
}

/** Styled text as a flat list, with the name of whoever sits there for each seat that it names. */
export function piecesOf(text: Styled, snapshot: Pick<Snapshot, "seats">): Piece[] {
  return flattened(text).map((piece, index, pieces) => {
    if (piece.seat === undefined) return piece;
    const isMidSentence = /[\p{L},] $/u.test(pieces[index - 1]?.text ?? "");
    return { ...piece, text: (isMidSentence ? nameInSentence : nameOf)(snapshot, piece.seat) };
  });
}

function flattened(text: Styled): Piece[] {
  if (typeof text === "string") return [{ text }];
  return "style" in text ? [text] : text.flatMap(flattened);
}
