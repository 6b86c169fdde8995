import fc from "fast-check";
import { expect, test } from "vitest";
import { choices } from "../../../base/sequences.js";
import { allCodes } from "../view.js";
import { clueFor, fewestClashing, findFitting, fits } from "./fitting.js";

const availablePegs = ["a", "b", "c", "d"];
const code = fc.array(fc.constantFrom(...availablePegs), { minLength: 3, maxLength: 3 });
const clue = fc
  .tuple(code, code, fc.constantFrom("white", "total", "guess"))
  .map(([secret, guess, part]) => ({
    guess,
    black: clueFor(secret, guess).black,
    [part]: clueFor(secret, guess)[part],
  }));

test("the search agrees with trying every code, and no fewer clues clash than it names", () => {
  fc.assert(
    fc.property(fc.array(clue, { maxLength: 6 }), fc.boolean(), (clues, distinct) => {
      const board = { length: 3, availablePegs, distinct };
      const codes = [...allCodes({ ...board, secretLength: 3 })];
      const firstFitting = (some) =>
        codes.find((secret) => some.every((each) => fits(secret, each)));
      expect(findFitting(board, clues)).toEqual(firstFitting(clues));
      if (firstFitting(clues) !== undefined) return;
      const fewest = fewestClashing(board, clues);
      expect(firstFitting(fewest)).toBeUndefined();
      expect([...choices(clues, fewest.length - 1)].every(firstFitting)).toBe(true);
    }),
    { numRuns: 300 },
  );
});
