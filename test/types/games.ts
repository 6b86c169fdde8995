import {
  accept,
  applyMove,
  defineGame,
  defineStepGame,
  type Game,
  hidesNothing,
  ok,
  ranked,
  reject,
  seatName,
  startMatch,
  withCapabilities,
} from "turnwise";
import { given, shouldSucceedWith } from "turnwise/check";
import { jugs, type JugTypes } from "turnwise/jugs";
import * as z from "zod";

interface Auction {
  phase: "bidding" | "sold";
  bids: number[];
  reserve: number;
}

const shared = {
  name: "auction",
  version: 1,
  options: z.object({ reserve: z.int().default(5) }),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("bid"), amounts: z.array(z.int()) }),
    z.object({ type: z.literal("pass") }),
  ]),
  start: ({ reserve }: { reserve: number }): Auction => ({ phase: "bidding", bids: [], reserve }),
  status: () => ({ toMove: [0] }),
  view: ({ bids }: Auction) => ({ bids }),
};
const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Bid"), amounts: z.array(z.int()) }),
  z.object({ type: z.literal("Sold") }),
]);

// Literals and lists need no `as const`, and no type is written by hand.
export const auction = defineGame({
  ...shared,
  event,
  decide: (_, move) =>
    move.type === "bid"
      ? accept({ type: "Bid", amounts: [1, ...move.amounts] }, { type: "Sold" })
      : reject("No", "No."),
  evolve: (state, happened) =>
    happened.type === "Sold" ? { ...state, phase: "sold" } : { ...state, bids: [1, 2] },
  moves: ({ bids }) =>
    bids.length > 0 ? bids.map((bid) => ({ type: "bid", amounts: [bid, 1] })) : [{ type: "pass" }],
});

export const stepped = defineStepGame({
  ...shared,
  step: (state, move) =>
    move.type === "pass" ? reject("No", "No.") : { ...state, phase: "sold", bids: [1] },
  *moves() {
    yield { type: "pass" };
  },
});

export const withText = withCapabilities(auction, {
  text: {
    render: ({ bids }) => bids.join(),
    parse: () => ok({ type: "pass" }),
    format: (move) => move.type,
  },
});

export const inline = defineStepGame({
  name: "inline",
  version: 1,
  options: z.object({}),
  move: z.object({ type: z.enum(["left", "right"]), by: z.int() }),
  start: () => ({ places: [0, 1].map(() => 0), side: "left" as "left" | "right" }),
  step: ({ places }, { by }) => ({ places: places.map((place) => place + by), side: "right" }),
  status: () => ({ toMove: [0] }),
  view: ({ places }) => places,
  moves: (places) => places.map((by) => ({ type: "left", by })),
});

const right = {
  ...shared,
  event,
  evolve: (state: Auction) => state,
  decide: () => accept({ type: "Sold" }),
  moves: () => [],
};

// @ts-expect-error a misspelt event
defineGame({ ...right, decide: () => accept({ type: "Slod" }) });
// @ts-expect-error a misshapen event
defineGame({ ...right, decide: () => accept({ type: "Bid", amounts: "1" }) });
// @ts-expect-error no event at all
defineGame({ ...right, decide: () => ok([]) });
// @ts-expect-error a misspelt move
defineGame({ ...right, moves: () => [{ type: "psas" }] });
// @ts-expect-error a state that is not one
defineGame({ ...right, evolve: (state) => ({ ...state, phase: "over" }) });
// @ts-expect-error a field that the view does not show
defineGame({ ...right, moves: (view) => (view.reserve > 0 ? [] : []) });
// @ts-expect-error a step to a state that is not one
defineStepGame({ ...shared, step: () => ({ phase: "sold" }), moves: () => [] });
// @ts-expect-error a view is not the whole state here
withCapabilities(auction, { sample: hidesNothing });
// @ts-expect-error text cannot see the state
withCapabilities(auction, { text: { ...withText.text!, render: (view) => String(view.reserve) } });

// A seen event keeps its type, by which it narrows, and may lack any other field.
withCapabilities(auction, {
  viewEvent: (happened, viewer, seat) => (viewer === seat ? happened : { type: happened.type }),
  onResign: () => [{ type: "Sold" }],
  onTimeout: () => ({ type: "pass" }),
  reveal: ({ bids }) => ({ bids }),
  text: {
    ...withText.text!,
    describe: ({ seat, events: [seen] = [] }) =>
      seen?.type === "Bid" ? [seatName(seat), ` bid ${seen.amounts?.join() ?? "in secret"}.`] : "",
  },
});
withCapabilities(auction, {
  viewEvent: (happened) =>
    happened.type === "Bid" ? { type: happened.type, amounts: [] } : { type: happened.type },
});
withCapabilities(stepped, { viewEvent: ({ phase }) => ({ phase }) });
defineGame({ ...right, status: ({ bids }) => (bids.length > 1 ? ranked(bids) : { toMove: [0] }) });
// @ts-expect-error a seen event needs its type
withCapabilities(auction, { viewEvent: () => ({ amounts: [1] }) });
// @ts-expect-error a misspelt event
withCapabilities(auction, { viewEvent: () => ({ type: "Slod" }) });
// @ts-expect-error a misspelt event
withCapabilities(auction, { onResign: () => [{ type: "Slod" }] });
// @ts-expect-error a misspelt move
withCapabilities(auction, { onTimeout: () => ({ type: "psas" }) });
// @ts-expect-error scores before the end
defineGame({ ...right, status: () => ({ toMove: [0], scores: [1] }) });
withCapabilities(auction, {
  text: {
    ...withText.text!,
    // @ts-expect-error a field that may have been left out
    describe: ({ events: [seen] = [] }) => (seen?.type === "Bid" ? seen.amounts.join() : ""),
  },
});

const match = startMatch(auction, {});
if (match.ok) {
  applyMove(auction, match.value, 0, { type: "pass" });
  // @ts-expect-error a misspelt move
  applyMove(auction, match.value, 0, { type: "bdi", amounts: [] });
}
// @ts-expect-error a misspelt option
startMatch(auction, { reserv: 1 });
// @ts-expect-error a misspelt event in a test
shouldSucceedWith(given(auction, {}).when({ type: "pass" }), { type: "Slod" });

// A built-in game can be spread into a variant that has other types.
const options = z.object({ litres: z.int() });
type VariantTypes = Omit<JugTypes, "input" | "options"> & {
  input: { litres: number };
  options: { litres: number };
};
export const variant: Game<VariantTypes> = {
  ...jugs,
  options,
  seats: () => 1,
  deal: ({ litres }, random) => jugs.deal({ goal: { jug: 0, amount: litres } }, random),
  strategies: undefined,
  trials: undefined,
};

// What a capability is given is typed by its game.
withCapabilities(jugs, {
  // @ts-expect-error a move of Jugs has a target too
  bots: { lazy: () => ({ choose: ({ goal }) => ({ from: goal.jug }) }) },
});
