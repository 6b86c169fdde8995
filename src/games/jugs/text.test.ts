import { expect, test } from "vitest";
import { flatten } from "../../base/styled.js";
import { drawJugs } from "./drawing.js";
import { DEFAULT_PUZZLE } from "./options.js";
import { jugsOf } from "./puzzle.js";
import { text } from "./text.js";

const draw = (capacities, amounts, goal) =>
  flatten(drawJugs({ jugs: jugsOf(capacities, amounts), goal }))
    .split("\n")
    .map((line) => line.trimEnd());

test.each(["2 1", "2,1", "2, 1", "2->1", "2 → 1", "2 to 1", "#2 #1", "2-1"])(
  "%j is a pour",
  (line) => {
    expect(text.parse(line).value).toEqual({ from: 2, to: 1 });
  },
);

test("a negative number is left for the rules to refuse", () => {
  expect(text.parse("-1 -2").value).toEqual({ from: -1, to: -2 });
});

test.each(["", "2", "21", "1 2 3", "a b", "1.5 2"])("%j is not a pour", (line) => {
  expect(text.parse(line, DEFAULT_PUZZLE).error).toContain('such as "0 1"');
});

test("jugs are drawn a row to the litre, with the goal marked", () => {
  expect(draw([2, 3, 0], [0, 2, 0], { jug: 0, amount: 1 })).toEqual([
    "           │     │",
    " │     │   │█████│",
    " │     │◀  │█████│",
    " ╰─────╯   ╰─────╯   ╰─────╯",
    "   #0        #1        #2",
    "   0/2       2/3       0/0",
  ]);
});

test("large jugs are scaled, yet never look empty or full when they are not", () => {
  const lines = draw([1e9, 1e9], [1, 1e9 - 1], { jug: 0, amount: 2e9 });
  expect(lines).toHaveLength(15);
  expect(lines[0]).toContain("▇");
  expect(lines[11]).toContain("▁");
});

test("a hundred jugs fit in 80 columns", () => {
  const hundred = Array.from({ length: 100 }, () => Number.MAX_SAFE_INTEGER);
  const lines = draw(hundred, hundred, { jug: 99, amount: 0 });
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines.join()).toContain("#99");
});
