// Rounds, hidden cards, and reactions out of turn. A phase is a part of the state that `status` reads.
import { defineGame, err, ok, ranked, reject, seatName, withCapabilities } from "turnwise";
import type { NonEmpty, Random, Result, Seat, Seen, Styled } from "turnwise";
import * as z from "zod";

const card = z.enum(["coin", "gem", "magpie", "cat"]);
type Card = z.infer<typeof card>;
/** The deck is endless, with its cards in these proportions. */
const DECK: Card[] = ["coin", "coin", "coin", "gem", "gem", "magpie", "magpie", "cat"];
const WORTH = { coin: 1, gem: 3 };
const HAND_SIZE = 4;
const TURNS_EACH = 3;

const move = z.enum([...card.options, "pass"]);
const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Laid"), seat: z.int(), card: z.enum(["coin", "gem"]) }),
  z.object({ type: z.literal("Swooped"), seat: z.int() }),
  z.object({ type: z.literal("Passed"), seat: z.int() }),
  z.object({ type: z.literal("Chased"), seat: z.int() }),
  z.object({ type: z.literal("Robbed"), seat: z.int(), points: z.int() }),
  z.object({ type: z.literal("Left"), seat: z.int() }),
  z.object({ type: z.literal("Banked") }),
  z.object({ type: z.literal("Dealt"), seat: z.int(), hand: z.array(card) }),
]);
type Event = z.infer<typeof event>;

interface Table {
  readonly round: number;
  readonly rounds: number;
  /** The seats that have not resigned. */
  readonly playing: readonly Seat[];
  /** The turns that are left in this round. */
  readonly turns: readonly Seat[];
  /** The seats that have yet to answer the magpie of `thief`. While there are any, the turns wait. */
  readonly asked: readonly Seat[];
  readonly thief: Seat;
  readonly hands: readonly (readonly Card[])[];
  /** The points that each has laid in this round, which a magpie can still take. */
  readonly laid: readonly number[];
  readonly scores: readonly number[];
}

const draw = (length: number, random: Random): Card[] =>
  Array.from({ length }, () => random.pick(DECK));

const without = (seats: readonly Seat[], seat: Seat): Seat[] =>
  seats.filter((each) => each !== seat);

/** Each round is led by the next seat. */
const turnsOf = (round: number, playing: readonly Seat[]): Seat[] =>
  Array.from(
    { length: TURNS_EACH * playing.length },
    (_, turn) => playing[(round - 1 + turn) % playing.length]!,
  );

function evolve(table: Table, happened: Event): Table {
  const { round, playing, turns, asked, thief, hands, laid, scores } = table;
  if (happened.type === "Banked") {
    return {
      ...table,
      round: round + 1,
      turns: round < table.rounds ? turnsOf(round + 1, playing) : [],
      hands: hands.map(() => []),
      laid: laid.map(() => 0),
      scores: scores.map((score, seat) => score + laid[seat]!),
    };
  }
  const { seat } = happened;
  const spend = (spent: Card): Table["hands"] =>
    hands.with(seat, hands[seat]!.toSpliced(hands[seat]!.indexOf(spent), 1));
  const moved = { ...table, turns: turns.slice(1) };
  const answered = { ...table, asked: without(asked, seat) };
  switch (happened.type) {
    case "Laid": {
      const points = laid[seat]! + WORTH[happened.card];
      return { ...moved, hands: spend(happened.card), laid: laid.with(seat, points) };
    }
    case "Swooped":
      // Everybody is asked, with a cat or without. To ask only those who hold one would tell who does.
      return { ...moved, hands: spend("magpie"), thief: seat, asked: without(playing, seat) };
    case "Passed":
      return moved;
    case "Chased":
      return { ...answered, hands: spend("cat") };
    case "Robbed":
      return { ...answered, laid: laid.with(seat, 0).with(thief, laid[thief]! + happened.points) };
    case "Left":
      return { ...answered, playing: without(playing, seat), turns: without(turns, seat) };
    case "Dealt":
      return { ...table, hands: hands.with(seat, happened.hand) };
  }
}

/** The event, and if that ends the round, the banking and the next deal. */
function withRoundEnd(table: Table, happened: Event, random: Random): NonEmpty<Event> {
  const { turns, asked, playing, round, rounds } = evolve(table, happened);
  if (turns.length > 0 || asked.length > 0) return [happened];
  const deal = (seat: Seat): Event => ({ type: "Dealt", seat, hand: draw(HAND_SIZE, random) });
  return [happened, { type: "Banked" }, ...(round < rounds ? playing.map(deal) : [])];
}

const rules = defineGame({
  name: "magpie",
  version: 1,
  title: "Magpie",
  summary: "Lay coins (1) and gems (3). A magpie steals a round's points from all who play no cat.",
  options: z.object({
    players: z.int().min(2).max(4).default(2).describe("how many play"),
    rounds: z.int().min(1).max(10).default(3).describe("how many hands are played"),
  }),
  move,
  event,
  seats: ({ players }) => players,

  deal: ({ players, rounds }, random) =>
    ok({ rounds, hands: Array.from({ length: players }, () => draw(HAND_SIZE, random)) }),

  start({ rounds, hands }): Table {
    const playing = hands.map((_, seat) => seat);
    const none = hands.map(() => 0);
    const turns = turnsOf(1, playing);
    return {
      round: 1,
      rounds,
      playing,
      turns,
      asked: [],
      thief: 0,
      hands,
      laid: none,
      scores: none,
    };
  },

  decide(table, played, { seat, random }) {
    const cause = (happened: Event): Result<NonEmpty<Event>, never> =>
      ok(withRoundEnd(table, happened, random));
    if (played !== "pass" && !table.hands[seat]!.includes(played))
      return reject("NotInHand", `You hold no ${played}.`);
    if (table.asked.length > 0) {
      if (played === "cat") return cause({ type: "Chased", seat });
      if (played === "pass") return cause({ type: "Robbed", seat, points: table.laid[seat]! });
      return reject("MustAnswer", "Answer the magpie with a cat, or pass.");
    }
    if (played === "cat") return reject("NoMagpie", "A cat can only answer a magpie.");
    if (played === "pass") return cause({ type: "Passed", seat });
    if (played === "magpie") return cause({ type: "Swooped", seat });
    return cause({ type: "Laid", seat, card: played });
  },

  evolve,

  status({ asked, turns, scores }) {
    if (asked.length > 0) return { toMove: asked };
    return turns.length > 0 ? { toMove: turns.slice(0, 1) } : ranked(scores);
  },

  view: ({ hands, ...open }, viewer) => ({
    ...open,
    hand: viewer === "spectator" ? [] : hands[viewer]!,
    handSizes: hands.map((hand) => hand.length),
  }),

  moves: ({ hand, asked }) => [
    ...new Set(hand.filter((held) => (asked.length > 0 ? held === "cat" : held !== "cat"))),
    "pass",
  ],
});

export default withCapabilities(rules, {
  viewEvent: (happened, viewer) =>
    happened.type === "Dealt" && happened.seat !== viewer
      ? { type: "Dealt", seat: happened.seat }
      : happened,

  sample: ({ hand, handSizes, ...open }, own, random) => ({
    ...open,
    hands: handSizes.map((size, seat) => (seat === own ? hand : draw(size, random))),
  }),

  disguise: (table, viewer, random) => ({
    ...table,
    hands: table.hands.map((hand, seat) => (seat === viewer ? hand : draw(hand.length, random))),
  }),

  onResign: (table, seat, random) => withRoundEnd(table, { type: "Left", seat }, random),

  // To be late with a reaction is to pass. To be late with a turn is to resign.
  onTimeout: ({ asked }) => (asked.length > 0 ? "pass" : undefined),

  text: {
    howToMove: 'Type the name of a card, or "pass".',
    render: ({ round, rounds, playing, turns, asked, thief, hand, laid, scores }) => [
      round <= rounds ? `Round ${round} of ${rounds}` : "The last round is over.",
      playing.map((seat) => [
        ["\n", seatName(seat), `: ${scores[seat]} banked`],
        round <= rounds
          ? `, ${laid[seat]} laid, turns left: ${turns.length - without(turns, seat).length}`
          : "",
      ]),
      hand.length > 0 ? `\nYour hand: ${hand.join(", ")}` : "",
      asked.length > 0 ? ["\nThe magpie of ", seatName(thief), " is swooping."] : "",
    ],
    prompt: ({ asked }) => (asked.length > 0 ? "Cat or pass: " : "Your move: "),
    parse(line) {
      const { data } = move.safeParse(line.toLowerCase());
      return data ? ok(data) : err("Type coin, gem, magpie, cat or pass.");
    },
    format: (played) => played,
    describe: ({ seat, events = [], before }) => [
      seatName(seat),
      events.map((seen) => tell(seen, before)),
    ],
  },
});

function tell(seen: Seen<Event>, { round, thief }: Pick<Table, "round" | "thief">): Styled {
  switch (seen.type) {
    case "Laid":
      return ` laid a ${seen.card}.`;
    case "Swooped":
      return " let a magpie fly.";
    case "Passed":
      return " passed.";
    case "Chased":
      return " chased the magpie off with a cat.";
    case "Robbed":
      return seen.points
        ? [` lost ${seen.points} to `, seatName(thief), "."]
        : " had nothing to lose.";
    case "Left":
      return " left.";
    case "Banked":
      return ` That ended round ${round}.`;
    case "Dealt":
      return seen.hand ? ` You were dealt: ${seen.hand.join(", ")}.` : "";
  }
}
