import { describe, expect, test } from "vitest";
import * as z from "zod";
import { formatReport, testGame } from "../check/index.js";
import { accept, defineGame, hidesNothing, ok, reject } from "../index.js";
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

const endingWith = (change) => ({
  status: (state) => ({ ...sound.status(state), ...(state.total >= state.limit && change(state)) }),
});

const PLANTED = [
  [
    "no-mutation",
    "evolve changed the state",
    { evolve: (state, event) => Object.assign(state, sound.evolve(state, event)) },
  ],
  ["no-mutation", "moves changed the view", { moves: (view) => (view.total++, sound.moves()) }],
  [
    "no-mutation",
    "status changed the state",
    { status: (state) => sound.status(Object.assign(state, { spoilt: calls++ })) },
  ],
  ["no-throw", "deal must give ok(setup)", { deal: () => ({ limit: 9 }) }],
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
  [
    "scores",
    "only at the end",
    { status: (state) => ({ ...sound.status(state), scores: [0, 0] }) },
  ],
  ["scores", "a list of 2 numbers", endingWith(() => ({ scores: [1] }))],
  ["scores", "seat 1 is NaN", endingWith(() => ({ scores: [1, Number.NaN] }))],
  [
    "scores",
    "seat 0 does better than seat 1 with a lower score",
    endingWith(() => ({ outcomes: ["won", "lost"], scores: [1, 2] })),
  ],
  [
    "scores",
    "at every ending, or at none",
    endingWith(({ turn }) => turn === 0 && { scores: [1, 1] }),
  ],
  ["search-aids", "estimate must give 2 numbers", { estimate: () => [0.5] }],
  ["listed-moves", 'onTimeout gives {"add":0} for seat 0', { onTimeout: () => ({ add: 0 }) }],
  ["determinism", "onTimeout gives two", { onTimeout: () => ({ add: 1 + (calls++ % 2) }) }],
  ["determinism", "onResign gives two", { onResign: () => [{ added: calls++ % 2 }] }],
  ["determinism", "viewEvent gives two", { viewEvent: () => ({ added: calls++ }) }],
  ["determinism", "reveal gives two", { reveal: () => ({ total: calls++ }) }],
  ["replay", "event.added must be a whole", { onResign: () => [{ added: 0.5 }] }],
  ["json", "seen event.at is a Date", { viewEvent: () => ({ at: new Date(0) }) }],
  ["json", "reveal.limit is a Set", { reveal: () => ({ limit: new Set() }) }],
  ["no-throw", "text.render threw", { reveal: () => null }],
  ["no-throw", "onResign must give a list", { onResign: () => accept({ added: 0 }) }],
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

test("a resignation is shown in the failing match", async () => {
  const result = await testGame(defineGame({ ...sound, onResign: () => JSON.parse("{") }));
  expect(formatReport(result)).toMatch(/onResign threw.*after 1 move.*seat \d +resigns$/s);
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

test("options that never end get one long match, unless the length is given", async () => {
  const game = defineGame({
    name: "count",
    version: 1,
    options: z.object({ endless: z.boolean().default(false) }),
    move: z.literal("on"),
    event: z.object({ type: z.literal("Counted") }),
    start: ({ endless }) => ({ endless, count: 0 }),
    decide: () => accept({ type: "Counted" }),
    evolve: (state) => ({ ...state, count: state.count + 1 }),
    status: ({ endless, count }) =>
      endless || count < 1 ? { toMove: [0] } : { outcomes: ["won"] },
    view: (state) => state,
    moves: () => ["on"],
  });
  expect((await testGame(game, { matches: 6 })).moves).toBe(4 + 100 + 25);
  expect((await testGame(game, { matches: 6, maxMoves: 100 })).moves).toBe(4 + 100 + 100);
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

const tested = (changes, settings) =>
  testGame(defineGame({ ...sound, ...changes }), { matches: 3, ...settings });
const withText = (changes) => ({ text: { ...sound.text, ...changes } });
const throws = () => JSON.parse("{");
const spoil = (value) => Object.assign(value, { spoilt: calls++ });

describe("the function at fault is named", () => {
  test.each([
    ["seats changed the options", { seats: (options) => (spoil(options), 2) }],
    ["deal changed the options", { deal: (options) => (spoil(options), ok({ limit: 9 })) }],
    ["start changed the setup", { start: (setup) => sound.start(spoil(setup)) }],
    ["changed the move", { decide: (state, move) => sound.decide(state, spoil(move)) }],
    ["evolve changed the event", { evolve: (state, event) => sound.evolve(state, spoil(event)) }],
    ["view changed the state", { view: (state) => sound.view(spoil(state)) }],
    ["sample changed the view", { sample: spoil }],
    ["disguise changed the state", { disguise: spoil }],
    ["viewEvent changed the event", { viewEvent: (event) => spoil(event) }],
    ["reveal changed the state", { reveal: (state) => spoil(state) }],
    ["onResign changed the state", { onResign: (state) => void spoil(state) }],
    ["onTimeout changed the view", { onTimeout: (view) => void spoil(view) }],
    ["text.render changed the view", withText({ render: (view) => (spoil(view), "") })],
    ["text.prompt changed the view", withText({ prompt: (view) => (spoil(view), "") })],
    [
      "text.ending changed the view",
      { ...withText({ ending: (view) => (spoil(view), "") }), deal: () => ok({ limit: 2 }) },
    ],
    ["text.format changed the move", withText({ format: (move) => String(spoil(move).add) })],
    [
      ", changed the view",
      withText({ parse: (line, view) => (spoil(view), sound.text.parse(line)) }),
    ],
    ["text.describe changed the turn", withText({ describe: (turn) => (spoil(turn), "") })],
  ])("for a change in place: %s", async (words, changes) => {
    expect((await tested(changes)).failure).toMatchObject({
      law: "no-mutation",
      message: expect.stringContaining(words),
    });
  });

  test.each([
    ["deal threw", { deal: throws }],
    ["deal must give ok(setup)", { deal: () => undefined }],
    ["decide must give", { decide: () => undefined }],
    ["decide must give", { decide: () => accept() }],
    ["decide must give", { decide: () => ({ ok: false, error: "No." }) }],
    ["decide must give", { decide: () => ({ ok: false, error: { code: "No" } }) }],
    ["decide must give", { decide: () => ({ ok: false, error: { message: "No." } }) }],
    [
      "decide must give",
      { decide: () => ({ value: [{}], error: { code: "No", message: "No." } }) },
    ],
    ["moves must give a list", { moves: () => undefined }],
    ["text.format must give text", withText({ format: ({ add }) => add })],
    ["text.parse must give", withText({ parse: (line) => ({ add: Number(line) }) })],
    ["text.parse must give", withText({ parse: () => undefined })],
  ])("for a throw or a wrong kind of answer: %s (%#)", async (words, changes) => {
    const { law, message } = (await tested(changes)).failure;
    expect([law, message.slice(0, words.length)]).toEqual(["no-throw", words]);
  });
});

test.each([
  ["turns", "a different seat", { status: () => ({ toMove: [0, 0] }) }],
  ["turns", "neither a list", { status: () => undefined }],
  ["turns", "must each have", { status: () => ({ outcomes: ["won", "beaten"] }) }],
  ["determinism", "view gives two answers", { view: () => calls++ }],
  [
    "determinism",
    "sample gives two answers",
    { sample: (view) => ({ ...view, limit: 99 + calls++ }) },
  ],
  ["json", "move.why is NaN", { moves: () => [{ add: 1, why: Number.NaN }] }],
  [
    "json",
    "rejection.limit is a bigint",
    {
      decide: (_, { add }) =>
        add === 1 || add === 2
          ? accept({ added: add })
          : { ok: false, error: { code: "Bad", message: "No.", limit: 2n } },
    },
  ],
  ["json", "entry.events[0].at is a Date", { decide: () => accept({ added: 1, at: new Date(0) }) }],
  ["move-text", "cannot be typed", withText({ format: () => "Help" })],
  ["move-text", "cannot be typed", withText({ format: ({ add }) => `${add}\n` })],
  ["move-text", "parse refuses: No.", withText({ parse: () => ({ ok: false, error: "No." }) })],
  ["sample", "but not in a state sampled", { sample: (view) => ({ ...view, limit: 0 }) }],
  ["secrecy", "status.toMove", { disguise: (state) => ({ ...state, limit: 0 }) }],
  [
    "secrecy",
    "What seat 1 sees",
    { view: (state, viewer) => (viewer === 1 ? state : sound.view(state)) },
  ],
])("a rarer breach of %s is told: %s (%#)", async (law, words, changes) => {
  expect((await tested(changes)).failure).toMatchObject({
    law,
    message: expect.stringContaining(words),
  });
});

test("a move's text may hold a command's name, and is trimmed as the terminal trims it", async () => {
  const text = withText({
    format: ({ add }) => (add === 1 ? "help me " : "no help"),
    parse: (line) => ok({ add: line === "help me" ? 1 : 2 }),
  });
  expect((await tested(text, { matches: 1 })).failure).toBeUndefined();
});

test("only the seat to move is prompted, and only the mover is told the move", async () => {
  const [prompted, told] = [new Set(), []];
  const changes = withText({
    prompt: ({ turn }, seat) => (prompted.add(turn === seat), ""),
    describe: ({ before, after, move }) => (
      told.push([after.total > before.total, move !== undefined]),
      ""
    ),
  });
  await tested(changes, { matches: 1, maxMoves: 1 });
  expect([...prompted]).toEqual([true]);
  expect(told).toEqual([
    [true, true],
    [true, false],
    [true, false],
  ]);
});

test("a game's own setups and probes are tried", async () => {
  const trials = async () => ({ setups: [{ mode: "odd" }], probes: () => [{ add: 77 }] });
  const game = defineGame({
    ...sound,
    options: z.object({ mode: z.string().optional() }),
    deal: ({ mode }) => ok({ limit: mode === "odd" ? 9 : 8 }),
    decide: (state, move) =>
      state.limit === 9 && move.add === 77 ? throws() : sound.decide(state, move),
    sample: undefined,
    disguise: undefined,
  });
  expect((await testGame({ ...game, trials }, { matches: 2 })).failure).toMatchObject({
    law: "no-throw",
    options: { mode: "odd" },
  });
});

test("varied options that the game refuses are passed over", async () => {
  const options = z.object({ isHard: z.boolean().default(false) });
  const deal = ({ isHard }) => (isHard ? reject("TooHard", "No.") : ok({ limit: 3 }));
  expect(await tested({ options, deal })).toMatchObject({ verdict: "pass", matches: 3 });
});

test("a fault of the rules is not laid at the sample that met it first", async () => {
  const { failure } = await tested({
    moves: ({ total }) => (total > 1 ? [] : [{ add: 1 }]),
  });
  expect(failure).toMatchObject({ law: "has-move", moves: { length: 2 } });
});

test("a test stops at the first broken law, and calls no other one held", async () => {
  const { matches, laws } = await tested({ moves: () => [] });
  expect(matches).toBe(1);
  expect(laws.filter(({ status }) => status !== "unchecked")).toMatchObject([
    { name: "has-move", status: "broken" },
  ]);
  expect(laws[0].reason).toBe("the test stopped at a broken law");
});

test("a game in which no move was made holds no law", async () => {
  const { laws } = await tested({ deal: () => ok({ limit: 0 }), text: undefined });
  expect(new Set(laws.map(({ reason }) => reason))).toEqual(
    new Set(["no move was ever made", "the game has no text"]),
  );
});

test("progress is told before each match", async () => {
  const fractions = [];
  await tested({}, { matches: 4, maxMoves: 1, onProgress: (done) => fractions.push(done) });
  expect(fractions).toEqual([0, 0.25, 0.5, 0.75]);
});

describe("the report", () => {
  test("of a failure has what it takes to play the match again", async () => {
    const result = await tested({
      moves: ({ total }) => (total > 0 ? [] : [{ add: 1 }]),
      sample: undefined,
    });
    expect(formatReport(result))
      .toBe(`FAIL count breaks the law has-move: whoever is to move has a move.

Seat 1 is to move, but moves lists none.

It shows after 1 move of this match:
  options   {}
  seed      ${result.failure.seed}
  seat 0    {"add":1}`);
    expect(formatReport(await tested({ moves: () => [] }))).toContain("It shows at the start");
  });

  test("of a pass says what was cut short, and what was not checked", async () => {
    const cut = formatReport(await tested({ text: undefined }, { maxMoves: 2 }));
    expect(cut).toContain(
      "in 6 moves of 3 matches, 3 of them cut short.\n\nNo match came to an end.",
    );
    expect(cut).toMatch(
      /held +no-throw +nothing throws\n +not checked +move-text +the game has no text/,
    );
    expect(formatReport(await tested({}, { matches: 1 }))).toContain("of 1 match.\n\n  held");
  });
});

test("a fault of the rules is not laid at sample, though a sampled state meets it first", async () => {
  const game = defineGame({ ...sound, moves: (view) => late(view, [], sound.moves()) });
  for (let seed = 0; seed < 8; seed++)
    expect((await testGame(game, { seed })).failure.law).toBe("has-move");
});
