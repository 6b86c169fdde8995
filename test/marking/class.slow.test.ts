// Classes of 80 are in downloads.slow.test.ts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { turnwise } from "../support/cli.js";
import { cannotRun } from "../support/marking/students.js";
import { CHECK_CLASS, classOf, KINDS, rowsOf } from "./plain-class.js";

test.skipIf(cannotRun("a.py") || cannotRun("a.c"))(
  "a class with each kind of submission gets the right row for each",
  async () => {
    const { cwd, rows } = classOf(Object.keys(KINDS));
    const { status, stdout } = await turnwise(`${CHECK_CLASS} --games 18 --json`, { cwd });
    expect(rowsOf(JSON.parse(stdout))).toEqual(rows);
    expect(status).toBe(1);
    expect(readdirSync(join(cwd, "turnwise-transcripts"))).toHaveLength(rows.length);
  },
);
