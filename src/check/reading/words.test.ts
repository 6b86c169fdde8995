import { expect, test } from "vitest";
import { openGame } from "../../../test/support/small-games.js";
import { readSpec } from "../dialogue/spec.js";
import { NONSENSE } from "../referee/rulebook.js";

/** The referee of a game of three turns with these moves, of which the first turn has only two. */
async function refereeOf(moves, dialogue) {
  const game = openGame({
    start: () => ({ turns: 0 }),
    step: ({ turns }) => ({ turns: turns + 1 }),
    status: ({ turns }) => (turns < 3 ? { toMove: [turns % 2] } : { outcomes: ["won", "lost"] }),
    moves: ({ turns }) => (turns === 0 ? moves.slice(0, 2) : moves),
  });
  const text = `move: { Go: '{move}' }\nwon: Won\n${dialogue}`;
  return (await readSpec(game, [{ name: "file", text }])).value.referee;
}

const MOVES = ["pass", 2, 1, "fold"];

test.each([
  ["{ first: 0 }", ["pass", "1", "0", "fold"]],
  ["{ move: { pass: p } }", ["p", "2", "1", "fold"]],
  ["{ move: { pass: 0 } }", ["0", "2", "1", "fold"]],
  ["{ first: 0, move: { pass: p } }", ["p", "1", "0", "fold"]],
])("with the spelling %s, words and numbers are typed as %j", async (spelling, typed) => {
  const { ofMove } = await refereeOf(MOVES, `spelling: ${spelling}`);
  expect(MOVES.map((move) => ofMove(move, {}).move)).toEqual(typed);
});

test("a number that is out of range is not typed as another move's text", async () => {
  const { ofMove } = await refereeOf(MOVES, "spelling: { move: { pass: 0 } }");
  expect([0, 3].map((move) => ofMove(move, {}).move)).toEqual(["-1", "3"]);
});

test("a move that is a list of numbers is typed and renumbered item by item", async () => {
  const { ofMove, groups } = await refereeOf(
    [
      [1, 2],
      [3, 1],
    ],
    "spelling: { first: 0 }",
  );
  expect([[3, 1], NONSENSE].map((move) => ofMove(move, {}))).toEqual([
    { move: "2 0", move1: "2", move2: "0" },
    { move: "zz", move1: "zz", move2: "zz" },
  ]);
  expect(groups.map(({ name }) => name)).toContain("not-a-number");
});

test("a program may announce its own move in any of its spellings, or in the rules' word", async () => {
  const { fields } = await refereeOf(
    MOVES,
    "seats: [person, program]\nread: 'I (?<move>.+)'\nspelling: { move: { pass: [0, skip] } }",
  );
  const { agrees } = fields.find(({ name }) => name === "move");
  expect(["0", "skip", "pass", "fold"].map((said) => agrees("0", said))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
