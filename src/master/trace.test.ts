import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { again, finish } from "./monad-game.js";
import { Pure, Step, traceGame } from "./trace.js";

const m = traceGame();
const MILLION = 1_000_000;

/** Traces that end, made both by hand and by binding, whose futures depend on the replies. */
const { trace: traces } = fc.letrec((tie) => ({
  trace: fc.oneof(
    { maxDepth: 4 },
    fc.integer().map(Pure),
    fc.integer().map(m.gmAction),
    fc
      .tuple(fc.integer(), tie("trace"), tie("trace"))
      .map(([prompt, even, odd]) => Step(prompt, (reply) => (reply % 2 ? odd : even))),
    fc
      .tuple(tie("trace"), tie("trace"))
      .map(([first, second]) => m.flatMap(first, (a) => m.map(second, (b) => a ^ b))),
  ),
}));
const functions = fc.func(fc.integer());
const functionTraces = fc
  .tuple(traces, functions)
  .map(([trace, f]) => m.map(trace, (a) => (b) => f(a, b)));
const continuations = fc.tuple(traces, traces).map(
  ([even, odd]) =>
    (a) =>
      m.map(a % 2 ? odd : even, (b) => a ^ b),
);

/** All that can be seen of a trace along one series of replies. */
function observe(trace, replies) {
  const prompts = [];
  let rest = trace;
  while (rest.type === "Step") {
    prompts.push(rest.prompt);
    rest = rest.next(replies[prompts.length % replies.length]);
  }
  return { prompts, value: rest.value };
}

const identity = (value) => value;
const compose = (f) => (g) => (value) => f(g(value));

test.each([
  ["Functor identity", [traces], (t) => [m.map(t, identity), t]],
  [
    "Functor composition",
    [traces, functions, functions],
    (t, f, g) => [m.map(t, compose(f)(g)), m.map(m.map(t, g), f)],
  ],
  ["Applicative identity", [traces], (t) => [m.ap(m.pure(identity), t), t]],
  [
    "Applicative homomorphism",
    [functions, fc.integer()],
    (f, a) => [m.ap(m.pure(f), m.pure(a)), m.pure(f(a))],
  ],
  [
    "Applicative interchange",
    [functionTraces, fc.integer()],
    (u, a) => [
      m.ap(u, m.pure(a)),
      m.ap(
        m.pure((f) => f(a)),
        u,
      ),
    ],
  ],
  [
    "Applicative composition",
    [functionTraces, functionTraces, traces],
    (u, v, w) => [m.ap(m.ap(m.ap(m.pure(compose), u), v), w), m.ap(u, m.ap(v, w))],
  ],
  ["Monad left identity", [fc.integer(), continuations], (a, k) => [m.flatMap(m.pure(a), k), k(a)]],
  ["Monad right identity", [traces], (t) => [m.flatMap(t, m.pure), t]],
  [
    "Monad associativity",
    [traces, continuations, continuations],
    (t, k, h) => [m.flatMap(m.flatMap(t, k), h), m.flatMap(t, (a) => m.flatMap(k(a), h))],
  ],
  [
    "flatMap is the textbook bind",
    [traces, continuations],
    (t, k) => [m.flatMap(t, k), textbookBind(t, k)],
  ],
])("%s", (_, inputs, sides) => {
  fc.assert(
    fc.property(fc.tuple(...inputs), fc.array(fc.nat(), { minLength: 1 }), (values, replies) => {
      const [left, right] = sides(...values);
      expect(observe(left, replies)).toEqual(observe(right, replies));
    }),
  );
});

function textbookBind(trace, next) {
  return trace.type === "Pure"
    ? next(trace.value)
    : Step(trace.prompt, (reply) => textbookBind(trace.next(reply), next));
}

test("ap asks for the function before its argument", () => {
  const difference = m.ap(
    m.map(m.gmAction("first"), (a) => (b) => a - b),
    m.gmAction("second"),
  );
  expect(observe(difference, [3, 10])).toEqual({ prompts: ["first", "second"], value: 7 });
});

test("a Step can be resumed twice", () => {
  const sum = m.flatMap(m.gmAction("a"), (a) => m.map(m.gmAction(`after ${a}`), (b) => a + b));
  const [one, ten] = [sum.next(1), sum.next(10)];
  expect([one.prompt, ten.prompt]).toEqual(["after 1", "after 10"]);
  expect([one.next(2), ten.next(2), one.next(3)]).toEqual([Pure(3), Pure(12), Pure(4)]);
});

describe("the stack does not overflow on a million", () => {
  const leftNested = (next) => {
    let trace = m.gmAction(0);
    for (let bind = 0; bind < MILLION; bind++) trace = m.flatMap(trace, next);
    return trace;
  };

  test("left-nested binds", () => {
    expect(leftNested((n) => m.pure(n + 1)).next(0)).toEqual(Pure(MILLION));
  });

  test("left-nested binds that each ask", () => {
    expect(observe(leftNested(m.gmAction), [1]).prompts).toHaveLength(MILLION + 1);
  });

  test("turns by recursion", () => {
    const from = (n) =>
      n === MILLION ? m.pure(n) : m.flatMap(m.gmAction(n), (step) => from(n + step));
    expect(observe(from(0), [1]).value).toBe(MILLION);
  });

  test("rounds that ask nothing", () => {
    expect(m.loop(0, (n) => m.pure(n === MILLION ? finish(n) : again(n + 1)))).toEqual(
      Pure(MILLION),
    );
  });
});
