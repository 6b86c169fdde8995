import { expect, test } from "vitest";
import { illegalMoves } from "./illegal-moves.js";

const faultIn = (most, take) => (take > most ? { code: "TooMany", message: "" } : undefined);
const groups = illegalMoves(faultIn, { TooMany: "few", NotAWord: "", BadID: "", EMPTY: "" });

test("each group is named after its code", () => {
  expect(groups.map(({ name }) => name)).toEqual(["too-many", "not-a-word", "bad-id", "empty"]);
});

test("a group holds the moves that are refused with its code", () => {
  expect(groups[0]).toMatchObject({ summary: "few", isIllegal: true });
  expect(groups.map((group) => group.inMove(3, 4))).toEqual([true, false, false, false]);
  expect(groups[0].inMove(3, 3)).toBe(false);
});
