import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { folder, ROOT, run, turnwise } from "../support/cli.js";
import { lacks } from "../support/installed.js";
import { DIALOGUE, inFolder, ONE_SHORT, POINTS, programIn } from "../support/marking/course.js";
import { lacksSandbox, trying } from "../support/marking/sandbox.js";
import { cannotRun } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";

const textOf = (...path) => readFileSync(join(...path), "utf8");
const MASTERMIND = ["mastermind", "--dialogue", DIALOGUE, "--games", "18", "--points", POINTS];

async function pack(args, cwd = folder()) {
  expect(await turnwise(["autograder", "--out", "a.zip", ...args], { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
  return join(cwd, "a.zip");
}

/** Lays a folder out as Gradescope does, runs the autograder there, and gives its results. */
async function grade(zip, files, mode = 0o755) {
  const root = folder(inFolder("submission", files));
  chmodSync(root, 0o755);
  mkdirSync(join(root, "results"));
  chmodSync(join(root, "results"), mode);
  await run("unzip", ["-q", zip, "-d", "source"], { cwd: root });
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  expect(await run("./run_autograder", [], { cwd: root })).toMatchObject({ status: 0 });
  return { root, ...JSON.parse(textOf(root, "results/results.json")) };
}

/** A PATH on which these programs only run a line of shell. */
function pathWith(programs) {
  const bin = folder();
  for (const [name, line] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return `${bin}:${process.env.PATH}`;
}

describe.skipIf(lacksPython || cannotRun("a.c") || lacks("unzip"))("an autograder", () => {
  test("writes the right results.json for a right, a faulty and a broken program", async () => {
    const zip = await pack(MASTERMIND);
    expect(await grade(zip, inFolder("my game", programIn("c")))).toMatchObject({
      score: 11,
      output: "No fault was found in your program. Your mark is 11 of 11.",
    });

    const { score, tests } = await grade(zip, programIn("python", ONE_SHORT));
    expect([score, tests.reduce((sum, each) => sum + each.score, 0)]).toEqual([9, 9]);
    expect(tests.filter(({ status }) => status === "failed")).toEqual([
      {
        name: expect.stringMatching(/^last-attempt: /),
        score: 0,
        max_score: 2,
        status: "failed",
        output: expect.stringMatching(/^The game is lost with 9 attempts used.*Out of guesses/s),
      },
    ]);

    const broken = await grade(zip, { "a.c": "int main() { oops }" });
    expect(broken).toMatchObject({
      score: 0,
      output: expect.stringMatching(/did not build.*a\.c:1/s),
    });
    expect(broken.tests.reduce((sum, each) => sum + each.max_score, 0)).toBe(11);
    expect((await grade(zip, { "essay.txt": "" })).output).toContain("your teacher has to look");
  });

  test("carries a game of the teacher's own, with all that it imports", async () => {
    const cwd = folder({
      "game.ts": 'export { default } from "./rules/kayles.js";',
      "rules/kayles.ts": textOf(ROOT, "examples/kayles.ts"),
      "it's.yaml": textOf(ROOT, "examples/dialogues/kayles.yaml"),
      "points.yaml": "basics: 2.5",
      "given/lib/x.txt": "",
    });
    const flags =
      "game.ts --dialogue it's.yaml --points=points.yaml --games 8 --include given -- python3 k.py";
    const zip = await pack(flags.split(" "), cwd);
    const program = `open("lib/x.txt")\n${textOf(ROOT, "examples/kayles.py")}`;
    expect((await grade(zip, { "wrapper/k.py": program })).score).toBe(2.5);
  });

  test("carries a word list, and checks a module", async () => {
    const master = textOf(ROOT, "test/fixtures/masters/hangman.py");
    const words = await pack(
      "hangman --words w.txt --lives 3 --steps 200 --without all".split(" "),
      folder({ "w.txt": "zebra" }),
    );
    const picky = master.replace(
      "json.loads(line)",
      "json.loads(line if 'move' in line or 'zebra' in line else '')",
    );
    expect(picky).not.toBe(master);
    expect((await grade(words, { "m.py": picky })).score).toBe(1);
    const modules = await pack("jugs --module *.ts --steps 500 --without all".split(" "));
    expect((await grade(modules, { "m.ts": textOf(ROOT, "examples/jugs-master.ts") })).score).toBe(
      3,
    );
  });

  test.skipIf(process.getuid?.() !== 0).each([0o777, 0o1777])(
    "keeps a program from writing its own results, and leaves their folder's mode as it was: %#",
    async (mode) => {
      const zip = await pack("jugs --steps 50 --without all".split(" "));
      const forger = 'open("/proc/%d/cwd/../results/results.json" % os.getppid(), "w")';
      const { root, score, tests } = await grade(zip, { "main.py": trying(forger) }, mode);
      expect(statSync(join(root, "results")).mode & 0o7777).toBe(mode);
      expect([score, tests[0].output]).toEqual([0, expect.stringContaining("PermissionError")]);
    },
  );

  test.skipIf(lacksSandbox)("uses the sandbox if it is asked to", async () => {
    const zip = await pack("jugs --steps 50 --without all --sandbox".split(" "));
    expect(
      (await grade(zip, { "main.py": trying('assert socket.gethostname() == "sandbox"') })).score,
    ).toBe(1);
  });

  test("installs the languages that it needs, and nothing that is there already", async () => {
    const cwd = folder();
    await run("unzip", ["-q", await pack([...MASTERMIND, "--languages", "Ruby,haskell"])], { cwd });
    const PATH = pathWith({ "apt-get": 'echo "$@"', curl: "exit 1", npm: "exit 1" });
    expect(await run("bash", ["setup.sh"], { cwd, env: { PATH } })).toMatchObject({
      status: 0,
      stdout:
        "update\ninstall -y --no-install-recommends ca-certificates curl ghc libghc-random-dev ruby\n",
    });
  });

  test.skipIf(lacks("jq"))(
    "gives GitHub's reporter the points, through the example workflow",
    async () => {
      const [cwd, out] = [folder({ ...programIn("c", ONE_SHORT), ".git/HEAD": "" }), folder()];
      cpSync(await pack(MASTERMIND), join(cwd, ".github/autograder.zip"));
      const env = {
        PATH: pathWith({ sudo: 'exec "$@"', "apt-get": "" }),
        AUTOGRADER: join(out, "autograder"),
        GITHUB_OUTPUT: join(out, "output"),
        GITHUB_STEP_SUMMARY: join(out, "summary"),
      };
      const { steps } = parse(textOf(ROOT, "examples/classroom.yml")).jobs["run-autograding-tests"];
      for (const step of steps.filter((each) => each.run))
        expect(await run("bash", ["-e", "-c", step.run], { cwd, env })).toMatchObject({
          status: 0,
        });
      const result = JSON.parse(
        Buffer.from(textOf(out, "output").replace("result=", ""), "base64"),
      );
      expect(result).toMatchObject({ version: 1, status: "fail", max_score: 11 });
      expect(result.tests.reduce((sum, { score }) => sum + score, 0)).toBe(9);
      expect(textOf(out, "summary")).toMatch(
        /^ {4}0 of 2 {2}last-attempt: .*\n {4}The game is lost/m,
      );
    },
  );
});

test("a mistake in an autograder's settings shows when it is packed", async () => {
  const cwd = folder();
  const ended = await turnwise("autograder jugs --points pouring=1 --out a.zip", { cwd });
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('no rule "pouring"') });
  expect(existsSync(join(cwd, "a.zip"))).toBe(false);
});
