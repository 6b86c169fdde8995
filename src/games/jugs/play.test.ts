import fc from "fast-check";
import { expect, test } from "vitest";
import { scripted } from "../../../test/support/console.js";
import { masterWith, WRONG_MASTERS } from "../../../test/support/jug-masters.js";
import { traceGame } from "../../master/trace.js";
import { jugGame } from "./master.js";
import { jugIO, jugTraceIO, playIO, playTraceIO } from "./node.js";
import { DEFAULT_PUZZLE } from "./options.js";
import { jugsOf } from "./puzzle.js";

const { jugs, goal } = DEFAULT_PUZZLE;

async function screenOf(play, lines) {
  const console = scripted(lines);
  await play(console);
  return console.screen;
}

test("given the same input, the IO and trace routes print the same", async () => {
  const jug = fc
    .nat(6)
    .chain((capacity) => fc.nat(capacity).map((amount) => ({ capacity, amount })));
  const index = fc.integer({ min: -1, max: 3 });
  const line = fc.oneof(
    { weight: 9, arbitrary: fc.tuple(index, index).map((pair) => pair.join(" ")) },
    { weight: 1, arbitrary: fc.constantFrom("", "undo", "what", "quit") },
  );
  const masters = fc.constantFrom(
    jugGame,
    masterWith(),
    WRONG_MASTERS["never ends"],
    WRONG_MASTERS["ends early"],
  );
  await fc.assert(
    fc.asyncProperty(
      masters,
      fc.tuple(jug, jug, jug),
      fc.record({ jug: fc.nat(2), amount: fc.nat(6) }),
      fc.array(line),
      async (master, someJugs, someGoal, lines) => {
        expect(
          await screenOf((console) => playTraceIO(master, someJugs, someGoal, console), lines),
        ).toBe(await screenOf((console) => playIO(master, someJugs, someGoal, console), lines));
      },
    ),
  );
});

test.each([
  ["jugIO", jugIO],
  ["jugTraceIO", jugTraceIO],
])("%s plays to a win, and gives the reason for a refusal", async (_, play) => {
  const screen = await screenOf((console) => play(jugs, goal, console), ["2 2", "2 1", "2 0"]);
  expect(screen).toContain("A jug cannot be poured into itself.");
  expect(screen).toContain("Poured 3 litres from jug #2 into jug #1.");
  expect(screen).toMatch(/1\/2 +3\/3 +0\/4.*You won\.\n$/s);
  expect(await screenOf((console) => play(jugs, goal, console), [])).toMatch(/Good bye\.\n$/);
});

test("what a master throws is not taken for the player leaving", async () => {
  const throwing = masterWith({ move: () => JSON.parse("{") });
  await expect(playIO(throwing, jugs, goal, scripted(["0 1"]))).rejects.toThrow(SyntaxError);
});

test("jugGame's prompt is the jugs and the goal, and index −1 changes nothing", () => {
  const first = jugGame(traceGame(), jugs, goal);
  expect(first.prompt).toStrictEqual({ jugs, goal });
  expect(first.next({ from: -1, to: 0 }).prompt).toStrictEqual({ jugs, goal });
});

test("jugGame ends at once on a goal that is met, and throws on an impossible puzzle", () => {
  expect(jugGame(traceGame(), jugs, { jug: 2, amount: 4 }).type).toBe("Pure");
  expect(() => jugGame(traceGame(), jugsOf([1], [2]), goal)).toThrow("its capacity of 1");
});

test("a master that ends early does not make a winner", async () => {
  const screen = await screenOf(
    (console) => playIO(WRONG_MASTERS["ends early"], jugs, goal, console),
    ["0 1"],
  );
  expect(screen).toMatch(/but the goal is not met\.\n$/);
});
