// Hidden hands, and chance in mid-game: the stock has no order, and a card is drawn when it is needed.
import {
  accept,
  defineGame,
  err,
  ok,
  type Random,
  reject,
  seatName,
  withCapabilities,
} from "turnwise";
import * as z from "zod";

const DECK = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"].flatMap((rank) =>
  ["c", "d", "h", "s"].map((suit) => rank + suit),
);

interface Table {
  readonly hands: readonly (readonly string[])[];
  /** The cards that have been played, the top one first. */
  readonly pile: readonly string[];
  readonly turn: number;
  /** How many in a row have had to pass. */
  readonly passes: number;
}

const fits = (card: string, [top = ""]: readonly string[]): boolean =>
  card.startsWith("8") || card[0] === top[0] || card[1] === top[1];

const outside = (seen: readonly string[]): string[] => DECK.filter((card) => !seen.includes(card));

/** Hands of these sizes, dealt from all the cards but those that are known to be elsewhere. */
function dealHands(sizes: readonly number[], known: readonly string[], random: Random): string[][] {
  const cards = random.shuffle(outside(known));
  return sizes.map((size) => cards.splice(0, size));
}

const rules = defineGame({
  name: "crazy-eights",
  version: 1,
  title: "Crazy Eights",
  summary: "Shed your cards: match the top card's rank or suit, or play any 8.",
  options: z.object({
    players: z.int().min(2).max(4).default(2).describe("how many play"),
    handSize: z.int().min(1).max(10).default(5).describe("how many cards each is dealt"),
  }),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("play"), card: z.string() }),
    z.object({ type: z.literal("draw") }),
  ]),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("Played"), card: z.enum(DECK) }),
    z.object({ type: z.literal("Drew"), card: z.enum(DECK) }),
    z.object({ type: z.literal("Passed") }),
  ]),
  seats: ({ players }) => players,

  deal({ players, handSize }, random) {
    const pile = [random.pick(DECK)];
    const sizes = Array.from({ length: players }, () => handSize);
    return ok({ pile, hands: dealHands(sizes, pile, random) });
  },

  start: ({ hands, pile }): Table => ({ hands, pile, turn: 0, passes: 0 }),

  decide({ hands, pile }, move, { seat, random }) {
    const hand = hands[seat]!;
    if (move.type === "play") {
      if (!hand.includes(move.card)) return reject("NotInHand", "You do not hold that card.");
      if (!fits(move.card, pile))
        return reject("NoMatch", "Match the rank or the suit, or play an 8.");
      return accept({ type: "Played", card: move.card });
    }
    if (hand.some((card) => fits(card, pile)))
      return reject("MustPlay", "You have a card to play.");
    const stock = outside([...pile, ...hands.flat()]);
    return stock.length > 0
      ? accept({ type: "Drew", card: random.pick(stock) })
      : accept({ type: "Passed" });
  },

  evolve(table, event) {
    const { hands, pile, turn, passes } = table;
    const hand = hands[turn]!;
    const next = { ...table, turn: (turn + 1) % hands.length, passes: 0 };
    switch (event.type) {
      case "Played": {
        const rest = hand.filter((card) => card !== event.card);
        return { ...next, hands: hands.with(turn, rest), pile: [event.card, ...pile] };
      }
      case "Drew":
        return { ...next, hands: hands.with(turn, [...hand, event.card]) };
      case "Passed":
        return { ...next, passes: passes + 1 };
    }
  },

  status({ hands, turn, passes }) {
    const fewest = Math.min(...hands.map((hand) => hand.length));
    if (fewest > 0 && passes < hands.length) return { toMove: [turn] };
    return { outcomes: hands.map((hand) => (hand.length === fewest ? "won" : "lost")) };
  },

  view: ({ hands, pile, turn, passes }, viewer) => ({
    hand: viewer === "spectator" ? [] : hands[viewer]!,
    handSizes: hands.map((hand) => hand.length),
    pile,
    turn,
    passes,
  }),

  moves({ hand, pile }) {
    const playable = hand.filter((card) => fits(card, pile));
    return playable.length > 0
      ? playable.map((card) => ({ type: "play", card }))
      : [{ type: "draw" }];
  },
});

export default withCapabilities(rules, {
  sample({ hand, handSizes, pile, turn, passes }, seat, random) {
    const others = dealHands(handSizes.with(seat, 0), [...hand, ...pile], random);
    return {
      hands: [...others.slice(0, seat), hand, ...others.slice(seat + 1)],
      pile,
      turn,
      passes,
    };
  },

  // It starts from the state. Made from the view, it would copy any leak that it is meant to show.
  disguise(table, viewer, random) {
    const own = viewer === "spectator" ? [] : table.hands[viewer]!;
    const sizes = table.hands.map((hand, seat) => (seat === viewer ? 0 : hand.length));
    const others = dealHands(sizes, [...own, ...table.pile], random);
    return { ...table, hands: others.map((hand, seat) => (seat === viewer ? own : hand)) };
  },

  viewEvent: (event, viewer, seat) =>
    event.type === "Drew" && viewer !== seat ? { type: "Drew" } : event,

  board: {
    module: "./boards/crazy-eights/index.ts",
    picture: "./boards/crazy-eights/picture.svg",
    from: import.meta.url,
  },

  text: {
    howToMove: 'Type a card, such as "Th" for the ten of hearts, or "draw" if you cannot play.',
    render: ({ hand, handSizes, pile }) => [
      `Top card: ${pile[0]}\nCards held, by seat: ${handSizes.join(", ")}`,
      hand.length > 0 ? `\nYour hand: ${hand.join(" ")}` : "",
    ],
    parse(line) {
      if (line.toLowerCase() === "draw") return ok({ type: "draw" });
      const card = DECK.find((each) => each.toLowerCase() === line.toLowerCase());
      return card === undefined
        ? err('Type a card, such as "Th", or "draw".')
        : ok({ type: "play", card });
    },
    format: (move) => (move.type === "play" ? move.card : "draw"),
    describe({ seat, events: [event] = [] }) {
      if (event?.type === "Played") return [seatName(seat), ` played ${event.card}.`];
      if (event?.type === "Drew") return [seatName(seat), ` drew ${event.card ?? "a card"}.`];
      return [seatName(seat), " passed."];
    },
  },
});
