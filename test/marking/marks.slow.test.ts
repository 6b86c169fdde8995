import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { flawsOf, lacksChromium, visit } from "../support/browser.js";
import { folder, ROOT, run, startTurnwise, turnwise } from "../support/cli.js";
import { lacks } from "../support/installed.js";
import {
  DIALOGUE,
  inFolder,
  ONE_SHORT,
  packed,
  POINTS,
  programIn,
} from "../support/marking/course.js";
import { lacksSandbox, trying } from "../support/marking/sandbox.js";
import { edited } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";

const textOf = (...path) => readFileSync(join(...path), "utf8");
const check = (flags, cwd) =>
  turnwise(["check", "mastermind", "--dialogue", DIALOGUE, "--games", "18", ...flags.split(" ")], {
    cwd,
  });
const rowsIn = ({ stdout }) => JSON.parse(stdout).submissions;

describe.skipIf(lacksPython)("a submission's own dialogue", () => {
  const crash = ['    print(f"Out of guesses. It was {secret}.")', "    raise KeyError(secret)"];
  const own = (text, ...edits) =>
    folder({ "in/a/game.py": edited("digits.py", ...edits), "in/a/dialogue.yaml": text });
  const markOf = async (cwd, flags) =>
    rowsIn(await check(`--each in/* --json ${flags}`.trim(), cwd))[0];

  test.for([
    ["a rule", "quits: true\nlost: 'Traceback[^]*'", "Its quits had no effect."],
    ["a pattern", "lost: 'Traceback[^]*'", "which changes lost."],
  ])("cannot hide a crash behind %s when there are points", async ([, text, note]) => {
    const cwd = own(text, crash);
    expect(await markOf(cwd, "")).toMatchObject({
      status: "pass",
      review: [expect.stringContaining("its own dialogue.yaml")],
    });
    const row = await markOf(cwd, `--points ${POINTS}`);
    expect(row).toMatchObject({ status: "fail", failure: { kind: "crash" } });
    expect(row.review[0]).toContain(note);
  });

  test("may change the wording, and gets full marks with a flag", async () => {
    const cwd = own("won: Bravo", ["Cracked it", "Bravo"]);
    expect(await markOf(cwd, `--points ${POINTS}`)).toMatchObject({
      score: 11,
      review: ["It has its own dialogue.yaml, which changes won."],
    });
    expect(await markOf(cwd, `--points ${POINTS} --own-dialogue none`)).toMatchObject({
      status: "inconclusive",
    });
  });

  test("cannot hold the class up with a slow pattern", async () => {
    const row = await markOf(own(`won: '${"[^]*".repeat(14)}Bravo'`), "");
    expect(row).toMatchObject({
      status: "inconclusive",
      message: expect.stringContaining("takes too long"),
    });
  });

  test("cannot drop the winner from the words of a win", async () => {
    const program = textOf(ROOT, "examples/kayles.py").replace("wins", "loses. Player 2 wins");
    const cwd = folder({ "in/a/k.py": program, "in/a/dialogue.yaml": "won: wins" });
    const args = [
      join(ROOT, "examples/kayles.ts"),
      "--dialogue",
      join(ROOT, "examples/dialogues/kayles.yaml"),
    ];
    const [row] = rowsIn(
      await turnwise(
        ["check", ...args, ..."--each in/* --games 12 --points all=1 --json".split(" ")],
        { cwd },
      ),
    );
    expect(row).toMatchObject({ status: "fail", failure: { rules: ["basics"] } });
  });

  test("changes the rules only if the teacher allows it", async () => {
    const cwd = own(
      "options: { availablePegs: [1, 2, 3, 4, 5, 6], totalAttempts: 9, malformed: free }",
      ["ATTEMPTS = 10", "ATTEMPTS = 9"],
    );
    expect((await markOf(cwd, `--points ${POINTS}`)).status).toBe("fail");
    expect(await markOf(cwd, `--points ${POINTS} --own-dialogue options`)).toMatchObject({
      score: 11,
    });
  });

  test("escapes no rule by leaving out a capture or a question", async () => {
    const text = "again: {}\nread: ['In place: (?<black>\\d)', 'Elsewhere: (?<white>\\d)']";
    const cwd = own(text, ["    used = play(0)", "    used = play(1)"]);
    expect(await markOf(cwd, `--points ${POINTS}`)).toMatchObject({
      score: 10,
      failure: { rules: ["play-again"] },
    });
  });
});

describe.skipIf(lacksPython)("marks", () => {
  test("of one program are printed, and written for Gradescope", async () => {
    const cwd = folder({
      ...programIn("python", ONE_SHORT),
      "points.yaml": "basics: 3\nlast-attempt: 1.5",
    });
    const { stdout } = await check(
      "--points points.yaml --gradescope r.json -- python3 play.py",
      cwd,
    );
    expect(stdout).toMatch(/\n\nMark: 3 of 4.5\n$/);
    expect(JSON.parse(textOf(cwd, "r.json"))).toMatchObject({ score: 3, output_format: "text" });
  });

  test("are for the program that plays the game, and the teacher hears of any other", async () => {
    const needsData = [/import random/, 'import random, banner; open("data.txt")'];
    const cwd = folder({
      "banner.py": "",
      ...inFolder("in/1", { ...programIn("python"), "main.py": "print('Hi, PyCharm')" }),
      ...inFolder("in/2", {
        ...programIn("python", ONE_SHORT),
        "new/fixed.py": edited("digits.py"),
      }),
      ...inFolder("in/3", {
        ...inFolder("src", { ...programIn("python", needsData), "data.txt": "" }),
        "README.md": "",
      }),
      "in/4/essay.txt": "",
    });
    const rows = rowsIn(
      await check(`--each in/* --include banner.py --points ${POINTS} --json`, cwd),
    );
    expect(rows.map(({ status, program, review }) => [status, program, review[0]])).toEqual([
      ["pass", "play.py", "play.py was taken for the program, and not main.py."],
      ["fail", "play.py", "play.py was taken for the program, and not new/fixed.py."],
      ["pass", "src/play.py", undefined],
      ["no-runner", undefined, expect.stringContaining("for you to give")],
    ]);
  });

  test.skipIf(lacksChromium)("come with pages in which a student's text stays text", async () => {
    const evil = "<img src=x onerror=alert(1)>";
    const cwd = folder({
      "class.zip": packed({
        ...inFolder(
          `=${evil}_1_assignsubmission_file`,
          programIn("python", ONE_SHORT, [
            /Out of guesses\./,
            `</pre><script>alert(1)</script> Out of guesses.`,
          ]),
        ),
        ...inFolder(
          "Bo_2_assignsubmission_file",
          programIn("python", [/import random/, "import json; json.loads('<b>')"]),
        ),
        ...inFolder("Cy_3_assignsubmission_file", programIn("python", [/In place/, "Exact"])),
        ...inFolder("Di_4_assignsubmission_file", programIn("python", ONE_SHORT)),
      }),
    });
    await check(
      `--each class.zip --points ${POINTS} --csv m.csv --moodle w.csv --html class.html --feedback pages.zip`,
      cwd,
    );
    await run("python3", ["-m", "zipfile", "-e", "pages.zip", "pages"], { cwd });
    const names = readdirSync(join(cwd, "pages")).toSorted();
    expect(names).toHaveLength(4);
    for (const name of names)
      expect(textOf(cwd, "pages", name)).not.toMatch(
        new RegExp(`dialogue|pattern|capture|--with|turnwise-|${cwd}|${ROOT}|${process.env.HOME}/`),
      );
    expect(textOf(cwd, "pages", names[1])).toContain("./play.py");
    expect(textOf(cwd, "pages", names[2])).not.toContain("Your mark");

    const mine = await visit(pathToFileURL(join(cwd, "pages", names[0])).href);
    expect(await mine.locator("h1").textContent()).toBe(`Mastermind: =${evil}`);
    expect(await mine.locator("pre").first().textContent()).toMatch(
      /Your guess: \d{4}.*<\/pre><script>/s,
    );
    expect(await mine.locator("img, script").count()).toBe(0);
    expect(await flawsOf(mine)).toEqual([]);

    const page = await visit(pathToFileURL(join(cwd, "class.html")).href);
    expect(
      await page.locator("table").first().locator("tr").nth(1).locator("td").allTextContents(),
    ).toEqual(["last-attempt", "2", `=${evil} (1); Di (4)`]);
    await page.getByRole("link", { name: "Di (4)" }).first().click();
    expect(await page.locator("section:has(:target) pre").textContent()).toMatch(
      /^Di_4.*The transcript:/s,
    );
    expect(await page.locator("img, script, b").count()).toBe(0);
    expect(await flawsOf(page)).toEqual([]);

    const rows = parse(readFileSync(join(cwd, "m.csv")), { bom: true, columns: true });
    expect(rows.map(({ name, id, score, review }) => [name, id, score, review !== ""])).toEqual([
      [`'=${evil}`, "1", "9", false],
      ["Bo", "2", "0", true],
      ["Cy", "3", "", true],
      ["Di", "4", "9", false],
    ]);
    expect(textOf(cwd, "w.csv")).not.toContain("Participant 3");
  });

  test("are not taken from an interrupted check that gave none, since it trusted own dialogues", async () => {
    const cwd = folder({
      "in/A_1_assignsubmission_file/a.py": trying(""),
      "in/B_2_assignsubmission_file/a.py": trying('while "WAIT" in os.environ: time.sleep(1)'),
    });
    const command = "check jugs --each in --jobs 1 --steps 50 --timeout 100";
    const { child, ended } = startTurnwise(command, { cwd, env: { ...process.env, WAIT: "1" } });
    await expect
      .poll(() => existsSync(join(cwd, "turnwise-transcripts/progress.jsonl")), {
        timeout: 100_000,
      })
      .toBe(true);
    child.kill("SIGINT");
    await ended;
    const { stdout, stderr } = await turnwise(`${command} --moodle m.csv`, { cwd });
    expect(stdout).toContain("2 pass");
    expect(stderr).not.toContain("Going on");
  });

  test("go on from where a class was interrupted, but for what has changed since", async () => {
    const cwd = folder({ "in/1.py": "", "in/2.py": "", "in/3.py": "", "in/4.py": "", wait: "" });
    for (const name of [1, 2, 3, 4]) {
      const waits = name === 3 ? `\nwhile os.path.exists("${cwd}/wait"): time.sleep(0.05)` : "";
      writeFileSync(
        join(cwd, `in/${name}.py`),
        trying(`open("${cwd}/ran", "a").write("${name}")${waits}`),
      );
    }
    const command =
      "check jugs --each in/* --jobs 1 --steps 50 --timeout 100 --json --points basics=2";
    const ran = () =>
      existsSync(join(cwd, "ran")) ? [...new Set(textOf(cwd, "ran"))].join("") : "";
    const { child, ended } = startTurnwise(command, { cwd });
    await expect.poll(ran, { timeout: 100_000 }).toBe("123");
    child.kill("SIGINT");
    expect((await ended).stderr).toContain("Give the same command again");
    await run("rm", ["ran", "wait"], { cwd });
    appendFileSync(join(cwd, "in/2.py"), "\n");
    appendFileSync(join(cwd, "turnwise-transcripts/progress.jsonl"), '\n{"key":"cut sh');

    const resumed = await turnwise(command, { cwd });
    expect(ran()).toBe("234");
    expect(resumed.stderr).toContain("had done 1 of 4 submissions");
    await run("rm", ["ran"], { cwd });
    expect((await turnwise(command, { cwd })).stdout).toBe(resumed.stdout);
    expect(ran()).toBe("1234");
  });
});

test.skipIf(lacksSandbox || lacks("ghc"))(
  "a polymorphic master in Haskell is marked through the adapter",
  async () => {
    const right = textOf(ROOT, "examples/haskell/solution/JugGame.hs");
    const cwd = folder({
      "in/1/JugGame.hs": right,
      "in/2/JugGame.hs": right.replace("index >= 0 && ", ""),
      "in/3/JugGame.hs": right.replace(
        "MonadGame m => [Jug] -> Goal -> m ()",
        "[Jug] -> Goal -> IO ()",
      ),
      "in/3/Main.hs": 'main = putStrLn "mine"',
    });
    const flags = [
      "--include",
      join(ROOT, "examples/haskell/course"),
      ..."--each in/* --sandbox --points basics=4,all=1 --json".split(" "),
    ];
    expect(rowsIn(await turnwise(["check", "jugs", ...flags], { cwd }))).toMatchObject([
      { status: "pass", score: 10, maxScore: 10 },
      { status: "fail", score: 9, failure: { rules: ["negative-index"] } },
      { status: "did-not-build", score: 0 },
    ]);
  },
);

test.concurrent.for([
  ["--each docs --moodle m.csv", "--moodle needs a download from Moodle"],
  ["--each examples/* --gradescope r.json", "--gradescope is for one submission"],
  ["--each docs --csv no/such/m.csv", "Cannot write no/such/m.csv"],
  ["--each docs --languages cobol", 'There is no runner for "cobol"'],
  ["--each docs --points pouring=1", 'There is no rule "pouring"'],
  ["--each docs --points points.yaml", "Cannot read points.yaml"],
  ["--each docs --include nothing", "Cannot read nothing"],
  ["--each docs --sandbox-disk 5", "--sandbox-disk goes with --sandbox"],
])("%s is wrong usage", async ([flags, message]) => {
  expect(await turnwise(`check jugs ${flags}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
