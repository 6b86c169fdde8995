import { expect, test } from "vitest";
import { openGame } from "../../../test/support/small-games.js";
import { seededRandom } from "../../base/random.js";
import { startOf } from "./rulebook.js";
import { movesAt } from "./survey.js";

test("the moves that are tried have each end of a list just out of its range", () => {
  const game = openGame({
    start: () => 0,
    step: (state) => state,
    status: () => ({ toMove: [0] }),
    moves: () => [{ at: [1, 1] }, { at: [4, 4] }],
  });
  const book = { game, hooks: {}, trials: {}, isProgram: [false, false] };
  const deal = { setup: {}, rotation: 0 };
  const tried = movesAt(book, deal, startOf(book, deal), seededRandom(0));
  expect(tried.map(({ at }) => at.join())).toEqual(
    expect.arrayContaining(["0,1", "1,0", "5,4", "4,5"]),
  );
});
