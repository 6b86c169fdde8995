import { expect, test } from "vitest";
import { outline } from "./outline.js";

test("data reads as a field a line, with no brackets or quotes", () => {
  const setup = {
    secretCode: ["red", "blue"],
    isHard: true,
    spare: [],
    gone: undefined,
    mines: [{ row: 1, column: 2 }, [3, null]],
  };
  expect(outline(setup)).toEqual([
    "secret code: red, blue",
    "is hard: yes",
    "spare: none",
    "mines:",
    "  1.",
    "    row: 1",
    "    column: 2",
    "  2. 3, none",
  ]);
  expect(outline({})).toEqual([]);
});
