import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, timed } from "../processes.js";
import { importTypeScript } from "../typescript.js";

const FIXTURES = join(ROOT, "test/fixtures/dialogues");
const PROGRAMS = { mastermind: "digits", hangman: "gallows", jugs: "buckets" };

const check = (game) => [
  "check",
  game,
  "--dialogue",
  join(FIXTURES, `${PROGRAMS[game]}.yaml`),
  "--json",
];

/** Seconds for each submission, which stay level if time grows no faster than the class. */
function classOf(size) {
  return () => {
    const folder = mkdtempSync(join(tmpdir(), "turnwise-bench-"));
    try {
      for (let index = 0; index < size; index++)
        cpSync(join(FIXTURES, "digits.py"), join(folder, "class", String(index), "game.py"));
      const flags = [
        "--each",
        join(folder, "class/*"),
        "--transcripts",
        join(folder, "transcripts"),
      ];
      const { value, megabytes } = timed(
        [...check("mastermind"), ...flags, "--games", "12", "--", "python3", "game.py"],
        ({ verdict, submissions }) =>
          assert.deepEqual([verdict, submissions.length], ["pass", size]),
      )();
      return { value: value / size, megabytes };
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

const course = await importTypeScript("test/support/marking/course.ts");

/** From a platform's zip to marks, at the default settings. Every mark must be the right one. */
function download(zipOf) {
  return () => {
    const folder = mkdtempSync(join(tmpdir(), "turnwise-bench-"));
    const students = course.studentsOf(80);
    try {
      writeFileSync(join(folder, "class.zip"), zipOf(students));
      const flags = [
        "--each",
        join(folder, "class.zip"),
        "--transcripts",
        join(folder, "transcripts"),
      ];
      return timed(
        [...check("mastermind"), ...flags, "--sandbox", "--points", course.POINTS],
        ({ submissions }) =>
          assert.deepEqual(
            Object.fromEntries(submissions.map(({ id, status, score }) => [id, [status, score]])),
            Object.fromEntries(students.map(({ id, status, score = 0 }) => [id, [status, score]])),
          ),
      )();
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

export const cases = [
  ...Object.entries(PROGRAMS).map(([game, name]) => ({
    name: `dialogue with a Python ${game}`,
    unit: "s",
    runs: 3,
    run: timed([...check(game), "--", "python3", join(FIXTURES, `${name}.py`)], ({ verdict }) =>
      assert.equal(verdict, "pass"),
    ),
  })),
  {
    name: "dialogues with a class of 80, 12 games each",
    unit: "s a submission",
    runs: 1,
    run: classOf(80),
    peers: [{ name: "a class of 8", run: classOf(8) }],
  },
  ...Object.entries({ Canvas: course.canvasZip, Moodle: course.moodleZip }).map(
    ([platform, zipOf]) => ({
      name: `a ${platform} download of 80 in ten languages, marked in the sandbox`,
      unit: "s",
      runs: 1,
      run: download(zipOf),
    }),
  ),
];
