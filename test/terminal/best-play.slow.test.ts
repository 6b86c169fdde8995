import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mastermind } from "../../src/games/mastermind/game.js";
import { folder, ROOT, turnwise, turnwiseJson } from "../support/cli.js";
import { played } from "../support/matches.js";
import { onTerminal } from "../support/terminal.js";

describe("solve", () => {
  test.each([
    ["jugs --capacities 8,6,4 --goal 0=3", { status: 1, solvable: false, moves: null }],
    [
      "jugs --capacities 16,9,7 --goal 0=8 --max-states 5",
      { status: 3, solvable: null, reason: expect.stringContaining("--max-states") },
    ],
    [
      "mastermind --strategy optimal --length 2 --colours 4 --max-guesses 2",
      { status: 1, solvable: false },
    ],
    [
      "mastermind --length 16 --colours 36",
      { status: 3, reason: expect.stringMatching(/about 8\.0 × 10\^24 codes.*--max-codes/) },
    ],
    ["mastermind --strategy parts --max-guesses 5", { status: 1, solvable: null, worst: 6 }],
    [
      "mastermind",
      {
        status: 0,
        total: 5801,
        worst: 5,
        average: 4.476,
        opening: ["Red", "Red", "Green", "Green"],
        histogram: [1, 6, 62, 533, 694],
      },
    ],
  ])("%s", async (args, answer) => {
    expect(await turnwiseJson(`solve ${args}`)).toMatchObject(answer);
  });

  test("an exported tree wins every secret through the real rules, in the total that was printed", async () => {
    const cwd = folder();
    const { total, opening } = await turnwiseJson(
      "solve mastermind --strategy optimal --length 3 --pegs A,B,C,D --opening abc --tree t.json",
      { cwd },
    );
    const options = { length: 3, availablePegs: ["A", "B", "C", "D"] };
    const lengths = Array.from(
      mastermind.moves(played(mastermind, options, []).view, 0),
      ({ guess: secret }) => {
        const moves = [];
        for (let node = JSON.parse(readFileSync(join(cwd, "t.json"), "utf8")); ;) {
          moves.push({ guess: node.guess });
          const { outcome, view } = played(mastermind, { ...options, secret }, moves);
          if (outcome === "won") return moves.length;
          const { feedback } = view.guesses.at(-1);
          const blacks = feedback.filter((peg) => peg === "BLACK").length;
          node = node.replies.find(
            ({ black, white }) => black === blacks && white === feedback.length - blacks,
          ).next;
        }
      },
    );
    expect([opening, lengths.length, lengths.reduce((a, b) => a + b)]).toEqual([
      ["A", "B", "C"],
      64,
      total,
    ]);
  });

  test.each([
    ["nowhere/t.json", "there is no such file or folder"],
    [".", "it is a folder"],
  ])("a tree that cannot be written to %s is refused before the search", async (file, cause) => {
    const args = `solve mastermind --strategy optimal --colours 10 --tree ${file}`;
    expect(await turnwise(args, { cwd: folder() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test("a board that a small heap cannot hold is refused", async () => {
    const env = { NODE_OPTIONS: "--max-old-space-size=200" };
    expect(
      await turnwiseJson("solve mastermind --strategy simple --length 6 --colours 10", { env }),
    ).toMatchObject({ status: 3, reason: expect.stringContaining("--max-megabytes") });
  });

  test("hangman counts the words of a list that it wins", async () => {
    const cwd = folder({ words: "bat,cat,hat,mat,rat,dog,cat" });
    expect(
      await turnwiseJson("solve hangman --words words --lives 2 --strategy frequency", { cwd }),
    ).toMatchObject({ words: 6, won: 3 });
  });

  test("a user's puzzle is searched", async () => {
    const puzzle =
      'import { jugs } from "turnwise/jugs"; export default { ...jugs, name: "mine", strategies: undefined };';
    const cwd = folder({ "game.ts": puzzle });
    expect(await turnwiseJson("solve game.ts", { cwd })).toMatchObject({
      status: 0,
      moves: { length: 2 },
    });
    expect(await turnwiseJson("solve game.ts --max-states 1", { cwd })).toMatchObject({
      status: 3,
      solvable: null,
    });
  });

  test("a game for two gets its value and every best move", async () => {
    expect(await turnwiseJson("solve examples/tic-tac-toe.ts --explore")).toEqual({
      status: 0,
      value: [0.5, 0.5],
      best: [1, 2, 3, 4, 5, 6, 7, 8, 9],
      distance: 9,
      states: 5478,
      listedMovesOnly: true,
    });
    expect((await turnwise("solve examples/starter/game.ts --sticks 6")).stdout).toBe(
      [
        "With best play, seat 0 wins in 3 moves.",
        'The best first move is "2".',
        'One way that it goes: "2", "1", "3".',
        "Only the moves that the game lists were considered.\n",
      ].join("\n"),
    );
  });

  test.each([
    ["four-in-a-row --max-states 1000", "--max-states"],
    ["examples/pig.ts --max-megabytes 5", "--max-megabytes"],
  ])("%s is inconclusive, and names the flag", async (args, flag) => {
    expect(await turnwiseJson(`solve ${args}`)).toMatchObject({
      status: 3,
      value: null,
      reason: expect.stringContaining(flag),
    });
  });

  test.each([
    ["examples/rock-paper-scissors.ts", "may have secrets"],
    ["examples/pig.ts --players 3", "more than two seats"],
  ])("%s is told why it cannot be solved", async (args, why) => {
    expect(await turnwise(`solve ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(why),
    });
  });

  test("long work shows progress on a terminal, and stops on Ctrl-C", async () => {
    const terminal = onTerminal("solve mastermind --strategy optimal --colours 9");
    await terminal.shows("Solving ");
    terminal.type("\u0003");
    expect((await terminal.ended).signal).toBe(2);
  });
});

describe("hint", () => {
  test.each([
    ["jugs", 'Hint: "2 1" reaches the goal in 2 pours.'],
    ["jugs --goal 0=9", "The goal is out of reach"],
    ["mastermind", 'Hint: "Red Red Green Green" leaves at most 256 of 1,296 codes.'],
    ["mastermind --length 16 --colours 36", "Not exact"],
    ["hangman --word xylophone", "words that fit"],
    ["examples/tic-tac-toe.ts", 'Hint: "1" holds the draw.\n'],
    ["four-in-a-row", "chance of winning. (Not exact"],
  ])("in %s", async (args, words) => {
    expect((await turnwise(`play ${args}`, { input: "hint\n" })).stdout).toContain(words);
  });

  test("in a game without text is plain JSON", async () => {
    const cwd = folder({
      "game.ts": `import { hidesNothing, withCapabilities } from "turnwise";
        import kayles from ${JSON.stringify(join(ROOT, "examples/kayles.ts"))};
        export default withCapabilities(kayles, { sample: hidesNothing });`,
    });
    const { stdout } = await turnwise("play game.ts", { cwd, input: "hint\n" });
    expect(stdout).toMatch(/Hint: \{"pin":\d,"count":\d\} leads to a win/);
  });

  test("is drawn by the match's seed where moves are made at once", async () => {
    const hinted = async (seed) => {
      const args = `play examples/rock-paper-scissors.ts --seat 1=random --seed ${seed}`;
      return /Hint: "(\w+)"/.exec((await turnwise(args, { input: "hint\n" })).stdout)[1];
    };
    const hands = await Promise.all([1, 1, 2, 3, 4].map(hinted));
    expect(hands[0]).toBe(hands[1]);
    expect(new Set(hands).size).toBeGreaterThan(1);
  });
});

test("a difficulty draws the same solvable puzzle for the same seed", async () => {
  const { moves } = await turnwiseJson("solve jugs --difficulty hard --seed 4");
  const input = moves.map(({ from, to }) => `${from} ${to}\n`).join("");
  expect(moves.length).toBeGreaterThanOrEqual(9);
  expect((await turnwise("play jugs --difficulty hard --seed 4", { input })).stdout).toMatch(
    /You won\.\n$/,
  );
});

describe("review", () => {
  test("judges by the word file that the match was played with", async () => {
    const cwd = folder({ words: "qat,qis" });
    await turnwise("play hangman --words words --save save", { cwd, input: "e\n" });
    expect((await turnwiseJson("review save", { cwd })).moves).toMatchObject([
      { isBest: false, before: { amount: 2, unit: "words" } },
    ]);
  });
});
