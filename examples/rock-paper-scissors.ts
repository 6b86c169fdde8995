// Both seats move at once, and each hand is hidden until the other is shown.
import { defineStepGame, err, ok, seatName, withCapabilities } from "turnwise";
import * as z from "zod";

const hand = z.enum(["rock", "paper", "scissors"]);
type Hand = z.infer<typeof hand>;
const BEATS: Record<Hand, Hand> = { rock: "scissors", paper: "rock", scissors: "paper" };

const rules = defineStepGame({
  name: "rock-paper-scissors",
  version: 1,
  title: "Rock, paper, scissors",
  summary: "Rock blunts scissors, scissors cut paper, and paper wraps rock.",
  options: z.object({}),
  move: hand,
  seats: () => 2,
  start: (): (Hand | null)[] => [null, null],
  step: (hands, shown, { seat }) => hands.with(seat, shown),

  status([first, second]) {
    if (!first || !second) return { toMove: [...(first ? [] : [0]), ...(second ? [] : [1])] };
    if (first === second) return { outcomes: ["draw", "draw"] };
    return { outcomes: BEATS[first] === second ? ["won", "lost"] : ["lost", "won"] };
  },

  view: (hands, viewer) => ({
    hands: hands.map((shown, seat) =>
      shown && hands.includes(null) && seat !== viewer ? "hidden" : shown,
    ),
  }),

  moves: () => hand.options,
});

export default withCapabilities(rules, {
  sample: ({ hands }, _, random) =>
    hands.map((shown) => (shown === "hidden" ? random.pick(hand.options) : shown)),
  disguise: (hands, viewer, random) =>
    hands.map((shown, seat) => (shown && seat !== viewer ? random.pick(hand.options) : shown)),

  text: {
    howToMove: 'Type "rock", "paper" or "scissors", or just its first letter.',
    render: ({ hands }) =>
      hands.map((shown, seat) => [
        seat > 0 ? "\n" : "",
        seatName(seat),
        `: ${shown === "hidden" ? "has chosen" : (shown ?? "has not chosen")}`,
      ]),
    parse(line) {
      const shown = hand.options.find((each) => [each, each[0]].includes(line.toLowerCase()));
      return shown ? ok(shown) : err("Type rock, paper or scissors.");
    },
    format: (shown) => shown,
    describe({ seat, move, after: { hands } }) {
      if (hands.includes(null)) return [seatName(seat), move ? ` chose ${move}.` : " has chosen."];
      return [seatName(0), ` showed ${hands[0]}, and `, seatName(1), ` showed ${hands[1]}.`];
    },
  },
});
