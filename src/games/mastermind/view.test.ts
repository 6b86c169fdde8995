import { expect, test } from "vitest";
import { take } from "../../base/sequences.js";
import { allCodes } from "./view.js";

const listed = (secretLength, pegs, distinct) =>
  take(allCodes({ secretLength, availablePegs: pegs.split(""), distinct }), 10).map((code) =>
    code.join(""),
  );

test.each([
  [1, "abc", false, "a b c"],
  [3, "a", false, "aaa"],
  [3, "ab", false, "aaa aab aba abb baa bab bba bbb"],
  [2, "abc", true, "ab ac ba bc ca cb"],
  [3, "abc", true, "abc acb bac bca cab cba"],
])("codes of %i out of %s, distinct: %s, come lowest first", (length, pegs, distinct, codes) => {
  expect(listed(length, pegs, distinct)).toEqual(codes.split(" "));
});

test("the first codes of a huge board come without the rest", () => {
  expect(listed(16, "abcdefghijklmnop", true).slice(0, 3)).toEqual([
    "abcdefghijklmnop",
    "abcdefghijklmnpo",
    "abcdefghijklmonp",
  ]);
});
