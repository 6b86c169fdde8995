import { describe, expect, test } from "vitest";
import * as z from "zod";
import crazyEights from "../../../examples/crazy-eights.js";
import rockPaperScissors from "../../../examples/rock-paper-scissors.js";
import ticTacToe from "../../../examples/tic-tac-toe.js";
import { hangman } from "../../games/hangman/game.js";
import { jugs } from "../../games/jugs/game.js";
import { mastermind } from "../../games/mastermind/game.js";
import { accept, defineGame, hidesNothing, ok, reject } from "../../index.js";
import { formatReport, testGame } from "../index.js";
import { LAWS } from "./laws.js";

/** Two seats add 1 or 2 to a total, until it reaches a secret limit. Each planted game changes a part. */
const sound = {
  name: "count",
  version: 1,
  options: z.object({}),
  move: z.object({ add: z.int() }),
  event: z.object({ added: z.int() }),
  seats: () => 2,
  deal: (_, random) => ok({ limit: 20 + random.int(10) }),
  start: ({ limit }) => ({ limit, total: 0, turn: 0 }),
  decide: (_, { add }) =>
    add === 1 || add === 2 ? accept({ added: add }) : reject("Bad", "Add 1 or 2."),
  evolve: (state, { added }) => ({ ...state, total: state.total + added, turn: 1 - state.turn }),
  status: ({ limit, total, turn }) =>
    total < limit ? { toMove: [turn] } : { outcomes: ["draw", "draw"] },
  view: ({ total, turn }) => ({ total, turn }),
  moves: () => [{ add: 1 }, { add: 2 }],
  sample: (view, _, random) => ({ ...view, limit: view.total + 1 + random.int(9) }),
  disguise: (state, _, random) => ({ ...state, limit: state.total + 1 + random.int(9) }),
  text: {
    render: ({ total }) => String(total),
    parse: (line) => ok({ add: Number(line) }),
    format: ({ add }) => String(add),
  },
};

let calls = 0;
const late = (state, wrong, right) => (state.total >= 6 ? wrong : right);

const PLANTED = [
  [
    "no-mutation",
    "evolve changed the state",
    { evolve: (state, event) => Object.assign(state, sound.evolve(state, event)) },
  ],
  ["no-mutation", "moves changed the view", { moves: (view) => (view.total++, sound.moves()) }],
  ["determinism", "deal gives two answers", { deal: () => ok({ limit: 20 + (calls++ % 7) }) }],
  [
    "determinism",
    "entry.events[0].added is",
    { decide: () => accept({ added: 1 + (calls++ % 2) }) },
  ],
  [
    "replay",
    "state.stamp is",
    {
      evolve: (state, event) => ({ ...sound.evolve(state, event), stamp: event.note }),
      decide: (_, { add }) => accept({ added: add, note: "not in the schema" }),
    },
  ],
  ["replay", "event.added must be a whole number", { decide: () => accept({ added: 0.5 }) }],
  ["json", "view.seen is a Set", { view: (state) => ({ ...sound.view(state), seen: new Set() }) }],
  ["json", "setup.limit is Infinity", { deal: () => ok({ limit: Infinity }) }],
  [
    "listed-moves",
    'lists {"add":3} for seat',
    { moves: (view) => [...sound.moves(), ...late(view, [{ add: 3 }], [])] },
  ],
  ["has-move", "moves lists none", { moves: (view) => late(view, [], sound.moves()) }],
  [
    "has-move",
    "nobody can move",
    { status: (state) => late(state, { toMove: [] }, sound.status(state)) },
  ],
  [
    "turns",
    "a different seat from 0 to 1",
    { evolve: (state, event) => ({ ...sound.evolve(state, event), turn: state.turn + 1 }) },
  ],
  [
    "turns",
    "move after the end",
    { status: (state) => ({ toMove: [state.turn], ...sound.status(state) }) },
  ],
  [
    "turns",
    "2 seats must each have",
    { status: (state) => late(state, { outcomes: ["won"] }, sound.status(state)) },
  ],
  [
    "no-throw",
    "decide, on seat",
    { decide: (_, { add }) => accept({ added: [0, 1, 2][add].valueOf() }) },
  ],
  ["no-throw", "decide must give accept", { decide: (_, { add }) => [{ added: add }] }],
  [
    "no-throw",
    "text.render threw",
    { text: { ...sound.text, render: ({ total }) => "|".repeat(6 - total) } },
  ],
  ["no-throw", "evolve must give the next state", { evolve: () => undefined }],
  [
    "no-throw",
    "text.parse, on",
    { text: { ...sound.text, parse: (line) => ok({ add: Number(/\d/.exec(line)[0]) }) } },
  ],
  [
    "json",
    "view.total is NaN",
    {
      decide: (_, { add }) => accept({ added: add }),
      view: ({ total, turn }) => ({ total: total > 500 ? Number.NaN : total, turn }),
    },
  ],
  ["determinism", "moves gives two answers", { moves: () => [{ add: 1 + (calls++ % 2) }] }],
  ["sample", "must be the whole state", { sample: hidesNothing }],
  [
    "sample",
    "In play from a sampled state",
    {
      sample: (view) => ({ ...view, limit: 99, isStuck: true }),
      decide: (state, move) => (state.isStuck ? reject("No", "No.") : sound.decide(state, move)),
    },
  ],
  ["move-text", "reads back as another move", { text: { ...sound.text, format: () => "1" } }],
  ["sample", "view.total is", { sample: (view) => ({ ...view, total: 0, limit: 99 }) }],
  [
    "secrecy",
    "view.isClose is",
    {
      view: (state) => ({ ...sound.view(state), isClose: state.limit - state.total < 3 }),
      sample: undefined,
    },
  ],
  [
    "secrecy",
    "a spectator",
    { view: (state, viewer) => (viewer === "spectator" ? state : sound.view(state)) },
  ],
  [
    "secrecy",
    "The answer to seat",
    {
      decide: (state, move) =>
        move.add > 2 ? reject("Bad", `The limit is ${state.limit}.`) : sound.decide(state, move),
    },
  ],
];

test("the sound game holds every law", async () => {
  const { laws, finished } = await testGame(defineGame(sound), { matches: 10 });
  expect([finished, ...new Set(laws.map(({ status }) => status))]).toEqual([10, "held"]);
});

test("there is a planted game for every law", () => {
  expect(new Set(PLANTED.map(([law]) => law))).toEqual(new Set(LAWS.map(({ name }) => name)));
});

test.each(PLANTED)("a game that breaks %s is told: %s", async (law, words, changes) => {
  const result = await testGame(defineGame({ ...sound, ...changes }));
  expect(result).toMatchObject({
    verdict: "fail",
    failure: { law, message: expect.stringContaining(words) },
  });
  expect(formatReport(result)).toContain(`breaks the law ${result.failure.law}`);
});

test("the failing match is shrunk, and the same seed finds it again", async () => {
  const game = defineGame({
    ...sound,
    status: (state) => (state.total < state.limit ? { toMove: [0] } : sound.status(state)),
    evolve: (state, { added }) => ({
      ...state,
      total: state.total + added,
      twos: (state.twos ?? 0) + added - 1,
    }),
    view: ({ twos }) => (twos === 4 ? Number.NaN : 0),
    sample: undefined,
    text: undefined,
  });
  const { failure } = await testGame(game);
  expect(failure.moves).toEqual(Array.from({ length: 4 }, () => ({ seat: 0, move: { add: 2 } })));
  expect((await testGame(game)).failure).toEqual(failure);
});

describe("a law that cannot be checked is reported as not checked", () => {
  const unchecked = async (changes) =>
    (await testGame(defineGame({ ...sound, ...changes }), { matches: 3 })).laws
      .filter(({ status }) => status === "unchecked")
      .map(({ name }) => name);

  test("without its capability", async () => {
    expect(await unchecked({ text: undefined, sample: undefined, disguise: undefined })).toEqual([
      "move-text",
      "sample",
      "secrecy",
    ]);
  });

  test("where the disguise changes nothing", async () => {
    expect(await unchecked({ disguise: (state) => state })).toEqual(["secrecy"]);
  });
});

test("a match that never ends is cut short", async () => {
  const endless = defineGame({ ...sound, status: () => ({ toMove: [0] }) });
  expect(await testGame(endless, { matches: 2, maxMoves: 7 })).toMatchObject({
    verdict: "pass",
    finished: 0,
    moves: 14,
  });
});

test("options are varied within their schema, unless they are given", async () => {
  const options = z.object({ players: z.int().min(2).max(4).default(2) });
  const game = defineGame({ ...sound, options, seats: ({ players }) => players });
  expect((await testGame(game)).failure).toMatchObject({ law: "turns", options: { players: 4 } });
  expect((await testGame(game, { options: {}, matches: 5 })).verdict).toBe("pass");
  await expect(testGame(game, { options: { players: 9 } })).rejects.toThrow(
    "options.players must be at most 4",
  );
});

test.each(
  [
    [jugs, ["secrecy"]],
    [hangman, []],
    [mastermind, []],
    [ticTacToe, ["secrecy"]],
    [crazyEights, []],
    [rockPaperScissors, ["move-text"]],
  ].map(([game, unchecked]) => [game.name, game, unchecked]),
)("%s obeys the laws", async (_, game, unchecked) => {
  const { failure, laws } = await testGame(game, { matches: 30 });
  expect(failure).toBeUndefined();
  expect(laws.filter(({ status }) => status !== "held").map(({ name }) => name)).toEqual(unchecked);
});
