import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { connect } from "../../src/client/index.js";
import { folder, isRunning, startTurnwise, turnwise, windowsLacks } from "../support/cli.js";
import { asWho, scriptedPlayer, stallingPlayer } from "../support/players.js";
import { startServer } from "../support/servers/server.js";
import { onTerminal } from "../support/terminal.js";

describe("in the terminal", () => {
  const against = (command, ...more) => [
    "play",
    "tic-tac-toe",
    "--seat",
    `1=${asWho(command)}`,
    ...more,
  ];

  test("a person plays a program, and resumes only by naming it again", async () => {
    const cwd = folder();
    const counts =
      "if (step.seen.length !== (games === 1 && start.told ? 2 : 9 - step.moves.length)) process.exit(1); start.told = true;";
    const command = scriptedPlayer(counts);
    const left = await turnwise(against(command, "--save", "a.save"), { cwd, input: "5\n" });
    expect([left.status, left.stderr]).toEqual([0, ""]);
    expect(readFileSync(join(cwd, "a.save"), "utf8")).not.toContain("player.cjs");

    const refused = await turnwise("resume a.save", { cwd });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("--seat 1=WHO")]);
    const args = ["resume", "a.save", "--seat", `1=${asWho(command)}`];
    const resumed = await turnwise(args, { cwd, input: "3\n7\n" });
    expect([resumed.stdout, resumed.stderr]).toEqual([expect.stringContaining("You won"), ""]);
  });

  test("a program that crashes forfeits, and its error is shown", async () => {
    const played = await turnwise(against(scriptedPlayer('throw "oh dear";')), { input: "5\n" });
    expect(played.stdout).toContain("You won");
    expect(played.stderr).toMatch(/Seat 1 forfeits\..*status 1.*\| oh dear/s);
  });

  test("one that does not exist leaves no save behind", async () => {
    const cwd = folder();
    const { status } = await turnwise(against(["no-such-program"], "--save", "a.save"), { cwd });
    expect([status, existsSync(join(cwd, "a.save"))]).toEqual([2, false]);
  });

  test.skipIf(windowsLacks("signals"))(
    "Ctrl-C stops a program in thought, and is no forfeit",
    async () => {
      const { command, stalled } = stallingPlayer();
      const { child, ended } = startTurnwise(
        against(command, "--seat", "0=random", "--timeout", "3600"),
      );
      const pid = await stalled();
      child.kill("SIGINT");
      expect([(await ended).stderr, isRunning(pid)]).toEqual(["", false]);
    },
  );

  test("a terminal says whose answer it is waiting for", async () => {
    const terminal = onTerminal(
      against(scriptedPlayer("return;"), "--seat", "0=random", "--timeout", "3600"),
    );
    await terminal.shows("Seat 1 is thinking…");
    terminal.type("\u0003");
    expect((await terminal.ended).exitCode).toBe(0);
  });

  test.each(["very hard", "v1.fast"])("a game's own bot may be called %j", async (name) => {
    const source = `import { ticTacToe } from "turnwise/tic-tac-toe";
      const first = { choose: (view, seat) => [...ticTacToe.moves(view, seat)][0] };
      export default { ...ticTacToe, bots: { "${name}": () => first } };`;
    const cwd = folder({ "game.js": source });
    const args = ["play", "game.js", "--seat", `1=${name}`, "--save", "a.save"];
    await turnwise(args, { cwd, input: "5\n" });
    expect(
      (await turnwise("resume a.save --game game.js", { cwd, input: "3\n7\n" })).stdout,
    ).toContain("You won");
    const scored = await turnwise(["eval", "game.js", "--bot", name, "--games", "2"], { cwd });
    expect([scored.status, scored.stderr]).toEqual([0, ""]);
  });

  test("a module and a program play each other", async () => {
    const { stdout, stderr } = await turnwise(
      against(scriptedPlayer(), "--seat", "0=examples/players/greedy.ts"),
    );
    expect([stdout, stderr]).toEqual([expect.stringMatching(/won|draw/), ""]);
  });
});

describe("on a server", () => {
  async function offering(game, command, ...more) {
    const server = await startServer(":memory:", [
      game,
      "--bot",
      `mine=${asWho(command)}`,
      ...more,
    ]);
    return { server, client: connect(server.url) };
  }

  /** Makes the first listed move at each turn, and gives the last snapshot. */
  async function playOut(client, game, terms) {
    const { id, token } = orThrow(await client.create(game, terms));
    const match = client.match(id, token);
    for await (const each of match.stream()) {
      const { toMove, seat, outcome } = orThrow(each);
      if (outcome !== "playing") return each.value;
      if (toMove.includes(seat))
        orThrow(await match.move(orThrow(await match.board()).moves[0].move));
    }
  }

  test("a program is a bot with a name, and no request can name a command", async () => {
    const command = scriptedPlayer();
    const { server, client } = await offering("tic-tac-toe", command);
    const { text, json } = await server.call("/api/games");
    expect([
      JSON.stringify(json).includes('["mcts","random","mine"]'),
      text.includes("player.cjs"),
    ]).toEqual([true, false]);
    for (const bot of [asWho(command), "run:true", "examples/players/greedy.ts"])
      expect((await client.create("tic-tac-toe", { seats: ["me", { bot }] })).ok).toBe(false);

    const end = await playOut(client, "tic-tac-toe", { seats: [{ bot: "mine" }, "me"] });
    expect(end).toMatchObject({ outcome: "lost", view: { board: "XOXOXOX89" } });
  });

  test("it plays several matches at once, and is told all that it has seen in each", async () => {
    const checks = `
      const played = step.seen.filter(({ events }) => events[0].type === "Played");
      if (played.length !== step.view.pile.length - 1) process.exit(1);
      if (step.seen.some(({ seat, events: [{ type, card }] }) => type === "Drew" && card && seat !== step.seat)) process.exit(2);`;
    const { client } = await offering("examples/crazy-eights.ts", scriptedPlayer(checks));
    const terms = { options: { players: 3 }, seats: ["me", { bot: "mine" }, { bot: "mine" }] };
    const ends = await Promise.all([1, 2, 3, 4].map(() => playOut(client, "crazy-eights", terms)));
    expect(ends.flatMap(({ seats }) => seats.filter(({ left }) => left))).toEqual([]);
  });

  test("after a refusal it is not told the match again", async () => {
    const checks = `if (!step.rejected) return send({ type: "move", move: 10 });
      if (step.seen.length > 0) process.exit(1);`;
    const { client } = await offering("tic-tac-toe", scriptedPlayer(checks));
    const end = await playOut(client, "tic-tac-toe", { seats: ["me", { bot: "mine" }] });
    expect([end.endedBy, end.version]).toEqual(["rules", 7]);
  });

  test("a takeback ends its thought, and it plays the next move", async () => {
    const { command, stalled } = stallingPlayer("step.seen.at(-1).move === 5");
    const { server, client } = await offering("tic-tac-toe", command, "--timeout", "3600");
    const made = await server.create("tic-tac-toe", { seats: ["me", { bot: "mine" }] });
    await server.move(made, 5);
    const pid = await stalled();
    orThrow(await client.match(made.id, made.token).undo());
    await expect.poll(() => isRunning(pid)).toBe(false);
    await server.move(made, 9);
    const board = async () => (await server.get(made)).json.view.board;
    await expect.poll(board).toBe("O2345678X");
  });

  test.skipIf(windowsLacks("signals"))("the server stops while it thinks", async () => {
    const { command, stalled } = stallingPlayer();
    const { server } = await offering("tic-tac-toe", command, "--timeout", "3600");
    await server.create("tic-tac-toe", { seats: [{ bot: "mine" }, "me"] });
    const pid = await stalled();
    const { status, stderr } = await server.stop("SIGTERM");
    expect([status, stderr.includes("forfeit"), isRunning(pid)]).toEqual([0, false, false]);
  });

  test.each([
    ["crashes", 'throw "a secret";', "resignation"],
    ["is always refused", 'return send({ type: "move", move: 1 });', "resignation"],
    ["stalls", "return;", "time"],
  ])("one that %s forfeits, and only the log says why", async (_, fault, left) => {
    const { server, client } = await offering(
      "tic-tac-toe",
      scriptedPlayer(`if (step.moves.length < 8) { ${fault} }`),
    );
    const end = await playOut(client, "tic-tac-toe", { seats: ["me", { bot: "mine" }] });
    expect(end).toMatchObject({ outcome: "won", version: 4, seats: [{}, { bot: "mine", left }] });
    expect(JSON.stringify(end)).not.toContain("secret");
    await expect.poll(() => server.output.stderr).toContain("a program forfeited its match");
  });

  test.each([
    ["chess:mine=random", 'names the game "chess"'],
    ["mcts:20", "a name and who plays"],
    ["mcts=random", 'has a bot called "mcts" already'],
    ["mine=run:no-such-program", "there is no program"],
    ["mine=clever", 'There is no bot "clever"'],
  ])("--bot %s is refused at the start", async (bot, message) => {
    const { status, stderr } = await turnwise(
      `serve tic-tac-toe --port 0 --database :memory: --bot ${bot}`,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
