import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, turnwise, words } from "../support/cli.js";
import { cannotRun, student } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";

test.for(["marks.c", "pendu.pl"])("%s wins and loses by the rules", async (file, { skip }) => {
  skip(cannotRun(file));
  const { verdict, reason, failure } = await student(file).check({ games: 2 });
  expect([verdict, reason, failure]).toEqual(["pass", undefined, undefined]);
});

test.skipIf(lacksPython)(
  "a report of a planted word has a shortened game, and a command that shows it again",
  async () => {
    const program = student("gallows.py", ["word.count(guess)", "1"]);
    const command = "check hangman --dialogue dialogue.yaml --word oo --games 1 --junit out.xml --";
    const { status, stdout } = await turnwise([...words(command), ...program.command], {
      cwd: program.cwd,
    });
    expect(status).toBe(1);
    expect(stdout).toContain(
      "FAIL hangman: Every letter of the word has been guessed, but the game is not won.",
    );
    expect(stdout).toContain('Guess 1, "o": the word is shown as o o.');
    expect(stdout).toContain("  | _ _\n  | Letter: o\n  | o o\n");
    expect(readFileSync(join(program.cwd, "out.xml"), "utf8")).toContain(
      'name="basics"><failure message="Every letter',
    );
    const again = await run("sh", ["-c", stdout.trim().split("\n").at(-1)], { cwd: program.cwd });
    expect([again.status, again.stdout.split("\n")[0]]).toEqual([1, stdout.split("\n")[0]]);
    expect(readdirSync(program.cwd)).not.toContain("words.txt");
  },
);

test("the JSON Schema is current: npm run schema writes it", async () => {
  const { stdout } = await run(process.execPath, ["scripts/schema.js"]);
  expect(readFileSync(join(ROOT, "docs/dialogue.schema.json"), "utf8")).toBe(stdout);
});
