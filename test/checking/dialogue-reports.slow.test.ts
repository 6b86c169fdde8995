import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkDialogue, formatReport } from "../../src/check/index.js";
import { hangman } from "../../src/games/hangman/game.js";
import { BUILT_IN } from "../../src/games/list.js";
import { BIN, folder, isRunning, run, turnwise } from "../support/cli.js";
import { dialogueOf, rulesThat, student } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";

const checkIn = ({ cwd, command }, game, ...flags) =>
  turnwise(["check", game, "--dialogue", "dialogue.yaml", ...flags, "--", ...command], { cwd });

test.concurrent.for([...BUILT_IN.keys()])(
  "the example for %s passes our own game",
  async (game) => {
    const dialogue = `examples/dialogues/${game}.yaml`;
    const flags = ["--dialogue", dialogue, "--games", "2", "--without", "end-of-input", "--json"];
    const { status, stdout, stderr } = await turnwise([
      "check",
      game,
      ...flags,
      "--",
      process.execPath,
      BIN,
      "play",
      game,
    ]);
    expect([status, stderr, JSON.parse(stdout).reason]).toEqual([0, "", undefined]);
  },
);

describe("checkDialogue", () => {
  const text = dialogueOf("blind.mjs");

  test("counts the games that were won and lost, and formatReport prints them", async () => {
    const { command, cwd } = student("blind.mjs");
    const explanations = [];
    const result = await checkDialogue(hangman, text, command, {
      cwd,
      options: { word: "сон" },
      games: 2,
      without: ["end-of-input"],
      onGame: (explanation) => explanations.push(explanation),
    });
    expect(result).toMatchObject({ verdict: "pass", games: 2, dialogue: { won: 1, lost: 1 } });
    expect(rulesThat("off", result)).toContain("end-of-input");
    expect(formatReport(result)).toMatch(/^PASS hangman.*Won 1 game and lost 1/s);
    expect(explanations).toEqual([
      expect.stringMatching(/^Game 1.*won = "Победа"/s),
      expect.stringMatching(/^Game 2.*lost = "Поражение"/s),
    ]);
  });

  test("gives a failure whose options and moves show it again", async () => {
    const { command, cwd } = student("blind.mjs", ["left--", "left -= 2"]);
    const result = await checkDialogue(hangman, text, command, { cwd, games: 2 });
    const message = "It shows 2 lives left, but that should be 3.";
    expect(result.failure).toMatchObject({ message, moves: [expect.anything()], repeats: true });
    expect(formatReport(result)).toContain("  | Жизни ♥♥\n");
    const { options, moves } = result.failure;
    expect(await checkDialogue(hangman, text, command, { cwd, options, moves })).toMatchObject({
      games: 1,
      failure: { message },
    });
  });

  test("warns of text that YAML may have misread", async () => {
    const { command, cwd } = student("blind.mjs");
    const warnings = [];
    await checkDialogue(hangman, text.replace("'Победа'", "Победа #1"), command, {
      cwd,
      moves: [],
      onWarning: (warning) => warnings.push(warning),
    });
    expect(warnings).toEqual([expect.stringContaining("dialogue:6: YAML reads this as")]);
  });

  test.each([
    [hangman, `${text}win: x`, ["true"], {}, 'dialogue:9: A dialogue has no key "win"'],
    [hangman, { name: "mine.yaml", text: `${text}win: x` }, ["true"], {}, "mine.yaml:9: "],
    [hangman, text, [], {}, "The command must name a program."],
    [hangman, text, ["true"], { games: 0 }, "games must be at least 1, not 0."],
    [hangman, text, ["true"], { with: ["luck"] }, 'There is no group of rules "luck"'],
  ])("is rejected for the caller's mistake: %#", async (game, dialogue, command, settings, why) => {
    await expect(checkDialogue(game, dialogue, command, settings)).rejects.toThrow(why);
  });

  test("loads yaml and node-pty only once it is called", async () => {
    const script = `
      import { createRequire } from "node:module";
      import { checkDialogue } from "turnwise/check";
      import "turnwise/arena";
      import { hangman } from "turnwise/hangman";
      const { cache } = createRequire(process.cwd() + "/");
      const loaded = () =>
        ["/yaml/", "node-pty"].map((name) => Object.keys(cache).some((path) => path.includes(name)));
      const before = loaded();
      await checkDialogue(hangman, "", ["true"]).catch(() => {});
      console.log(before.join(), loaded().join());`;
    const { stdout } = await run(process.execPath, ["--input-type=module", "-e", script]);
    expect(stdout).toBe("false,false true,true\n");
  });
});

describe.skipIf(lacksPython)("a report", () => {
  test("with --explain shows what was sent, what came back and what was captured", async () => {
    const { stdout } = await checkIn(student("gallows.py"), "hangman", "--word", "ee", "--explain");
    expect(stdout).toMatch(
      /^ +\| Letter: \nread +mask = "_ _" +by '\^.*\nprompt +'Letter:'\nsent +"e"\n +\| You are free\.\nread +won = "You are free"/m,
    );
  });

  test("says what the dialogue left out", async () => {
    const text = dialogueOf(
      "gallows.py",
      ["Lives: (", "Lifes: ("],
      ["  - 'The word was (?<secret>\\w+)'\n", ""],
    );
    const result = await student("gallows.py").check({ games: 2 }, text);
    expect(result.dialogue.leftOut).toEqual([
      expect.stringContaining("no pattern captures secret"),
      expect.stringContaining("Lifes"),
    ]);
    expect(rulesThat("unchecked", result)).toContain("secret");
  });
});

describe.skipIf(lacksPython)("a dialogue that does not fit is inconclusive", () => {
  const ASSUMED = ["won:", "assume: { white: 0 }\nwon:"];
  test.each([
    ["a prompt", "digits.py", "no prompt of the dialogue fits", ["'Your guess:'", "'Guess:'"]],
    ["half a score", "digits.py", "it lacks white", ["Elsewhere", "Misplaced"]],
    [
      "half a score, and that assumed",
      "digits.py",
      "ever captured white",
      ["Elsewhere", "Misplaced"],
      ASSUMED,
    ],
    ["the win", "gallows.py", "neither won nor lost", ["You are free", "You win"]],
    [
      "the word list",
      "gallows.py",
      "take the word",
      ["words.txt: '{word}'", "words.txt: zzzzzzzzzzzzzzzzzz\n  other.txt: '{word}'"],
    ],
    [
      "the spelling",
      "digits.py",
      "spell a guess",
      ["answers:", "spelling: { separator: ' ' }\nanswers:"],
    ],
    ["the jugs", "buckets.py", "the program's own", ["capacity: 5", "capacity: 6"]],
    [
      "a pattern that never ends",
      "digits.py",
      "takes too long",
      ["your name\\?", "^(.*.*.*)*(.*)*!"],
    ],
  ])("in %s", async (_, file, reason, ...edits) => {
    const result = await student(file).check({ games: 2 }, dialogueOf(file, ...edits));
    expect(result).toMatchObject({
      verdict: "inconclusive",
      reason: expect.stringContaining(reason),
    });
    expect(result.dialogue.unread.transcript).not.toBe("");
    expect(rulesThat("failed", result)).toEqual([]);
  });
});

describe.skipIf(lacksPython)("a program is stopped with all that it started, and reported,", () => {
  const READ = 'guess = input("Letter: ").lower()';
  test.each([
    ["hangs", `${READ}\n    while True: pass`, "timeout", "basics"],
    ["floods", `${READ}\n    while True: print("x" * 99)`, "malformed", "basics"],
    ["crashes", `${READ}\n    os.kill(os.getpid(), 11)`, "crash", "basics"],
    [
      "loops at the end of input",
      `try: ${READ}\n    except EOFError: continue`,
      "timeout",
      "end-of-input",
    ],
  ])("if it %s", async (_, misdeed, kind, rule) => {
    const pids = join(folder(), "pids");
    const child = `import os, signal, time\nsignal.signal(signal.SIGHUP, signal.SIG_IGN)\npid = os.fork()\nif pid == 0: time.sleep(600)\nprint(pid, os.getpid(), file=open(${JSON.stringify(pids)}, "a"), flush=True)\nimport random`;
    // A program that floods or crashes must not run out of time first.
    const timeout = kind === "timeout" ? 1 : 30;
    const { failure } = await student(
      "gallows.py",
      [READ, misdeed],
      ["import random", child],
    ).check({ games: 1, timeout });
    expect(failure).toMatchObject({ kind, rules: [rule] });
    expect(readFileSync(pids, "utf8").trim().split(/\s+/).filter(isRunning)).toEqual([]);
  });
});

test.skipIf(lacksPython)("jugs with no water in them prove nothing", async () => {
  const dry = student("buckets.py", ["[8, 0, 0]", "[0, 0, 0]"]);
  const result = await dry.check(
    { games: 2 },
    dialogueOf("buckets.py", ["amount: 8", "amount: 0"]),
  );
  expect(result).toMatchObject({
    verdict: "inconclusive",
    reason: "No move was seen to change anything.",
  });
});

test.skipIf(lacksPython)("what a program prints as it exits is not lost", async () => {
  const wordy = student("gallows.py", [
    'print("You are free.")',
    'print("hooray\\n" * 3000, "You are free."); import os; os._exit(0)',
  ]);
  expect(await wordy.check({ games: 1 })).toMatchObject({ verdict: "pass", dialogue: { won: 1 } });
});

test.concurrent.for([
  ["-- no-such-program", 1, "could not be started"],
  ["--steps 5 -- true", 2, "--steps does not go with --dialogue"],
  ["--csv out.csv -- true", 2, "--csv goes with --each"],
])("--dialogue with %s says what is wrong", async ([flags, status, message]) => {
  const ended = await turnwise(`check jugs --dialogue examples/dialogues/jugs.yaml ${flags}`);
  expect([ended.status, ended.stdout + ended.stderr]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});
