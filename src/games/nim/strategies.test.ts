import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { range } from "../../base/sequences.js";
import { nim } from "./game.js";
import { after, rules } from "./rules.js";
import { strategies } from "./strategies.js";

/** The seat that wins, found by trying every move. */
function winnerOf(position, known) {
  const { outcomes } = rules.status(position);
  if (outcomes) return outcomes.indexOf("won");
  const key = `${position.piles.join()} ${position.turn}`;
  const wins = (move) => winnerOf(after(position, move), known) === position.turn;
  if (!known.has(key))
    known.set(key, rules.moves(position, 0).some(wins) ? position.turn : 1 - position.turn);
  return known.get(key);
}

test.each([1, 2, 3, "half", "all"])(
  "advice agrees with trying every move, with most: %s",
  (most) => {
    const sizes = range(24 * 8 * 4).map((each) => [each >> 5, (each >> 2) % 8, each % 4]);
    for (const last of ["wins", "loses"])
      for (const stopsAtOne of [false, true]) {
        const known = new Map();
        const wrong = sizes
          .map((piles) => ({ piles, most, last, stopsAtOne, turn: 1, malformed: "free" }))
          .filter((position) => rules.status(position).toMove)
          .filter((position) => {
            const { move, reason } = strategies.hint(position, 1).value;
            const winner = winnerOf(position, known);
            const isKept = winnerOf(after(position, move), known) === winner;
            return !isKept || (reason === "keeps the win") !== (winner === 1);
          });
        expect(wrong).toEqual([]);
      }
  },
);

test("of large piles, the hint is the one move that wins, and any other is a mistake", () => {
  const { view } = played(nim, { piles: [100, 200, 300], last: "wins" }, []);
  const best = { pile: 3, take: 128 };
  expect(strategies.hint(view, 0).value).toEqual({
    move: best,
    reason: "keeps the win",
    exact: true,
  });
  expect(strategies.appraise(view, 0, { pile: 3, take: 290 })).toEqual({
    best,
    isBest: false,
    comment: "was a win, now a loss",
    exact: true,
    payoff: { best: 1, played: 0 },
  });
});

test("advice is not exact where a turn can be lost on purpose", () => {
  const { view } = played(nim, { objects: 1, malformed: "costs" }, []);
  expect(strategies.hint(view, 0).value.exact).toBe(false);
  expect(strategies.appraise(view, 0, { pile: 1, take: 0 })).toMatchObject({
    isBest: true,
    exact: false,
  });
});
