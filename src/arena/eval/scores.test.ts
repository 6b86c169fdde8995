import { expect, test } from "vitest";
import pig from "../../../examples/pig.js";
import { ticTacToe } from "../../games/tic-tac-toe/game.js";
import { evaluate, formatEvaluation } from "../index.js";

const holder = { choose: () => "hold" };
const headStart = (scores) => ({ ...pig, start: (setup) => ({ ...pig.start(setup), scores }) });

test("the score is the mean of the player's own, whichever seat it has", async () => {
  const evaluation = await evaluate(headStart([10, 3]), holder, { games: 2, against: holder });
  expect(evaluation).toMatchObject({ won: 1, lost: 1, score: 6.5 });
  expect(formatEvaluation(evaluation)).toMatch(
    /^player won 1 of 2 .*\nScore: 6\.500 on average\.\n/,
  );
});

test("a game for one that has only a score is not drawn", async () => {
  const evaluation = await evaluate(headStart([7]), holder, { games: 3, options: { players: 1 } });
  expect(evaluation).toMatchObject({ won: 0, lost: 0, drawn: 0, score: 7 });
  expect(formatEvaluation(evaluation)).toMatch(
    /^player scored 7\.000 on average in 3 games of pig \(a sample\)\.\n/,
  );
});

test("a game without scores gives none", async () => {
  expect(await evaluate(ticTacToe, "random", { games: 2 })).not.toHaveProperty("score");
});

test("tree search plays for the score where there is nothing else", async () => {
  const settings = { games: 30, options: { players: 1, rounds: 2 } };
  const [searched, random] = await Promise.all(
    ["mcts:200", "random"].map((bot) => evaluate(pig, bot, settings)),
  );
  expect(searched.score).toBeGreaterThan(2 * random.score);
});
