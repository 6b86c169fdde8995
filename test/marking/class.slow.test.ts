import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { turnwise } from "../support/cli.js";
import { cannotRun } from "../support/students.js";
import { CHECK_CLASS, classOf, KINDS, rowsOf } from "./plain-class.js";

test.skipIf(cannotRun("a.py") || cannotRun("a.c"))(
  "a mixed class of 80 gets the right row for each",
  async () => {
    const kinds = Object.keys(KINDS);
    const { cwd, rows } = classOf(
      Array.from({ length: 80 }, (_, index) => kinds[index % kinds.length]),
    );
    const { status, stdout } = await turnwise(`${CHECK_CLASS} --games 18 --json`, { cwd });
    expect(rowsOf(JSON.parse(stdout))).toEqual(rows);
    expect(status).toBe(1);
    expect(readdirSync(join(cwd, "turnwise-transcripts"))).toHaveLength(80);
  },
);
