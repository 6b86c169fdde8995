import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { lacksChromium, press, sees, visit } from "./support/browser.js";
import { folder, ROOT, run, start } from "./support/cli.js";
import { followTutorial } from "./support/tutorial.js";

const scratch = mkdtempSync(join(tmpdir(), "turnwise-package-"));
const clone = join(scratch, "clone");
const tarball = join(
  scratch,
  `turnwise-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`,
);
const tool = (name) => join(ROOT, "node_modules/.bin", name);
const must = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const CONSUMER = `
import { parseRecord, type Result, startMatch } from "turnwise";
import { randomBot } from "turnwise/bots";
import { testGame } from "turnwise/check";
import { connect } from "turnwise/client";
import { gameStep, hangmanWith } from "turnwise/hangman";
import { jugGame, jugIO, jugs, testOneStep } from "turnwise/jugs";
import { execute, gameOf, MakeGuess, mastermind } from "turnwise/mastermind";

const results: Result<unknown, unknown>[] = [startMatch(jugs, {}), testOneStep(jugGame), execute(MakeGuess("id", []), gameOf())];
// @ts-expect-error the types are real ones
startMatch(jugs, { goal: "full" });
console.log(results.map(({ ok }) => ok).join(), gameStep({ word: "a", guessesLeft: 1, guessed: [] }, "a").type);
await Promise.all([connect("").match<typeof jugs>("id"), randomBot(jugs), testGame(jugs, { matches: 1 })]);
await jugIO([{ capacity: 1, amount: 1 }], { jug: 0, amount: 1 });

// A declaration of these must be able to name their types.
const dealt = startMatch(mastermind, {});
export const games = { jugs, mastermind, hangman: hangmanWith(["a"]), trials: jugs.trials };
export const values = { parsed: parseRecord(""), header: dealt.ok && dealt.value.header };
export const hint = async () => await connect("").match<typeof jugs>("id").hint();
`;

/** A repository of the working tree as it stands, so that uncommitted changes are tested too. */
beforeAll(() => {
  const files = must(
    "git",
    ["ls-files", "--cached", "--others", "--exclude-standard", "-z"],
    ROOT,
  ).split("\0");
  for (const file of files) if (file !== "" && existsSync(file)) cpSync(file, join(clone, file));
  must("git", ["init"], clone);
  must("git", ["add", "."], clone);
  must(
    "git",
    ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test"],
    clone,
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("in a fresh clone, npm start installs and builds without touching standard input or output", async () => {
  const args = ["start", "--silent", "--", "play", "hangman", "--word", "a"];
  const first = await run("npm", args, {
    cwd: clone,
    input: "a\n",
    env: { ...process.env, NODE_ENV: "production" },
  });
  expect(first).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\*\*\* Hangman.*You won\.\n$/s),
  });
  expect(await run("npm", args, { cwd: clone, input: "a\n" })).toMatchObject({
    stdout: first.stdout,
    stderr: "",
  });
});

test("a bare npm start serves the page from a SQLite file, and stops cleanly", async () => {
  const { child, shows, ended } = start("npm", ["start", "--silent"], { cwd: clone });
  onTestFinished(() => void child.kill());
  const address = (await shows(/^http\S+\n/)).stdout.trim();
  expect(await (await fetch(address)).text()).toContain("<title>Turnwise</title>");
  child.kill();
  await ended;
  expect(readdirSync(clone).filter((name) => name.startsWith("turnwise.db"))).toEqual([
    "turnwise.db",
  ]);
});

describe("the package", () => {
  beforeAll(() => void must("npm", ["pack", "--pack-destination", scratch], clone));

  test("satisfies publint and attw", async () => {
    expect(await run(tool("publint"), ["run", "--strict", tarball])).toMatchObject({ status: 0 });
    expect(await run(tool("attw"), ["--profile", "esm-only", tarball])).toMatchObject({
      status: 0,
    });
  });

  test("installed in an empty folder, does what the tutorial says, and its files compile", async () => {
    const cwd = folder({ "package.json": '{"type":"module"}' });
    must("npm", ["install", tarball], cwd);
    expect(await followTutorial(cwd, process.env)).toEqual([]);
    expect(must("npx", ["turnwise", "new", "other"], cwd)).toContain(
      "  npx turnwise play other/game.ts",
    );
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    const files = ["pig/game.ts", "pig/game.test.ts", "sticks/game.test.ts"];
    expect(
      await run(tool("tsc"), ["--strict", "--noEmit", "--module", "nodenext", ...types, ...files], {
        cwd,
      }),
    ).toMatchObject({ stdout: "", status: 0 });
  });

  test.skipIf(lacksChromium)(
    "installed elsewhere, serves the page, with hints, from SQLite",
    async () => {
      const cwd = folder({ "package.json": "{}" });
      must("npm", ["install", tarball], cwd);
      const { child, shows } = start(
        join(cwd, "node_modules/.bin/turnwise"),
        ["serve", "--port", "0"],
        { cwd },
      );
      onTestFinished(() => void child.kill());
      const page = await visit((await shows(/\n/)).stdout.trim());
      await press(page, "Play Mastermind", "Hint", "Play it");
      await sees(page, /\d black, \d white/);
      expect(existsSync(join(cwd, "turnwise.db"))).toBe(true);
    },
  );

  test.each([
    ["npm pack", tarball],
    ["a git URL", `git+file://${clone}`],
  ])("installed from %s, plays a game and imports with its types", async (_, source) => {
    const cwd = folder({ "package.json": '{"type":"module"}', "consumer.ts": CONSUMER });
    must("npm", ["install", source], cwd);
    const game = await run(join(cwd, "node_modules/.bin/turnwise"), ["play", "jugs"], {
      cwd,
      input: "2 1\n2 0\n",
    });
    expect(game.stdout).toMatch(/You won\.\n$/);
    expect(
      await run(tool("tsc"), ["--strict", "--declaration", "--module", "nodenext", "consumer.ts"], {
        cwd,
      }),
    ).toMatchObject({ stdout: "", status: 0 });
    expect((await run(process.execPath, ["consumer.js"], { cwd })).stdout).toMatch(
      /^true,true,false Left\n.*You won\.\n$/s,
    );
  });
});
