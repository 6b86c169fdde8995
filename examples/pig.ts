// Scores and dice. Played alone, it has a score and no winner.
import {
  accept,
  defineGame,
  err,
  hidesNothing,
  ok,
  ranked,
  seatName,
  withCapabilities,
} from "turnwise";
import * as z from "zod";

const rules = defineGame({
  name: "pig",
  version: 1,
  title: "Pig",
  summary: "Roll as often as you dare, and hold to bank the points. A 1 loses those of the turn.",
  options: z.object({
    players: z.int().min(1).max(4).default(2).describe("how many play"),
    rounds: z.int().min(1).max(20).default(5).describe("how many turns each has"),
  }),
  move: z.enum(["roll", "hold"]),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("Rolled"), pips: z.int().min(1).max(6) }),
    z.object({ type: z.literal("Held") }),
  ]),
  seats: ({ players }) => players,

  start: ({ players, rounds }) => ({
    scores: Array.from({ length: players }, () => 0),
    atStake: 0,
    turn: 0,
    round: 1,
    rounds,
  }),

  decide: (_, move, { random }) =>
    move === "roll"
      ? accept({ type: "Rolled", pips: 1 + random.int(6) })
      : accept({ type: "Held" }),

  evolve(table, event) {
    const { scores, atStake, turn, round } = table;
    if (event.type === "Rolled" && event.pips > 1)
      return { ...table, atStake: atStake + event.pips };
    const banked = event.type === "Held" ? atStake : 0;
    const next = (turn + 1) % scores.length;
    return {
      ...table,
      scores: scores.with(turn, scores[turn]! + banked),
      atStake: 0,
      turn: next,
      round: next === 0 ? round + 1 : round,
    };
  },

  status: ({ scores, turn, round, rounds }) =>
    round <= rounds ? { toMove: [turn] } : ranked(scores),

  view: (table) => table,
  moves: () => ["roll", "hold"],
});

export default withCapabilities(rules, {
  sample: hidesNothing,
  onTimeout: () => "hold",

  text: {
    howToMove: 'Type "roll" or "hold", or just "r" or "h".',
    render: ({ scores, atStake, turn, round, rounds }) => [
      round <= rounds ? `Round ${round} of ${rounds}` : "The last round is over.",
      scores.map((score, seat) => [
        ["\n", seatName(seat), `: ${score} banked`],
        seat === turn && atStake > 0 ? `, ${atStake} at stake` : "",
      ]),
    ],
    parse(line) {
      if (/^r(oll)?$/i.test(line)) return ok("roll");
      return /^h(old)?$/i.test(line) ? ok("hold") : err('Type "roll" or "hold".');
    },
    format: (move) => move,
    describe({ seat, events: [event] = [], before, after }) {
      const who = seatName(seat);
      if (event?.type !== "Rolled") return [who, ` held, and banked ${before.atStake}.`];
      if (event.pips !== 1) return [who, ` rolled a ${event.pips}: ${after.atStake} at stake.`];
      return [
        who,
        before.atStake > 0 ? ` rolled a 1, and lost ${before.atStake}.` : " rolled a 1.",
      ];
    },
  },
});
