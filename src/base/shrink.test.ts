import { expect, test } from "vitest";
import { range } from "./sequences.js";
import { shorterLists, shrink } from "./shrink.js";

const shorterWords = (word) => [...shorterLists(word.split(""))].map((list) => list.join(""));

test("a short list loses every stretch in turn, the longest first", () => {
  expect(shorterWords("abcd")).toEqual([
    "",
    "d",
    "a",
    "cd",
    "ad",
    "ab",
    "bcd",
    "acd",
    "abd",
    "abc",
  ]);
  expect(shorterWords("")).toEqual([]);
});

test("a long list loses halves and quarters, and then short stretches at every place", () => {
  const shorter = shorterWords("abcdefghijklmnop");
  expect(shorter.slice(0, 5)).toEqual(["", "ijklmnop", "abcdefgh", "efghijklmnop", "afghijklmnop"]);
  expect(shorter).toHaveLength(3 + 13 + 14 + 15 + 16);
});

const needs3And7 = (list) => (list.includes(3) && list.includes(7) ? list : undefined);

test("shrinking goes on until nothing smaller fails", async () => {
  expect(await shrink(range(20), shorterLists, needs3And7, () => false)).toEqual([3, 7]);
});

test("shrinking that is out of time gives the smallest case so far", async () => {
  let tries = 0;
  expect(await shrink(range(20), shorterLists, needs3And7, () => tries++ >= 3)).toEqual(range(10));
});
