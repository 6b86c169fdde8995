import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  descendantsOf,
  folder,
  isRunning,
  startTurnwise,
  turnwise,
  windowsLacks,
  words,
} from "../support/cli.js";
import { examplePlayer, scriptedPlayer, stallingPlayer } from "../support/players.js";
import { lacksPython } from "../support/python.js";
import { onTerminal } from "../support/terminal.js";
import { argsOf, resultOf } from "./tournaments.js";

test.skipIf(lacksPython)(
  "a perfect player in Python never loses at tic-tac-toe, to a bot, a module or itself",
  async () => {
    const perfect = examplePlayer("tic_tac_toe.py");
    const players = {
      perfect,
      twin: perfect,
      mcts: "mcts:50",
      module: "examples/players/greedy.ts",
    };
    const { named, status } = await resultOf("tic-tac-toe --games 40 --gauntlet", players);
    expect([status, named.perfect.games, named.perfect.lost]).toEqual([0, 120, 0]);
    expect([named.twin.drawn, named.module.games, named.module.forfeits]).toEqual([40, 40, []]);
    expect(named.module.lost).toBeGreaterThan(20);

    const scored = await turnwise([...words("eval tic-tac-toe --json --"), ...perfect]);
    expect(JSON.parse(scored.stdout)).toMatchObject({ games: 100, lost: 0, refused: 0 });
  },
);

test.skipIf(lacksPython)("a player in Python plays Crazy Eights against three others", async () => {
  const python = examplePlayer("crazy_eights.py");
  const players = { python, a: "random", b: "mcts:5", c: scriptedPlayer() };
  const { named } = await resultOf("examples/crazy-eights.ts --players 4 --games 40", players);
  expect(named.python).toMatchObject({ games: 40, forfeits: [], resigned: 0, unfinished: 0 });
  expect([named.python.against.length, named.python.won > 0]).toEqual([3, true]);
});

test.each(["--games 30", "--sprt 0,150"])(
  "with %s, only the seed changes the result",
  async (flags) => {
    const players = { a: "mcts:30", b: "examples/players/greedy.ts" };
    const [one, three, other] = await Promise.all(
      ["--jobs 1", "--jobs 3", "--seed 1"].map((more) =>
        resultOf(`tic-tac-toe ${flags} ${more}`, players),
      ),
    );
    expect(three).toEqual(one);
    expect(other.standings).not.toEqual(one.standings);
  },
);

test("an SPRT that runs out of games is inconclusive", async () => {
  const { status, sprt } = await resultOf("nim --games 4 --sprt -1,1", {
    a: "random",
    b: "random",
  });
  expect([status, sprt.elo0, sprt.accepted]).toEqual([3, -1, undefined]);
});

test.each([
  ["crash", 'throw new Error("oh dear");', "--timeout 30"],
  ["timeout", "return;", "--timeout 3"],
  ["timeout", "return;", "--move-time 3"],
  ["timeout", "return;", "--bank 3+0.1"],
  ["malformed", 'return console.log("thinking");', "--timeout 30"],
  ["loop", 'return send({ type: "move", move: 10 });', "--timeout 30"],
])("a program forfeits one game by %s, and the run goes on: %s %s", async (kind, fault, flags) => {
  const players = { bad: scriptedPlayer(`if (games === 3) { ${fault} }`), good: "random" };
  const { named, status, stderr } = await resultOf(
    `tic-tac-toe --games 4 --jobs 1 ${flags}`,
    players,
  );
  expect(named.bad).toMatchObject({ games: 4, forfeits: [{ kind, games: 1, game: 3 }] });
  expect([status, stderr]).toEqual([0, expect.stringContaining("bad forfeits game 3.")]);
});

test("a program is told its time, and with --restart remembers no game", async () => {
  const told = `if (games > 1 || start.clock.seconds !== 500 || step.seconds < 400) process.exit(1);`;
  const players = { told: scriptedPlayer(told), other: "random" };
  const { named } = await resultOf("tic-tac-toe --games 4 --bank 500 --restart", players);
  expect(named.told).toMatchObject({ games: 4, forfeits: [] });
});

test("a module that loops or throws forfeits as a program does, and may print", async () => {
  const at = folder({
    // It answers once, since a first answer is given four times as long.
    "loops.js": `let turns = 0;
      export default { choose(...given) { while (turns > 0); turns++; return given[4]().moves[0]; } };`,
    "throws.ts": 'export default { choose() { console.log("hm"); throw new Error("oh dear"); } };',
  });
  const players = { a: "random", loops: join(at, "loops.js"), throws: join(at, "throws.ts") };
  const { named } = await resultOf("tic-tac-toe --games 2 --gauntlet --timeout 1.5", players);
  expect([named.loops.forfeits, named.throws.forfeits]).toMatchObject([
    [{ kind: "timeout", games: 2 }],
    [{ kind: "crash", games: 2, stderr: expect.stringMatching(/hm\n.*oh dear/s) }],
  ]);
});

test.each([
  ["export default { choose() {} };", "returned no move"],
  ["export default (view, seat, random, timeLeft, brief) => brief().moves[0];", "is no player"],
])("the mistake in the module %s is named", async (source, message) => {
  const players = { a: "random", b: join(folder({ "b.js": source }), "b.js") };
  expect((await turnwise(argsOf("nim --games 2 --timeout 30", players))).stderr).toContain(message);
});

test("--show-stderr passes on what players print, as text", async () => {
  const source = `export default { choose: (...given) => (console.log("module"), given[4]().moves[0]) };`;
  const players = {
    a: scriptedPlayer('console.error("program\\x1b");'),
    b: join(folder({ "b.js": source }), "b.js"),
  };
  const [quiet, shown] = await Promise.all(
    ["", " --show-stderr"].map((flag) =>
      resultOf(`tic-tac-toe --games 2 --timeout 30${flag}`, players),
    ),
  );
  expect(quiet.stderr).toBe("");
  expect(new Set(shown.stderr.trim().split("\n"))).toEqual(new Set(["module", "program\\u001b"]));
});

test("a game whose rules throw ends it with the standings so far", async () => {
  const source = `import { nim } from "turnwise/nim";
    let moves = 0;
    export default { ...nim, decide(...given) { if (++moves > 100) throw new Error("oops"); return nim.decide(...given); } };`;
  const args = argsOf("game.js --jobs 1 --json", { a: "random", b: "random" });
  const { stdout, stderr, status } = await turnwise(args, { cwd: folder({ "game.js": source }) });
  const { games, interrupted } = JSON.parse(stdout);
  expect([status, games > 0, interrupted]).toEqual([2, true, true]);
  expect(stderr).toContain(`begins with game ${games + 1}: oops`);
});

describe.skipIf(windowsLacks("signals"))("a tournament that is stopped", () => {
  const FLAGS = "tic-tac-toe --jobs 1 --timeout 100";

  test("by Ctrl-C gives its standings, after a progress bar", async () => {
    const terminal = onTerminal(
      argsOf("tic-tac-toe --games 1000000", { a: "mcts:20", b: "random" }),
    );
    await terminal.shows(/Playing .*% [1-9][\d,]* games/);
    terminal.type("\u0003");
    expect((await terminal.ended).exitCode).toBe(3);
    await terminal.shows("points against");
    expect(terminal.screen()).toMatch(/Stopped after [\d,]+ of 1,000,000 games/);
  });

  test("before any game has ended has shown its progress bar", async () => {
    const terminal = onTerminal(argsOf(FLAGS, { a: scriptedPlayer("return;"), b: "random" }));
    await terminal.shows("0% 0 games");
    terminal.type("\u0003");
    expect((await terminal.ended).exitCode).toBe(3);
  });

  test.each(["SIGINT", "SIGKILL"])("by %s leaves no process behind", async (signal) => {
    const { command, stalled } = stallingPlayer("games > 6");
    const { child } = startTurnwise(argsOf(FLAGS, { a: command, b: "random" }));
    await stalled();
    const started = descendantsOf(child.pid);
    child.kill(signal);
    expect(started.length).toBeGreaterThan(1);
    await vi.waitFor(() => expect(started.filter(isRunning)).toEqual([]), 30_000);
  });

  test.each(["SIGINT", "SIGHUP"])(
    "by %s ends also while a bot is deep in thought",
    async (signal) => {
      const source = `import { ticTacToe } from "turnwise/tic-tac-toe";
      const deep = { choose(view, seat) { if (seat === 0) return 5; console.error("thinking"); for (;;); } };
      export default { ...ticTacToe, bots: { "very deep": () => deep } };`;
      const game = join(folder({ "game.js": source }), "game.js");
      // Only on Linux can a program be found once its job has stopped listening.
      const lingers = process.platform === "linux" ? "setInterval(() => {}, 1000);" : "";
      const players = { a: scriptedPlayer(lingers), b: "very deep" };
      const { child, shows, ended } = startTurnwise(
        argsOf(`${game} --jobs 1 --timeout 100`, players),
      );
      await shows("thinking");
      const started = descendantsOf(child.pid);
      child.kill(signal);
      expect([started.length, (await ended).status]).toEqual([2, 3]);
      await vi.waitFor(() => expect(started.filter(isRunning)).toEqual([]), 30_000);
    },
  );
});

test.each([
  [[], "Name two players or more"],
  [["--player", "a=mcts"], "Another player has that name"],
  [["--player", "b=clever"], "are random and mcts."],
  [["--player", "b=run:no-such-program"], "there is no program"],
  [["--player", "b=run:python3 missing.py"], "missing.py"],
  [["--player", "b=run:python3 'bot.py"], "ends within quotes"],
  [["--player", "b=python3 bot.py"], 'as in "run:python3 player.py"'],
  [["--player", "b=missing.ts"], "missing.ts"],
  [["--player", "b=examples/pig.ts"], "is no player"],
  [words("--player random --sprt 5"), "two numbers of Elo"],
  [words("--player random --bank 1 --move-time 1"), "cannot be used with"],
  [words("--player random --sandbox-memory 64"), "goes with --sandbox"],
])("%j is wrong usage", async (more, message) => {
  expect(await turnwise([...argsOf("tic-tac-toe", { a: "random" }), ...more])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
