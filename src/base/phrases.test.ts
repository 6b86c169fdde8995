import { expect, test } from "vitest";
import { count, fieldName, grouped, listOf, percent, quote } from "./phrases.js";

test("numbers are grouped before the point, and counted in the right form", () => {
  expect([999, 1_234_567, 1234.567_89].map(grouped)).toEqual(["999", "1,234,567", "1,234.56789"]);
  expect([0, 1, 2000].map((amount) => count(amount, "jug"))).toEqual([
    "0 jugs",
    "1 jug",
    "2,000 jugs",
  ]);
});

test("a list has its conjunction before the last item", () => {
  expect([["a"], ["a", "b"], ["a", "b", "c"]].map((items) => listOf(items, "or"))).toEqual([
    "a",
    "a or b",
    "a, b or c",
  ]);
});

test("a quoted value is cut only where it is too long", () => {
  expect(["abc", "abcd", Number.NaN].map((value) => quote(value, 5))).toEqual([
    '"abc"',
    '"abcd…',
    "NaN",
  ]);
});

test("a share is never rounded to all or none", () => {
  expect([0, 1, 9030, 9999, 10_000].map((part) => percent(part, 10_000))).toEqual([
    "0%",
    "0.1%",
    "90.3%",
    "99.9%",
    "100%",
  ]);
});

test("a cut leaves no half of a character", () => {
  expect([quote("🔴🔴🔴", 4), quote("🔴🔴🔴", 5)]).toEqual(['"🔴…', '"🔴🔴…']);
});

test("a path cuts a huge key short", () => {
  expect(fieldName(["rows", 0, "k".repeat(65_000)])).toBe(`rows[0].${"k".repeat(60)}…`);
});
