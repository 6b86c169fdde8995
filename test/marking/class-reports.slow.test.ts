import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { expectTimedJunit } from "../support/marking/junit.js";
import { cannotRun, rulesThat } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";
import { CHECK_CLASS, classOf, rowsOf, RUNNERS } from "./plain-class.js";

const textOf = (...path) => readFileSync(join(...path), "utf8");

test.skipIf(lacksPython || cannotRun("a.c"))(
  "a mixed class gets a table, a spreadsheet, XML and transcripts",
  async () => {
    const { cwd } = classOf(["right-in-c", "one-short", "no-semicolon", "essay"]);
    const { status, stdout, stderr } = await turnwise(
      `${CHECK_CLASS} --games 7 --csv marks.csv --junit marks.xml`,
      { cwd },
    );
    expect(status).toBe(1);
    expect(stdout.split("\n").slice(1, 5)).toEqual([
      expect.stringMatching(/^submissions\/1-right-in-c +pass +4 of 4 +not checked: secret$/),
      expect.stringMatching(
        /^submissions\/2-one-short +fail .* last-attempt: The game is lost with 9 attempts used/,
      ),
      expect.stringMatching(
        /^submissions\/3-no-semicolon +did-not-build +cc exited with status 1\.$/,
      ),
      expect.stringMatching(/^submissions\/4-essay +no-runner /),
    ]);
    expect(stderr).toContain("1-right-in-c is checked by its own dialogue.yaml");
    expect(textOf(cwd, "marks.csv")).toMatch(
      /^\ufeff"submission","result","held","failed","unchecked","basics","repeated-pegs".*\r\n"submissions\/1-right-in-c","pass",4,0,1,"held","held"/,
    );
    expectTimedJunit(textOf(cwd, "marks.xml"));
    expect(textOf(cwd, "marks.xml")).toMatch(/<testsuites tests="\d+" failures="2" errors="1"/);
    expect(textOf(cwd, "turnwise-transcripts/3-no-semicolon.txt")).toMatch(
      /main\.c:\d+:\d+: error/,
    );
    expect(textOf(cwd, "turnwise-transcripts/2-one-short.txt")).toMatch(
      /FAIL mastermind.*Game 1\n.*sent +"Ada"/s,
    );
    expect(readdirSync(join(cwd, "submissions/1-right-in-c"))).toEqual(["dialogue.yaml", "src"]);
  },
);

test("a name or a message stays text in a spreadsheet and in XML", async () => {
  const cwd = folder({
    "=1+1/a.txt": "",
    "@<b>;=2\x1b/dialogue.yaml": "",
    "runners.yaml": RUNNERS,
  });
  const { stdout } = await turnwise(
    "check jugs --each */ --runners runners.yaml --csv c.csv --junit j.xml",
    { cwd },
  );
  const cells = textOf(cwd, "c.csv")
    .split("\r\n")
    .slice(1, 3)
    .map((row) => row.split(",")[0]);
  expect(cells.toSorted()).toEqual([`"'=1+1"`, `"'@<b>;'=2\\u001b"`]);
  expect(textOf(cwd, "j.xml")).toContain('name="@&lt;b&gt;;=2\\u001b"');
  expect(stdout).not.toContain("\x1b");
});

test.skipIf(lacksPython)("on the line protocol, one broken rule hides no other", async () => {
  const master = textOf(ROOT, "test/fixtures/masters/hangman.py");
  const cwd = folder({
    "in/right.py": master,
    "in/wrong.py": master.replace(`SHOWN = " -'"`, 'SHOWN = " -7"'),
    "runners.yaml": RUNNERS,
  });
  const result = JSON.parse(
    (
      await turnwise("check hangman --each in/* --runners runners.yaml --steps 1500 --json", {
        cwd,
      })
    ).stdout,
  );
  expect(rowsOf(result)).toEqual([
    { submission: "in/right.py", status: "pass", failed: [] },
    { submission: "in/wrong.py", status: "fail", failed: ["symbols", "punctuation"] },
  ]);
  expect(rulesThat("held", result.submissions[1])).toEqual([
    "basics",
    "repeated-guesses",
    "not-one-letter",
    "large-numbers",
  ]);
  expect(textOf(cwd, result.submissions[0].transcript)).toContain('> {"type":"start"');
});

test("--module names a file in each submission", async () => {
  const master = textOf(ROOT, "examples/jugs-master.ts");
  const cwd = folder({
    "in/a/master.ts": master.replace("|| from === to", ""),
    "in/b/notes.txt": "",
  });
  const flags = "--each in/* --module *.ts --steps 2000 --without all --with same-jug --json";
  const result = JSON.parse((await turnwise(`check jugs ${flags}`, { cwd })).stdout);
  expect(rowsOf(result)).toEqual([
    { submission: "in/a", status: "fail", failed: ["same-jug"] },
    { submission: "in/b", status: "no-runner", failed: [] },
  ]);
  expect(rulesThat("held", result.submissions[0])).toEqual([
    "basics",
    "testOneStep",
    "testUntilDone",
  ]);
});

test.concurrent.for([
  ["--each nothing/* -- true", 'No folder or file matches "nothing/*"'],
  ["--each docs examples -- true", "Put the pattern of --each in quotes"],
  [
    "--each docs --runners examples/dialogues/jugs.yaml",
    "jugs.yaml:1: A file of runners must be a list",
  ],
])("%s is wrong usage", async ([flags, message]) => {
  expect(await turnwise(`check jugs ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
