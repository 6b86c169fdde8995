import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { rulesThat } from "../support/marking/students.js";
import { lacksPython, PYTHON } from "../support/python.js";

const fixture = (name) => join(ROOT, "test/fixtures/orchard", name);

function edited(name, edits) {
  const text = readFileSync(fixture(name), "utf8");
  for (const [old] of edits) expect(text).toContain(old);
  return edits.reduce((all, [old, replacement]) => all.replace(old, replacement), text);
}

async function checked(programEdits, dialogueEdits = []) {
  const cwd = folder({
    // The program's chance is seeded, and differs with the moves that it is given.
    "game.py": edited("game.py", [
      ...programEdits,
      ["    if line ==", "    random.seed(f'{turns} {line} {apples}')\n    if line =="],
    ]),
    "dialogue.yaml": edited("dialogue.yaml", dialogueEdits),
  });
  const args = [
    "check",
    fixture("game.ts"),
    "--dialogue",
    "dialogue.yaml",
    "--games",
    "16",
    "--json",
  ];
  return JSON.parse(
    (await turnwise([...args, "--seed", "1", "--", PYTHON, "game.py"], { cwd })).stdout,
  );
}

describe.skipIf(lacksPython)("in a game whose moves have different parts", () => {
  test.each([
    ["takes a move on one line", [], []],
    [
      "asks for the number apart",
      [
        [
          'input("Move? ")',
          'input("Move? ")\n    line += " " + input("Tree? ") if line == "shake" else ""',
        ],
      ],
      [["'{type} {tree}'", "'{type}', 'Tree\\?': '{tree}'"]],
    ],
    [
      "takes a number alone, or else a word",
      [
        [
          'input("Move? ")',
          'input("Move? ")\n    line = "shake " + line if line.isdigit() else line',
        ],
      ],
      [["{type} {tree}", "{tree}"]],
    ],
    [
      "numbers from 0",
      [
        ['"shake 3"', '"shake 0"'],
        ["int(line[-1])", "(int(line[-1]) + 1)"],
      ],
      [["refused:", "spelling: { first: 0 }\nrefused:"]],
    ],
  ])("a right program passes that %s", async (_, programEdits, dialogueEdits) => {
    const result = await checked(programEdits, dialogueEdits);
    expect([result.verdict, rulesThat("held", result).toSorted()]).toEqual([
      "pass",
      ["basics", "end-of-input", "no-tree", "not-a-number", "tired"],
    ]);
  });

  test("letters in place of the number are tried", async () => {
    const result = await checked([
      ['line = input("Move? ")', 'line = input("Move? ")\n    int(line[6:] or 0)'],
    ]);
    expect(rulesThat("failed", result)).toEqual(["not-a-number"]);
  });

  test("a kind of move that comes late is tried where it is illegal", async () => {
    const result = await checked([
      [" and strength[seat] > 0", ""],
      ["strength[seat] -= 1", "strength[seat] = max(0, strength[seat] - 1)"],
    ]);
    expect(rulesThat("failed", result)).toEqual(["tired"]);
  });

  test("a wrong count is reported, and not the refusal that follows from it", async () => {
    const { failure } = await checked([["strength[seat] = 2", "strength[seat] = 1"]]);
    expect(failure.message).toBe("It shows strength 1 0, but that should be 2 0.");
  });

  test("a report gives every result that chance allows", async () => {
    const { failure } = await checked([["int(line[-1]) * random.randrange(2)", "9"]]);
    expect(failure.message).toMatch(/^It shows apples 9 0, but that should be 0 0 or [123] 0\.$/);
  });
});
