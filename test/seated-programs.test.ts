import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { orThrow } from "../src/base/result.js";
import { connect } from "../src/client/index.js";
import { folder, turnwise } from "./support/cli.js";
import { asWho, scriptedPlayer } from "./support/players.js";
import { startServer } from "./support/server.js";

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

  test("a module and a program play each other", async () => {
    const { stdout, stderr } = await turnwise(
      against(scriptedPlayer(), "--seat", "0=examples/players/greedy.ts"),
    );
    expect([stdout, stderr]).toEqual([expect.stringMatching(/won|draw/), ""]);
  });
});

describe("on a server", () => {
  async function offering(game, command) {
    const server = await startServer(":memory:", [game, "--bot", `mine=${asWho(command)}`]);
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
