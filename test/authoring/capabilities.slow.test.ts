// What a game can add to the command line, tried on games that are none of ours.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { folder, ROOT, run, turnwise } from "../support/cli.js";
import { startServer } from "../support/servers/server.js";

/** Guess a word, and be told whether it comes earlier or later in the alphabet. */
const BETWEEN = `
import { defineFlags, defineSolver, defineStepGame, err, ok, withCapabilities } from "turnwise";
import * as z from "zod";

const dealFrom = (words) => (options, random) =>
  ok({ ...options, words: options.words ?? words, word: options.word ?? random.pick(words) });
const rules = defineStepGame({
  name: "between", version: 1,
  options: z.object({
    word: z.string().optional(),
    words: z.array(z.string()).optional().meta({ flag: [] }),
    totalTries: z.int().default(5).meta({ flag: ["tries", "goes"], description: "how many guesses" }),
  }),
  move: z.string(),
  deal: dealFrom(["ant", "bee", "cat"]),
  start: ({ word, words, totalTries }) => ({ word, left: words, tries: totalTries }),
  step: ({ word, left, tries }, guess) => ({
    word, tries: tries - 1,
    left: guess === word ? [] : left.filter((each) => (guess < word ? each > guess : each < guess)),
  }),
  status: ({ left, tries }) => left.length === 0 ? { outcomes: ["won"] } : tries > 0 ? { toMove: [0] } : { outcomes: ["lost"] },
  view: ({ left, tries }) => ({ left, tries }),
  moves: ({ left }) => left,
});

export default withCapabilities(rules, {
  flags: defineFlags({
    schema: z.object({ hard: z.boolean().optional() }),
    apply: ({ hard }, options) =>
      hard && options.totalTries ? err("--hard sets the tries.") : ok(hard ? { ...options, totalTries: 2 } : options),
  }),
  file: {
    flag: "list", description: "the words",
    load(file) {
      const words = file.words((word) => (word.length === 3 ? undefined : "must have three letters"));
      if (!words.ok) return words;
      const last = () => ({ choose: () => words.value.at(-1) });
      return ok({ deal: dealFrom(words.value), bots: { last } });
    },
  },
  bots: { halving: () => ({ choose: ({ left }) => left[left.length >> 1] }) },
  solver: () => defineSolver({
    flags: z.object({ ways: z.int().min(2).default(2).describe("parts to cut into"), out: z.string().optional() }),
    solve({ match, options, flags, writerTo }) {
      const tries = Math.ceil(Math.log(match.state.left.length + 1) / Math.log(flags.ways));
      if (flags.out) writerTo(flags.out)(String(tries));
      return { status: tries <= options.totalTries ? "solved" : "unsolvable", json: { tries }, lines: ["It takes " + tries] };
    },
  }),
});`;
const LIST = "\ufeffant;bee\r\ncat;dog\r\n# more\r\neel;fox;gnu;zebra\r\n";

const inFolder = (files) => {
  const cwd = folder({ "game.ts": BETWEEN, "list.csv": LIST, ...files });
  return Object.assign((args, input) => turnwise(args, { cwd, input }), { cwd });
};

describe("a game's flags", () => {
  test.each([
    ["--tries 3", 3],
    ["--goes 3", 3],
    ["--total-tries 3", 3],
    ["--hard", 2],
    ['--options {"totalTries":9} --tries 3', 3],
  ])("%s gives %i tries", async (flags, tries) => {
    expect((await inFolder()(`play game.ts ${flags}`)).stdout).toContain(`tries: ${tries}\n`);
  });

  test("are listed by the first of their names, and a solver's only for solve", async () => {
    const flagsOf = async (command) =>
      (await inFolder()(`${command} game.ts --help`)).stdout
        .split("between:")[1]
        .match(/(?<=^ {2})--\S+/gm);
    expect(await flagsOf("play")).toEqual(["--hard", "--word", "--tries", "--list", "--encoding"]);
    expect(await flagsOf("solve")).toEqual([
      "--hard",
      "--word",
      "--tries",
      "--list",
      "--encoding",
      "--ways",
      "--out",
    ]);
  });

  test.each([
    ["play game.ts --tries 1 --goes 2", "cannot be used with"],
    ["play game.ts --hard --tries 1", "--hard sets the tries."],
    ["play game.ts --list absent", "Cannot read absent"],
    ["play game.ts --list game.ts --ways 3", "unknown option '--ways'"],
    ["solve game.ts --ways 1", "--ways must be at least 2, not 1."],
    ["solve game.ts --out no/such/folder", "Cannot write no/such/folder"],
  ])("%s is wrong usage", async (args, message) => {
    expect(await inFolder()(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("go to the earlier field where two want one name", async () => {
    const source = BETWEEN.replace('["tries", "goes"]', '["word", "--goes"]');
    const { stdout } = await inFolder({ "game.ts": source })(
      "play game.ts --word bee --goes 1",
      "bee\n",
    );
    expect(stdout).toMatch(/tries: 1\n.*You won/s);
  });

  test("come from options with an id, and tell a nullable field's text from null", async () => {
    const source = BETWEEN.replace(
      "word: z.string().optional()",
      "word: z.string().nullable().default('x')",
    )
      .replace("  }),\n  move", '  }).meta({ id: "options" }),\n  move')
      .replace("({ left, tries }) => ({ left, tries })", "(state) => state");
    const command = inFolder({ "game.ts": source });
    expect((await command("play game.ts --word 12")).stdout).toContain('word: "12"');
    // Without a word, one is drawn.
    expect((await command("play game.ts --word null")).stdout).toMatch(/word: "(ant|bee|cat)"/);
  });
});

test("a game's own solver gets its flags and its file, and sets the exit status", async () => {
  const command = inFolder();
  expect(await command("solve game.ts --list list.csv --json --out tries")).toMatchObject({
    status: 0,
    stdout: '{"tries":3}\n',
    stderr:
      "warning: list.csv: 1 entry skipped, the first on line 4: a word must have three letters.\n",
  });
  expect(readFileSync(join(command.cwd, "tries"), "utf8")).toBe("3");
  expect(await command("solve game.ts --list list.csv --hard")).toMatchObject({
    status: 1,
    stdout: "It takes 3\n",
  });
});

test("a save remembers the game's file, and opens without it", async () => {
  const command = inFolder();
  await command("play game.ts --list list.csv --word gnu --save save", "ant\n");
  expect((await command("resume save --seat 0=last")).stdout).toMatch(/Move 2: gnu.*You won/s);
  rmSync(join(command.cwd, "list.csv"));
  expect(await command("replay save")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("will do without it"),
  });
});

test("a bot of the game's own needs no strategies", async () => {
  const { stdout } = await inFolder()("eval game.ts --bot halving --tries 2 --games 20 --json");
  expect(JSON.parse(stdout)).toMatchObject({ won: 20, worst: 2 });
});

describe("--module takes any game's master", () => {
  const MASTER = `
    const play = (m, word, left, tries) =>
      left.length === 0 || tries === 0 ? m.pure(undefined) : m.flatMap(m.gmAction({ left, tries }), (guess) =>
        play(m, word, guess === word ? [] : left.filter((each) => (guess < word ? each > guess : each < guess)), tries - 1));
    export default (m, { word, words, totalTries }) => play(m, word, words, totalTries);`;
  async function check(source) {
    const args = "check game.ts --list list.csv --module master.ts --steps 2000 --timeout 1 --json";
    return JSON.parse((await inFolder({ "master.ts": source })(args)).stdout);
  }

  test("and passes a right one", async () => {
    expect((await check(MASTER)).verdict).toBe("pass");
  });

  test("and finds a fault that only the game's file can show", async () => {
    const { failure } = await check(
      MASTER.replace("guess === word", '(guess === word && word !== "fox")').replace(
        "each < guess",
        "each <= guess",
      ),
    );
    expect(failure).toMatchObject({
      kind: "wrong",
      options: { words: expect.arrayContaining(["gnu"]) },
      stderr: "",
    });
  });

  test("and names the move at which one loops, though it gives no outcomes", async () => {
    const source = MASTER.replace(
      "play(m, word, guess",
      "tries === 3 ? (() => { for (;;); })() : play(m, word, guess",
    );
    const { failure } = await check(source);
    expect([failure.kind, failure.moves.length]).toEqual(["timeout", 3]);
  });
});

test("Mastermind keeps its flags and its solver when a user's module exports it", async () => {
  const command = inFolder({
    "game.ts": 'export { mastermind as default } from "turnwise/mastermind";',
  });
  const { stdout } = await command("solve game.ts --colors 6 --attempts 5 --json");
  expect(JSON.parse(stdout)).toMatchObject({ total: 5801, worst: 5 });
});

test("a word file keeps what an author has changed in Hangman", async () => {
  const source =
    'import { hangman } from "turnwise/hangman"; export default { ...hangman, name: "gallows" };';
  const { stdout } = await inFolder({ "game.ts": source })(
    "eval game.ts --words list.csv --bot lookahead --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ game: "gallows", games: 8 });
});

describe("a variant of a built-in game", () => {
  test("that changes the rules is solved by them, and not by the solver that it inherits", async () => {
    const source = `import { jugs } from "turnwise/jugs";
      export default { ...jugs, moves: (view) => [...jugs.moves(view, 0)].filter(({ from, to }) => from !== 0 || to !== 1) };`;
    const { stdout } = await inFolder({ "game.ts": source })(
      "solve game.ts --capacities 8,5,3 --goal 0=4 --json",
    );
    const { solvable, moves } = JSON.parse(stdout);
    expect([solvable, moves[0]]).toEqual([true, { from: 0, to: 2 }]);
  });

  test("that changes the deal is dealt by it", async () => {
    const source = `import { hangman, hangmanWith } from "turnwise/hangman";
      export default { ...hangman, deal: hangmanWith(["zz"]).deal };`;
    const command = inFolder({ "game.ts": source, "HiddenWords.txt": "cat" });
    expect((await command("play game.ts", "z\n")).stdout).toMatch(/You won\.\n$/);
  });

  test("that changes the options has flags from those, and can ask for the board again", async () => {
    const source = `import { withCapabilities } from "turnwise"; import { jugs } from "turnwise/jugs"; import * as z from "zod";
      const variant = { ...jugs, options: z.object({ goal: z.int().default(1) }), deal: ({ goal }, random) => jugs.deal({ goal: { jug: 1, amount: goal } }, random) };`;
    const { cwd } = inFolder({
      "game.ts": `${source} export default variant;`,
      "again.ts": `${source} export default withCapabilities({ ...variant, name: "again" }, { board: jugs.board });`,
    });
    expect((await turnwise("play game.ts --goal 3", { cwd })).stdout).toContain(
      "3 litres in jug #1",
    );
    const server = await startServer(":memory:", ["game.ts", "again.ts"], { cwd });
    expect(Object.keys((await server.call("/site.json")).json.boards)).toEqual(["again"]);
  });
});

test("a built-in game can be spread in a bundle that is no ES module", async () => {
  const contents = `import { defineGame } from "turnwise"; import { jugs } from "turnwise/jugs";
    console.log(defineGame({ ...jugs, name: "mine" }).name);`;
  const outfile = join(folder(), "bundle.cjs");
  await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "cjs",
    outfile,
    logLevel: "silent",
  });
  expect(await run(process.execPath, [outfile])).toMatchObject({ stdout: "mine\n", stderr: "" });
});

test("the linter lets a game import only its own folder and the public entry points", async () => {
  const imports = {
    "rules.ts": ["turnwise", "turnwise/base", "./text.js", "../../core/game.js", "../jugs/game.js"],
    "solver/search.ts": ["../rules.js", "../../../base/json.js", "node:fs"],
    "referee.ts": ["../../core/referee.js"],
  };
  const files = Object.entries(imports).map(([file, paths]) => [
    `src/games/new/${file}`,
    paths.map((path) => `export * from "${path}";\n`).join(""),
  ]);
  const cwd = folder({
    ".oxlintrc.json": readFileSync(join(ROOT, ".oxlintrc.json")),
    ...Object.fromEntries(files),
  });
  const { stdout } = await run(join(ROOT, "node_modules/.bin/oxlint"), ["--format", "unix"], {
    cwd,
  });
  expect(stdout.match(/(?<=')[^']+(?=' import is restricted)/g).toSorted()).toEqual([
    "../../../base/json.js",
    "../../core/game.js",
    "../../core/referee.js",
    "../jugs/game.js",
    "node:fs",
  ]);
});
