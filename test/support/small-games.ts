// Small games for the solver, the bots and the advice.
import * as z from "zod";
import { range } from "../../src/base/sequences.js";
import { nim as anyNim } from "../../src/games/nim/game.js";
import { defineStepGame, hidesNothing, ranked, withCapabilities } from "../../src/index.js";

const winFor = (seat) => ({ outcomes: seat === 0 ? ["won", "lost"] : ["lost", "won"] });

/** A game that hides nothing. It has two seats unless the rules say otherwise. */
export function openGame(rules, capabilities = {}) {
  const usual = { name: "open", version: 1, options: z.object({}), move: z.any(), seats: () => 2 };
  const game = defineStepGame({ ...usual, view: (state) => state, ...rules });
  return withCapabilities(game, { sample: hidesNothing, ...capabilities });
}

/**
 * A game whose state is a place in a list. An item is a status that ends the game, or has a `seat` and
 * its `moves`, each of which lists the places that it leads to with equal chances.
 */
export function listedGame(places, seats = 2) {
  return openGame({
    seats: () => seats,
    start: () => 0,
    step: (at, move, { random }) => {
      const targets = places[at].moves[move];
      return targets.length === 1 ? targets[0] : random.pick(targets);
    },
    status: (at) => (places[at].moves ? { toMove: [places[at].seat] } : places[at]),
    moves: (at) => range(places[at].moves.length),
  });
}

/** The built-in Nim, fixed at piles of 3, 4 and 5. Whoever takes the last object wins. */
export const nim = {
  ...anyNim,
  options: z.object({}),
  deal: (_, random) =>
    anyNim.deal(anyNim.options.parse({ piles: [3, 4, 5], last: "wins" }), random),
};

/** A position of that Nim, with seat 0 to move. */
export const nimAt = (piles) => ({ ...nim.start(nim.deal({}).value), piles });

/** Pig, which is won as soon as the banked points and those in hand reach the target. */
export function pigTo(target, capabilities) {
  return openGame(
    {
      start: () => ({ banked: [0, 0], inHand: 0, turn: 0 }),
      step({ banked, inHand, turn }, move, { random }) {
        if (move === "hold")
          return { banked: banked.with(turn, banked[turn] + inHand), inHand: 0, turn: 1 - turn };
        const pips = 1 + random.int(6);
        return pips === 1
          ? { banked, inHand: 0, turn: 1 - turn }
          : { banked, inHand: inHand + pips, turn };
      },
      status: ({ banked, inHand, turn }) =>
        banked[turn] + inHand >= target ? winFor(turn) : { toMove: [turn] },
      moves: () => ["roll", "hold"],
    },
    capabilities,
  );
}

/** Two kings step round a ring, and one that steps onto the other wins. */
export function kingsAt(start, ring = 8) {
  return openGame({
    start: () => ({ at: start, turn: 0 }),
    step: ({ at, turn }, by) => ({
      at: at.with(turn, (at[turn] + by + ring) % ring),
      turn: 1 - turn,
    }),
    status: ({ at, turn }) => (at[0] === at[1] ? winFor(1 - turn) : { toMove: [turn] }),
    moves: () => [-1, 1],
  });
}

/** Take a coin from either end of the row, and keep it. */
export function coinsInARow(row) {
  return openGame({
    start: () => ({ row, scores: [0, 0], turn: 0 }),
    step: ({ row: coins, scores, turn }, end) => ({
      row: end === "left" ? coins.slice(1) : coins.slice(0, -1),
      scores: scores.with(turn, scores[turn] + coins.at(end === "left" ? 0 : -1)),
      turn: 1 - turn,
    }),
    status: (state) => (state.row.length > 0 ? { toMove: [state.turn] } : ranked(state.scores)),
    moves: () => ["left", "right"],
  });
}

/** Throw a die up to three times, and score the last throw. Best play averages 14/3. */
export const threeThrows = openGame({
  seats: () => 1,
  start: () => ({ pips: 0, left: 3 }),
  step: ({ pips, left }, move, { random }) =>
    move === "keep" ? { pips, left: 0 } : { pips: 1 + random.int(6), left: left - 1 },
  status: ({ pips, left }) => (left > 0 ? { toMove: [0] } : ranked([pips])),
  moves: () => ["keep", "throw"],
});

/** Both choose a row or a column at once. The table has what seat 1 then pays to seat 0. */
export function matrixGame(table) {
  const rules = defineStepGame({
    name: "matrix",
    version: 1,
    options: z.object({}),
    move: z.int(),
    seats: () => 2,
    start: () => [null, null],
    step: (chosen, move, { seat }) => chosen.with(seat, move),
    status(chosen) {
      if (chosen.includes(null)) return { toMove: [0, 1].filter((seat) => chosen[seat] === null) };
      const paid = table[chosen[0]][chosen[1]];
      return ranked([paid, -paid]);
    },
    view: (chosen, viewer) =>
      chosen.map((move, seat) => (seat === viewer || move === null ? move : "hidden")),
    moves: () => range(table.length),
  });
  return withCapabilities(rules, {
    sample: (view, _, random) =>
      view.map((move) => (move === "hidden" ? random.int(table.length) : move)),
  });
}
