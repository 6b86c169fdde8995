import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { jugs } from "../../games/jugs/game.js";
import { jugsOf } from "../../games/jugs/puzzle.js";
import * as stopwatches from "../../programs/stopwatch.js";
import { check } from "../index.js";
import { referenceSession } from "./subjects/reference.js";

const CLASSIC = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };
const SOLVED_SOON = { jugs: jugsOf([1, 1], [1, 0]), goal: { jug: 1, amount: 1 } };
const WRONG = { type: "done", outcome: "draw" };
const CRASH = { type: "trouble", kind: "crash", message: "It fell over." };
const LINGERS = { type: "trouble", kind: "timeout", message: "It does not stop." };
const pours = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
const statuses = ({ rules }) => Object.fromEntries(rules.map(({ name, status }) => [name, status]));

/**
 * A right master, but where `errs` gives an answer in its place, or `finish` one at the end. They are
 * told the present game, the `earlier` ones of this life, and which `life` that is.
 */
function subject({ errs = () => undefined, finish = () => undefined }) {
  const lives = { opened: 0, closed: 0 };
  function open() {
    const life = ++lives.opened;
    const session = referenceSession(jugs);
    const games = [];
    const now = () => ({ ...games.at(-1), earlier: games.slice(0, -1), life });
    const answer = async (right) => errs(now()) || right;
    return {
      ask(request) {
        if (request.type === "start") games.push({ options: request.options, moves: [] });
        else games.at(-1).moves.push(request.move);
        return answer(session.ask(request));
      },
      finish: async (inAHurry) => finish({ ...now(), inAHurry }) || undefined,
      close: async () => (lives.closed++, `${games.length} games`),
    };
  }
  return { steps: 600, lives, open };
}

const failureOf = async (faults, settings) =>
  (await check(jugs, subject(faults), settings)).failure;

// The clock stands still unless a test moves it, so that a busy machine shrinks just as far.
beforeAll(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.spyOn(stopwatches, "fairStopwatch").mockImplementation(() => {
    const began = performance.now();
    return () => performance.now() - began;
  });
});
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("a failure is shrunk", () => {
  test.each([WRONG, CRASH])("in its moves and its setup, where it is a $type", async (answer) => {
    const errs = ({ options, moves }) => options.jugs.length > 2 && moves.length === 2 && answer;
    const failure = await failureOf({ errs }, { without: ["all"] });
    expect(failure).toMatchObject({ moves: { length: 2 }, repeats: true, shortest: true });
    expect(failure.options.jugs.map(({ capacity }) => capacity)).toEqual([1, 1, 1]);
  });

  test("to plain moves, so that no group is blamed that is beside the point", async () => {
    const errs = ({ moves }) => moves.length === 2 && WRONG;
    expect(await failureOf({ errs }, { options: CLASSIC })).toMatchObject({
      options: CLASSIC,
      moves: { length: 2 },
      rules: ["basics"],
    });
  });

  test("without bringing in a group of its own", async () => {
    const errs = ({ moves }) => moves.length === 1 && moves[0].from < 0 && WRONG;
    expect((await failureOf({ errs })).rules).toEqual(["negative-index"]);
  });

  test("on fresh lives, where a used one fails more easily", async () => {
    const errs = ({ options, moves, earlier, life }) =>
      (moves.length === 1 && options.jugs.length > 2) || (life > 1 && earlier.length > 0)
        ? WRONG
        : undefined;
    const failure = await failureOf({ errs }, { without: ["all"] });
    expect(failure).toMatchObject({ moves: { length: 1 }, repeats: true, earlier: undefined });
    expect(failure.options.jugs.map(({ capacity }) => capacity)).toEqual([1, 1, 1]);
  });

  test("for 5 s at most, and is then not called the shortest", async () => {
    function errs({ options, moves, life }) {
      if (life > 1) vi.advanceTimersByTime(1000);
      return options.jugs.length > 2 && moves.length === 2 && WRONG;
    }
    const failure = await failureOf({ errs }, { without: ["all"] });
    expect(failure).toMatchObject({ repeats: true, shortest: false });
    expect(failure.options.jugs.map(({ capacity }) => capacity)).not.toEqual([1, 1, 1]);
  });

  test("but is not called the shortest where there are too many shorter games to try", async () => {
    const errs = ({ moves }) => moves.length === 6 && WRONG;
    expect(await failureOf({ errs }, { options: CLASSIC })).toMatchObject({
      moves: { length: 6 },
      repeats: true,
      shortest: false,
    });
  });
});

describe("a fault that needs an earlier game", () => {
  test("is shown with that game alone, and both are shrunk", async () => {
    const errs = ({ moves, earlier }) =>
      moves.length > 0 &&
      earlier.slice(0, -3).some((game) => game.moves.some(({ from }) => from < 0)) &&
      WRONG;
    const failure = await failureOf({ errs }, { options: CLASSIC });
    const bare = { options: CLASSIC, moves: [] };
    expect(failure).toMatchObject({
      moves: { length: 1 },
      earlier: [{ options: CLASSIC, moves: pours([-1, 0]) }, bare, bare, bare],
      rules: ["basics"],
      repeats: true,
      stderr: "5 games",
      hint: expect.stringContaining("only after earlier games"),
    });
  });

  test("is found again after many hundreds of games", async () => {
    const errs = ({ earlier, life }) => earlier.length === (life === 1 ? 520 : 10) && WRONG;
    const failure = await failureOf({ errs }, { options: SOLVED_SOON, steps: 6000 });
    expect(failure).toMatchObject({ repeats: true, moves: [], earlier: { length: 10 } });
  });
});

test("a fault that does not show again is given as found, and blames no group", async () => {
  const errs = ({ moves, life }) => life === 1 && moves.at(-1)?.from < 0 && WRONG;
  expect(await failureOf({ errs }, { options: CLASSIC })).toMatchObject({
    moves: pours([-1, 0]),
    rules: ["basics"],
    earlier: undefined,
    repeats: false,
    shortest: false,
    hint: expect.stringContaining("do not show it again"),
  });
});

test("a check gives up when its seconds have run out, and then holds no rule", async () => {
  const slow = subject({ errs: () => void vi.advanceTimersByTime(100) });
  const result = await check(jugs, slow, { options: CLASSIC, seconds: 2 });
  expect(result.reason).toContain("2 s ran out after 22 requests of 600");
  expect([result.verdict, ...new Set(Object.values(statuses(result)))]).toEqual([
    "inconclusive",
    "unchecked",
  ]);
});

test("a subject that never gives a first answer is started only once", async () => {
  const mute = subject({ errs: () => CRASH });
  expect((await check(jugs, mute)).failure).toMatchObject({
    kind: "crash",
    moves: [],
    repeats: true,
    shortest: true,
    stderr: "1 games",
  });
  expect(mute.lives).toEqual({ opened: 1, closed: 1 });
});

test.each([
  ["a wrong first answer", () => WRONG],
  ["a crash at the first move", ({ moves }) => moves.length === 1 && CRASH],
  ["a crash at the second start", ({ earlier }) => earlier.length === 1 && CRASH],
])("%s is not said to repeat until it has", async (_, fault) => {
  const errs = (game) => game.life === 1 && fault(game);
  expect((await failureOf({ errs })).repeats).toBe(false);
});

test("every life of the subject is ended, even if the check throws", async () => {
  const wrong = subject({ errs: ({ moves }) => moves.length === 2 && WRONG });
  await check(jugs, wrong);
  await expect(check(jugs, wrong, { onProgress: () => JSON.parse("{") })).rejects.toThrow("JSON");
  expect(wrong.lives.closed).toBe(wrong.lives.opened);
});

describe("at the end of its input", () => {
  test("a subject that always lingers fails with no moves, and its groups still hold", async () => {
    const lingers = subject({ finish: ({ inAHurry }) => !inAHurry && LINGERS });
    const result = await check(jugs, lingers, { options: CLASSIC });
    expect(result.failure).toMatchObject({ kind: "timeout", moves: [], shortest: true });
    expect(statuses(result)).toMatchObject({ basics: "failed", "same-jug": "held" });
  });

  test("a subject that lingers holds no group if the time ran out before", async () => {
    const faults = { errs: () => void vi.advanceTimersByTime(1000), finish: () => LINGERS };
    const result = await check(jugs, subject(faults), { options: CLASSIC });
    expect(statuses(result)).toMatchObject({ basics: "failed", "same-jug": "unchecked" });
  });

  test("a fault that needs a move is shown with it, and holds no group", async () => {
    const finish = ({ moves }) => moves.length > 0 && CRASH;
    const result = await check(jugs, subject({ finish }), { options: CLASSIC, steps: 100 });
    expect(result.failure).toMatchObject({ kind: "crash", moves: { length: 1 } });
    expect(statuses(result)["same-jug"]).toBe("unchecked");
  });

  test.each([
    ["a second answer explains a wrong one", WRONG, '{"type":"step"}', "malformed"],
    ["other text does not explain a wrong answer", WRONG, "bye {", "wrong"],
    ["a trouble without text does not explain a wrong answer", WRONG, undefined, "wrong"],
    ["nothing explains a crash", CRASH, '{"type":"step"}', "crash"],
  ])("%s", async (_, answer, text, kind) => {
    const finish = () => ({ type: "trouble", kind: "malformed", message: "An extra line.", text });
    const settings = { options: CLASSIC, moves: [] };
    expect((await failureOf({ errs: () => answer, finish }, settings)).kind).toBe(kind);
  });

  test("a subject that is already wrong is not waited for", async () => {
    const hurries = new Set();
    const faults = {
      errs: ({ moves }) => moves.length === 1 && WRONG,
      finish: ({ inAHurry }) => void hurries.add(inAHurry),
    };
    const { options, moves } = await failureOf(faults);
    await failureOf(faults, { options, moves });
    expect([...hurries]).toEqual([true]);
  });
});

describe("given moves", () => {
  test("are played alone, after the earlier games, even where their group is off", async () => {
    const played = [];
    const spy = subject({
      finish: ({ earlier, options, moves }) => void played.push(...earlier, { options, moves }),
    });
    const earlier = [{ options: CLASSIC, moves: pours([0, 1]) }];
    const last = { options: CLASSIC, moves: pours([1, 1], [0, 2]) };
    const result = await check(jugs, spy, { ...last, earlier, without: ["same-jug"] });
    expect(played).toEqual([...earlier, last]);
    expect(result).toMatchObject({
      verdict: "pass",
      games: 2,
      steps: 5,
      coverage: { setups: 0, walks: 1, longestWalk: 2, exhaustive: false },
    });
    expect(statuses(result)).toMatchObject({ "same-jug": "held", "no-such-jug": "unchecked" });
  });

  test("fail at the first wrong answer, with only the games before it", async () => {
    const errs = ({ moves, earlier }) => earlier.length === 1 && moves.length === 1 && WRONG;
    const game = (...pairs) => ({ options: CLASSIC, moves: pours(...pairs) });
    const earlier = [game([0, 1]), game([0, 2], [2, 1])];
    expect(await failureOf({ errs }, { ...game(), earlier })).toMatchObject({
      ...game([0, 2]),
      earlier: [game([0, 1])],
      shortest: false,
    });
  });

  test("show a subject that lingers", async () => {
    const finish = ({ inAHurry }) => !inAHurry && LINGERS;
    expect((await failureOf({ finish }, { moves: [] })).kind).toBe("timeout");
  });

  test.each([
    [[{ from: 0, to: 1 }, { from: 0 }], "moves[1].to is missing"],
    [pours([0, 1], [1, 0]), "The game is over after 1 of those 2 moves."],
  ])("that cannot be played are refused: %#", async (moves, reason) => {
    const options = { ...CLASSIC, goal: { jug: 1, amount: 5 } };
    await expect(failureOf({}, { options, moves })).rejects.toThrow(reason);
  });
});
