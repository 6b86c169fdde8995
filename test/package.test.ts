import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { button, flawsOf, lacksChromium, press, sees, visit } from "./support/browser.js";
import { descendantsOf, folder, isRunning, ROOT, run, start } from "./support/cli.js";
import { storedMoves } from "./support/servers/databases.js";
import { freePort } from "./support/servers/postgres-cluster.js";
import { lacksPostgres, throwawayPostgres } from "./support/servers/postgres.js";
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

const PUZZLE = `
import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
import * as z from "zod";
const rules = defineStepGame({
  name: "doubling", version: 1,
  options: z.object({ target: z.int().default(3) }), move: z.enum(["add", "double"]),
  start: ({ target }) => ({ target, total: 1 }),
  step: ({ target, total }, move) => ({ target, total: move === "add" ? total + 1 : 2 * total }),
  status: ({ target, total }) => total < target ? { toMove: [0] } : { outcomes: [total === target ? "won" : "lost"] },
  view: (state) => state, moves: () => ["add", "double"],
});
export default withCapabilities(rules, { sample: hidesNothing });
`;

const GAMES = [
  {
    name: "jugs",
    flags: "--capacities 3,2 --goal 0=1",
    moves: "1 0\n0 1\n",
    solve: "--explore",
    shows: "2 states can be reached",
    bot: "shortest",
    onBoard: /litres, from jug #/,
  },
  {
    name: "hangman",
    flags: "--words words.txt --lives 6",
    moves: "d\no\ng\n",
    solve: "--strategy frequency",
    shows: "frequency wins 4 of 4 words",
    bot: "lookahead",
    onBoard: "q",
  },
  {
    name: "mastermind",
    flags: "--colours 2 --length 1",
    moves: "g\n",
    solve: "--strategy optimal",
    shows: "optimal finds each of 2 codes in at most 2 guesses",
    bot: "knuth",
    onBoard: "Purple",
  },
  // It has no solver of its own, and the general one is for puzzles.
  {
    name: "four-in-a-row",
    flags: "--width 4 --height 4",
    moves: "1\n2\n1\n2\n1\n2\n1\n",
    solve: "",
    shows: "it is a draw in 16 moves",
    bot: "mcts:50",
    onBoard: /^Column 7\b/,
  },
];

/** A built-in game's folder, with nothing changed but the game's name. */
function copyGame(name, to) {
  cpSync(join(ROOT, "src/games", name), to, { recursive: true });
  const rules = join(to, "rules.ts");
  writeFileSync(
    rules,
    readFileSync(rules, "utf8").replace(`name: "${name}"`, `name: "my-${name}"`),
  );
  expect(readFileSync(rules, "utf8")).toContain(`my-${name}`);
}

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
  // An empty variable counts as none. No other test may take the default port, as they run at once.
  const env = { ...process.env, PORT: "" };
  const { child, shows, ended } = start("npm", ["start", "--silent"], { cwd: clone, env });
  onTestFinished(() => void child.kill());
  const address = (await shows(/^http\S+\n/)).stdout.trim();
  expect(new URL(address).port).toBe("8470");
  expect(await (await fetch(address)).text()).toContain("<title>Turnwise</title>");
  child.kill();
  await ended;
  expect(readdirSync(clone).filter((name) => name.startsWith("turnwise.db"))).toEqual([
    "turnwise.db",
  ]);
});

describe("on a host", () => {
  const postgres = throwawayPostgres();

  /** Runs a host's build commands in a fresh clone, and then moves that, as hosts do. */
  function builtBy(script) {
    const [built, moved] = [join(folder(), "build"), join(folder(), "app")];
    must("git", ["clone", clone, built]);
    must("sh", ["-ec", script], built);
    renameSync(built, moved);
    return moved;
  }

  const filesIn = (cwd) =>
    readdirSync(cwd, { recursive: true }).map((name) => [name, statSync(join(cwd, name)).mtimeMs]);

  test.skipIf(lacksPostgres)("the docs' recipe stores a move, and stops on SIGTERM", async () => {
    const page = readFileSync(join(ROOT, "docs/operators/deploying.md"), "utf8");
    const [[, build], [, serve]] = page.matchAll(/^```sh\n(.*?)\n```$/gms);
    const cwd = builtBy(build);
    const files = filesIn(cwd);
    const [PORT, DATABASE_URL] = [await freePort(), await postgres.database()];
    const [program, ...args] = serve.split(" ");
    const env = { ...process.env, NODE_ENV: "production", PORT, DATABASE_URL };
    const { child, shows, ended } = start(program, args, { cwd, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    await shows(/^http\S+\n/);

    const url = `http://127.0.0.1:${PORT}`;
    async function post(path, body, headers) {
      const response = await fetch(url + path, {
        method: "POST",
        body: JSON.stringify(body),
        headers: { "content-type": "application/json", ...headers },
      });
      return response.json();
    }
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect(await (await fetch(url)).text()).toContain("<title>Turnwise</title>");
    const { id, token } = await post("/api/matches", { game: "hangman", options: { word: "ox" } });
    const move = { letter: "x" };
    expect(
      await post(`/api/matches/${id}/moves`, { move }, { authorization: `Bearer ${token}` }),
    ).toMatchObject({ version: 1, view: { pattern: "_x" } });

    const started = descendantsOf(child.pid);
    child.kill("SIGTERM");
    expect(await ended).toMatchObject({ status: 0 });
    expect(started.filter(isRunning)).toEqual([]);
    expect(await storedMoves(DATABASE_URL, id)).toEqual([move]);
    expect(filesIn(cwd)).toEqual(files);
  });

  async function expectStartToOnlyRead(cwd) {
    const files = filesIn(cwd);
    const args = ["start", "--silent", "--offline", "--", "play", "hangman", "--word", "a"];
    expect(await run("npm", args, { cwd, input: "a\n" })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/You won\.\n$/),
      stderr: "",
    });
    expect(filesIn(cwd)).toEqual(files);
  }

  test("NODE_ENV=production npm ci leaves nothing for npm start to do, and no tools", async () => {
    const cwd = builtBy("NODE_ENV=production npm ci");
    await expectStartToOnlyRead(cwd);
    expect(existsSync(join(cwd, "node_modules/typescript"))).toBe(false);
  });

  test("npm ci leaves nothing for npm start to do, and nor do a build and a prune", async () => {
    const cwd = builtBy("npm ci");
    await expectStartToOnlyRead(cwd);
    must("sh", ["-ec", "npm run build; npm prune --omit=dev"], cwd);
    // An older npm's prune also rewrites the lock file.
    appendFileSync(join(cwd, "package-lock.json"), "\n");
    await expectStartToOnlyRead(cwd);
  });
});

describe("the package", () => {
  beforeAll(() => {
    mkdirSync(join(clone, "dist"), { recursive: true });
    writeFileSync(join(clone, "dist/stale.js"), "");
    must("npm", ["pack", "--pack-destination", scratch], clone);
  });

  test("has a fresh build", () => {
    const files = must("tar", ["-tf", tarball]).split("\n");
    expect(files).toContain("package/dist/cli/bin.js");
    expect(files).not.toContain("package/dist/stale.js");
  });

  test("satisfies publint and attw", async () => {
    expect(await run(tool("publint"), ["run", "--strict", tarball])).toMatchObject({ status: 0 });
    expect(await run(tool("attw"), ["--profile", "esm-only", tarball])).toMatchObject({
      status: 0,
    });
  });

  test("installed in an empty folder, does what the tutorial says, and its files compile", async () => {
    const cwd = folder({ "package.json": '{"type":"module"}' });
    must("npm", ["install", tarball], cwd);
    const played = [];
    async function playPig(address, command) {
      played.push(command);
      if (lacksChromium) return;
      const page = await visit(address, { tolerate: /net::ERR_/ });
      await press(page, "Play pig", "Roll");
      await page
        .getByRole("status")
        .getByText(/rolled a [1-6]/)
        .waitFor();
      expect(await flawsOf(page)).toEqual([]);
      await page.close();
    }
    expect(await followTutorial(cwd, process.env, playPig)).toEqual([]);
    expect(played).toEqual(["dev", "build", "serve"]);
    expect(must("npx", ["turnwise", "new", "other"], cwd)).toContain(
      "  npx turnwise play other/game.ts",
    );
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    const files = [
      "pig/game.ts",
      "pig/game.test.ts",
      "pig/board.ts",
      "sticks/game.test.ts",
      "sticks/board.ts",
    ];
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

  describe("installed beside an author's files", () => {
    const cwd = join(scratch, "author");
    const bin = join(cwd, "node_modules/.bin/turnwise");
    const turnwise = (args, input) => run(bin, args.split(" "), { cwd, input });
    async function serve(...games) {
      const args = ["serve", ...games, "--port", "0", "--database", ":memory:"];
      const { child, shows } = start(bin, args, { cwd });
      onTestFinished(() => void child.kill());
      return (await shows(/\n/)).stdout.trim();
    }

    beforeAll(() => {
      mkdirSync(cwd);
      writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
      writeFileSync(join(cwd, "words.txt"), "cat\ncot\ncut\ndog\n");
      must("npm", ["install", tarball], cwd);
      for (const { name } of GAMES) copyGame(name, join(cwd, `my-${name}`));
    });

    describe.each(GAMES)("a copy of $name under another name", (game) => {
      const { name, flags, moves, solve, bot, shows, onBoard } = game;

      test("plays, solves, reviews and evaluates with the same flags and results", async () => {
        async function results(as) {
          const all = {
            play: await turnwise(`play ${as} ${flags} --seed 1 --save ${as}.save`, moves),
            solve: await turnwise(`solve ${as} ${flags} ${solve}`.trim()),
            review: await turnwise(`review ${as}.save --json`),
            eval: await turnwise(`eval ${as} ${flags} --bot ${bot} --games 4 --json`),
            help: await turnwise(`solve ${as} --help`),
          };
          const text = JSON.stringify(all).replace(/The rules are those of [^"]*/, "");
          return JSON.parse(text.replaceAll(`my-${name}`, name));
        }
        const [ours, copy] = await Promise.all([results(name), results(`my-${name}`)]);
        expect(copy).toEqual(ours);
        expect(copy.play.stdout).toMatch(/won\.\n$/);
        expect(copy.solve.stdout + copy.solve.stderr).toContain(shows);
        expect(JSON.parse(copy.review.stdout).moves).toHaveLength(moves.split("\n").length - 1);
        expect(JSON.parse(copy.eval.stdout)).toMatchObject({ player: bot, forfeits: [] });
      });

      test.skipIf(lacksChromium)("has its own board in the page", async () => {
        const page = await visit(await serve(`my-${name}`));
        await page.locator(`img[src="boards/my-${name}/picture.svg"]`).waitFor();
        await press(page, /^Play /, "Hint");
        await sees(page, "Play it");
        expect(await button(page, onBoard).count()).toBe(1);
      });
    });

    test.each(["puzzle.js", "puzzle.mjs"])("%s imports that copy, and is solved", async (file) => {
      writeFileSync(join(cwd, file), PUZZLE);
      const { stdout } = await turnwise(`solve ${file} --target 10 --json`);
      expect(JSON.parse(stdout)).toMatchObject({
        solvable: true,
        moves: ["add", "double", "add", "double"],
      });
    });

    test.skipIf(lacksChromium)(
      "two browsers play Four in a Row to the end on its own board",
      async () => {
        const host = await visit(await serve());
        await host.getByRole("link", { name: "Invite a friend to Four in a Row" }).click();
        await press(host, "Make the link");
        const guest = await visit(await host.getByLabel("The link for seat 1").inputValue());
        await press(guest, "Join the match");
        for (const [made, column] of [1, 2, 1, 2, 1, 2, 1].entries()) {
          const [mover, other] = made % 2 === 0 ? [host, guest] : [guest, host];
          await sees(mover, "It is your turn.");
          await press(mover, new RegExp(`^Column ${column}\\b`));
          await sees(other, /It is your turn|You lost/);
        }
        const result = host.getByRole("region", { name: "The result" });
        expect(await result.getByRole("heading").textContent()).toBe("You won!");
      },
    );
  });

  test("takes a program's own zod from 4.2 on, and says so to an older one", async () => {
    const program = `import { startMatch } from "turnwise"; import game from "./puzzle.js";
      console.log(startMatch(game, { targt: 4 }).error.message);`;
    const cwd = folder({
      "package.json": '{"type":"module"}',
      "puzzle.js": PUZZLE,
      "main.js": program,
    });
    const runWith = (version) => {
      must("npm", ["install", tarball, `zod@${version}`], cwd);
      return run(process.execPath, ["main.js"], { cwd });
    };
    expect((await runWith("4.2.0")).stdout).toContain('options has no field "targt"');
    writeFileSync(join(cwd, "board.js"), 'export { defineGame as mount } from "turnwise";');
    const building = `import { buildBoard } from "turnwise/server";
      await buildBoard({ name: "any", board: { module: "board.js", from: import.meta.url } });`;
    writeFileSync(join(cwd, "build.js"), building);
    expect(await run(process.execPath, ["build.js"], { cwd })).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect((await runWith("4.1.13")).stderr).toContain("a schema of zod 4.2 or later");
  });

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
