import { expect, test } from "vitest";
import { withTags } from "./colours.js";
import { afterEcho, screenText } from "./screen-text.js";

test.each([
  ["bold", "\x1b[1mRed\x1b(B\x1b[m peg\r\n", "Red peg\n"],
  ["a cleared screen and a title", "\x1b[H\x1b[2J\x1b[3J\x1bc\x1b]0;Game\x07Hi", "Hi"],
  ["doubled returns", "a\r\r\nb", "a\nb"],
  ["a prompt that is drawn twice", "Go: \x1b[1G\x1b[0JGo: \x1b[5G", "Go: "],
  ["backspaces", "abc\b\bd", "ad"],
])("a person would not read %s", (_, output, text) => {
  expect(screenText(output)).toBe(text);
});

test.each([
  ["is dropped", "e\nGood\n", "Good\n"],
  ["may follow the prompt's own line feed", "\ne\nGood\n", "Good\n"],
  ["may come twice", "e\nGo: e\nGood\n", "Good\n"],
  ["may be off", "\nGood\n", "\nGood\n"],
])("the echo %s", (_, text, rest) => {
  expect(afterEcho(text, "e", "Go: ")).toBe(rest);
});

test.each([
  ["1;31", "<red>a"],
  ["92", "<green>a"],
  ["30;43", "<yellow>a"],
  ["32;47", "<green>a"],
  ["97;100", "<grey>a"],
  ["38;5;208", "<yellow>a"],
  ["48;5;240", "<grey>a"],
  ["48;2;83;141;78", "<green>a"],
  ["38;2;181;159;59;1", "<yellow>a"],
  ["34;39", "a"],
])("the colour %s reads as %s", (code, tagged) => {
  expect(withTags(screenText(`\x1b[${code}ma\x1b[0m b`))).toBe(`${tagged} b`);
});
