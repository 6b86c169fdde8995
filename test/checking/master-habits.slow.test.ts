import { describe, expect, test } from "vitest";
import { turnwise } from "../support/cli.js";
import { lacksPython } from "../support/python.js";
import { pythonMaster } from "./python-masters.js";

const PRINT = "print(json.dumps(answer), flush=True)";
const LITRES = 'litres = min(jugs[source]["amount"], room)';
const LITRE_BY_LITRE = [
  LITRES,
  'litres = 0\n    while litres < room and litres < jugs[source]["amount"]:\n        litres += 1',
];

async function checked(game, edits, ...flags) {
  const master = pythonMaster(game, ...edits).toSpliced(1, 0, "-E");
  const args = ["check", game, "--json", "--seconds", "600", ...flags, "--", ...master];
  const result = JSON.parse((await turnwise(args)).stdout);
  const lost = result.rules.filter(({ status }) => status !== "held" && status !== "off");
  return { ...result, lost: lost.map(({ name, status }) => `${name} ${status}`) };
}

describe.skipIf(lacksPython)("a master that is right with small numbers", () => {
  test.each([
    ["pours a litre at a time", "jugs", LITRE_BY_LITRE],
    [
      "has room for ten jugs",
      "jugs",
      ['request["options"]["jugs"]', 'request["options"]["jugs"][:10]'],
    ],
    [
      "has room for 31 letters",
      "hangman",
      ['plain(options["word"])', 'plain(options["word"])[:31]'],
    ],
    [
      "counts attempts in a byte",
      "mastermind",
      ['options["totalAttempts"]', 'options["totalAttempts"] % 256'],
    ],
  ])("and %s loses large-numbers alone", async (_, game, edit) => {
    expect((await checked(game, [edit], "--timeout", "0.5")).lost).toEqual([
      "large-numbers failed",
    ]);
    expect((await checked(game, [edit], "--without", "large-numbers")).verdict).toBe("pass");
  });
});

describe.skipIf(lacksPython)("a master", () => {
  test("that crashes in one group and is wrong in another keeps the rest", async () => {
    const edits = [
      ['return "SameJug"', "raise ValueError"],
      ["0 <= source < len(jugs)", "-len(jugs) <= source < len(jugs)"],
    ];
    expect((await checked("jugs", edits, "--steps", "5000")).lost).toEqual([
      "same-jug failed",
      "negative-index failed",
    ]);
  });

  test("that loses what is sent ahead of an answer passes", async () => {
    const newReaders = 'for line in iter(lambda: open(0, closefd=False).readline(), ""):';
    const edits = [["for line in sys.stdin:", newReaders]];
    expect(await checked("jugs", edits, "--steps", "3000")).toMatchObject({
      verdict: "pass",
      steps: 3000,
    });
  });

  test.each([
    ["a refusal", "not rejected"],
    ["the end of a game", 'answer["type"] == "step"'],
  ])("that does not flush %s times out, though later answers would", async (_, flushes) => {
    const edits = [[PRINT, `print(json.dumps(answer), flush=${flushes})`]];
    const { failure } = await checked("jugs", edits, "--timeout", "0.5", "--steps", "2000");
    expect(failure).toMatchObject({ kind: "timeout", hint: expect.stringContaining("Flush") });
  });

  test("whose answers overflow the pipe passes", async () => {
    const edits = [[PRINT, 'print(json.dumps({**answer, "pad": "x" * 100_000}), flush=True)']];
    expect((await checked("jugs", edits, "--steps", "1000")).verdict).toBe("pass");
  });

  test("that is too slow is inconclusive, and not blamed for the answers still to come", async () => {
    const edits = [[PRINT, `import time; time.sleep(0.01); ${PRINT}`]];
    expect((await checked("jugs", edits, "--seconds", "1")).verdict).toBe("inconclusive");
  });
});
