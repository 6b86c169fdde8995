import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, turnwiseJson } from "../support/cli.js";
import { packed } from "../support/marking/course.js";
import { lacksPython } from "../support/python.js";

test.skipIf(lacksPython)("a download from Moodle gets a mark for each student", async () => {
  const right = readFileSync(join(ROOT, "examples/jugs_master.py"), "utf8");
  const cwd = folder({
    "class.zip": packed({
      "Ada_1_assignsubmission_file/main.py": right,
      "Bo_2_assignsubmission_file/main.py": right.replace("0 <= source", "-1 <= source"),
    }),
  });
  const flags =
    "--each class.zip --steps 1000 --points basics=3,negative-index=1 --moodle marks.csv";
  expect((await turnwiseJson(`check jugs ${flags}`, { cwd })).submissions).toMatchObject([
    { name: "Ada", status: "pass", score: 4 },
    { name: "Bo", status: "fail", score: 3, failure: { rules: ["negative-index"] } },
  ]);
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toMatch(/Participant 2"?,"?Bo"?,"?3\b/);
});
