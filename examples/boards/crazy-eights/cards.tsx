import type { JSX } from "preact";

const RANKS = "A23456789TJQK";
const RANK_NAMES: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

// Black and red alternate in a sorted hand. The signs are drawn, since phones turn ♥ into an emoji.
const SUITS: Record<string, { name: string; path: string }> = {
  c: {
    name: "clubs",
    path: "M10 0a4.5 4.5 0 0 0-3.9 6.8A4.6 4.6 0 1 0 9 13.5Q8.8 18 6.5 20h7Q11.2 18 11 13.5a4.6 4.6 0 1 0 2.9-6.7A4.5 4.5 0 0 0 10 0",
  },
  d: { name: "diamonds", path: "M10 0q3 5.5 8 10q-5 4.5-8 10q-3-5.5-8-10q5-4.5 8-10" },
  s: {
    name: "spades",
    path: "M10 0C7 5 1 7.5 1 12c0 4 5.5 5.5 8 2q-.2 4-2.5 6h7Q11.2 18 11 14c2.5 3.5 8 2 8-2c0-4.5-6-7-9-12",
  },
  h: {
    name: "hearts",
    path: "M10 19.5C7 14.5 .5 11 .5 6C.5 .5 8-1 10 5c2-6 9.5-4.5 9.5 1c0 5-6.5 8.5-9.5 13.5",
  },
};

const suitOf = (card: string): { name: string; path: string } => SUITS[card[1]!]!;

/** "Th" is the "10 of hearts". */
export function nameOfCard(card: string): string {
  return `${RANK_NAMES[card[0]!] ?? card[0]} of ${suitOf(card).name}`;
}

/** By suit, and then by rank. */
export function sorted(cards: readonly string[]): string[] {
  const deck = Object.keys(SUITS).flatMap((suit) => Array.from(RANKS, (rank) => rank + suit));
  return deck.filter((card) => cards.includes(card));
}

/** A card, whole or as a chip that fits in a line of text. */
export function Card({
  card,
  look = "face",
}: {
  card: string;
  look?: "face" | "chip";
}): JSX.Element {
  const { name, path } = suitOf(card);
  const sign = (
    <svg viewBox="0 0 20 20">
      <path d={path} />
    </svg>
  );
  return (
    <span class={`${look} ${name}`} role="img" aria-label={nameOfCard(card)}>
      <b>{card[0]!.replace("T", "10")}</b>
      {sign}
      {look === "face" && sign}
    </span>
  );
}
