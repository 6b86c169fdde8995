import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { folder, turnwise } from "../support/cli.js";
import { lacks } from "../support/installed.js";
import { canvasZip, DIALOGUE, moodleZip, POINTS, studentsOf } from "../support/marking/course.js";
import { lacksSandbox } from "../support/marking/sandbox.js";

const TOOLCHAINS = ["python3", "cc", "c++", "javac", "ruby", "perl", "ghc", "go", "rustc"];
const lacksLanguages = TOOLCHAINS.some((name) => lacks(name));

async function mark(zipOf, flag, broken) {
  const students = studentsOf(80, broken);
  const cwd = folder({ "download.zip": zipOf(students) });
  const flags = `--each download.zip --sandbox --points ${POINTS} --games 18 --json ${flag} marks.csv --feedback pages`;
  const ended = await turnwise(
    ["check", "mastermind", "--dialogue", DIALOGUE, ...flags.split(" ")],
    { cwd },
  );
  const rows = JSON.parse(ended.stdout).submissions.toSorted((a, b) => a.id - b.id);
  expect(rows.map(({ id, status, score, maxScore }) => [id, status, score, maxScore])).toEqual(
    students.map(({ id, status, score = 0 }) => [id, status, score, 11]),
  );
  expect(ended.status).toBe(1);
  expect(ended.stderr).toMatch(
    new RegExp(
      `^warning: marks.csv leaves out ${broken / 2} submissions.*\\n.* ${broken / 2} flagged marks.*\\n$`,
    ),
  );
  expect(readdirSync(join(cwd, "turnwise-transcripts"))).toHaveLength(80);
  const csv = parse(readFileSync(join(cwd, "marks.csv")), { bom: true });
  const marked = students.filter(({ score }) => score !== undefined);
  return { marked, rows, csv, pages: readdirSync(join(cwd, "pages")) };
}

describe.skipIf(lacksSandbox || lacksLanguages)(
  "80 mixed submissions get the right marks",
  { timeout: 1_200_000 },
  () => {
    test("from Canvas", async () => {
      const { marked, rows, csv, pages } = await mark(canvasZip, "--canvas", 4);
      expect(csv).toEqual([
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Mastermind"],
        ["Points Possible", "", "", "", "", "11"],
        ...marked.map(({ id, score }) => [`student${id - 1000}`, id, "", "", "", `${score}`]),
      ]);
      expect(rows.slice(0, 2).map(({ isLate }) => isLate)).toEqual([true, undefined]);
      expect(pages).toContain("student1_1001_208490294_feedback.html");
    });

    test("from Moodle", async () => {
      // The programs are Canvas's over again, so here three in each language are played.
      const { marked, csv, pages } = await mark(moodleZip, "--moodle", 48);
      expect(csv.map((cells) => cells.slice(0, 4))).toEqual([
        ["Identifier", "Full name", "Grade", "Last modified (grade)"],
        ...marked.map(({ id, score }) => [
          `Participant ${id}`,
          `Zoë Student ${id - 1000}`,
          `${score}`,
          "",
        ]),
      ]);
      expect(csv[2][4]).toMatch(/^<p>.* Your mark is 9 of 11\.<\/p><p>last-attempt: /);
      expect(pages).toContain("Zoë Student 1_1001_assignsubmission_file_feedback.html");
    });
  },
);
