import { expect, test } from "vitest";
import { afterEcho, screenText } from "./screen-text.js";

test.each([
  ["colours", "\x1b[1;31mRed\x1b(B\x1b[m peg\r\n", "Red peg\n"],
  ["a cleared screen and a title", "\x1b[H\x1b[2J\x1b[3J\x1bc\x1b]0;Game\x07Hi", "Hi"],
  ["doubled returns", "a\r\r\nb", "a\nb"],
  ["a prompt that is drawn twice", "Go: \x1b[1G\x1b[0JGo: \x1b[5G", "Go: "],
  ["backspaces", "abc\b\bd", "ad"],
])("a person would not read %s", (_, output, text) => {
  expect(screenText(output)).toBe(text);
});

test.each([
  ["is awaited", "Go: e", undefined],
  ["is dropped", "e\nGood\n", "Good\n"],
  ["may follow the prompt's own line feed", "\ne\nGood\n", "Good\n"],
  ["may come twice", "e\nGo: e\nGood\n", "Good\n"],
  ["may be off", "\nGood\n", "\nGood\n"],
])("the echo %s", (_, text, rest) => {
  expect(afterEcho(text, "e", "Go: ")).toBe(rest);
});
