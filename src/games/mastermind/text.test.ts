import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../base/sequences.js";
import { flatten, wrap } from "../../base/styled.js";
import { text } from "./text.js";

test("a guess breaks into lines where wrapping its pegs and its score would break it", () => {
  const boards = fc.record({
    width: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 100 })),
    secretLength: fc.integer({ min: 1, max: 16 }),
    totalAttempts: fc.constantFrom(9, 12, 100, 1000),
    isWon: fc.boolean(),
  });
  fc.assert(
    fc.property(boards, ({ width, isWon, ...board }) => {
      const availablePegs = ["a", "b".repeat(width)];
      const code = range(board.secretLength).map((place) => availablePegs[place % 2]);
      const feedback = isWon ? code.map(() => "BLACK") : [];
      const view = { ...board, availablePegs, distinct: false, guesses: [{ code, feedback }] };

      const number = "1  ".padStart(String(board.totalAttempts).length + 3);
      const pegs = code.map((peg) => `● ${peg.padEnd(width)}`);
      const row = wrap([...pegs, `│ ${feedback.length} black, 0 white`], " ", number.length);
      expect(flatten(text.render(view, 0)).split("\n\n")[0]).toBe(number + flatten(row));
    }),
    { numRuns: 2000 },
  );
});
