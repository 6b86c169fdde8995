import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scripted } from "../../../test/support/console.js";
import { gameStep, iterateGame, randGen, runGame, showState } from "./node.js";

const cat = (guessesLeft, ...guessed) => ({ word: "cat", guessesLeft, guessed });

test("showState gives the lines from the pattern to the guesses", () => {
  expect(showState(cat(4, "z", "A"))).toBe(
    '          _ a _\n\nYou have 4 moves left.\nYou have guessed the letters "za" so far.',
  );
});

describe("gameStep", () => {
  test.each([
    ["a", "Good guess.", cat(5, "a")],
    ["z", "This letter is not in the word.", cat(4, "z")],
    ["yy", "Illegal input: yy", cat(5)],
  ])("goes on after %s", (move, message, state) => {
    expect(gameStep(cat(5), move)).toEqual({ type: "Right", value: { message, state } });
  });

  test("ends with Left, and stays ended", () => {
    expect(gameStep(cat(1, "c", "a"), "t")).toEqual({
      type: "Left",
      value: "Congratulations!!! You won.",
    });
    expect(gameStep(cat(1), "z")).toEqual({ type: "Left", value: 'You lost. The word was "cat".' });
    expect(gameStep(cat(0, "c", "a"), "t").value).toContain("You lost.");
  });

  test("does not call a repeated hit absent, where it costs a guess", () => {
    expect(gameStep({ ...cat(5, "a"), repeats: "miss" }, "A").value.message).toBe(
      "You already tried that letter.",
    );
  });
});

describe("iterateGame", () => {
  test.each([[["quit"]], [[" Quit "]], [[]]])("gives true on %j", async (lines) => {
    const console = scripted(lines);
    expect(await iterateGame("Hello.", cat(2, "a"), console)).toBe(true);
    expect(console.screen).toBe(
      `Hello.\n\n${showState(cat(2, "a"))}\n\nGuess a letter: ${lines[0] ?? ""}\nGood bye.\n`,
    );
  });

  test("goes round again on anything but one character", async () => {
    const console = scripted(["", "help", "undo"]);
    await iterateGame("", cat(2), console);
    expect(console.screen.match(/Illegal input: .*/g)).toEqual(
      ["", "help", "undo"].map((line) => `Illegal input: ${line}`),
    );
  });

  test("gives false at the end, with no prompt after the last miss", async () => {
    const console = scripted(["z", "c"]);
    expect(await iterateGame("", cat(1), console)).toBe(false);
    expect(console.screen).toMatch(/Guess a letter: z\nYou lost. The word was "cat".\n$/);
  });
});

test("runGame reproduces the example run", async () => {
  const console = scripted("e a r w yy i s t c h quit".split(" "));
  await runGame(["wristwatch", "planet"], randGen(0n), console);
  expect(console.screen).toBe(readFileSync("test/fixtures/hangman-example.txt", "utf8"));
});
