// One client must not be able to spoil the server for others. The times are in the benchmark.
import { once } from "node:events";
import { copyFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { folder, ROOT } from "../support/cli.js";
import { eventually, sqliteFile } from "../support/servers/databases.js";
import { ENDLESS, pourAt, startServer } from "../support/servers/server.js";

const PONDEROUS = "test/fixtures/ponderous.ts";
const from = (address) => ({ headers: { "x-forwarded-for": address } });
const serving = (flags) => startServer(":memory:", `${flags} --trust-proxy 1`.split(" "));

async function statusesOf(times, call) {
  const statuses = [];
  for (let made = 0; made < times; made++) statuses.push((await call(made)).status);
  return statuses;
}
const allowed = (times, status = 200) => [...Array(times).fill(status), 429];

describe("the rate limit", () => {
  test("is each seat's own, and otherwise the address's, and never on the page's files", async () => {
    const server = await serving("jugs --rate-limit 10");
    const [one, other] = [
      await server.create("jugs", ENDLESS),
      await server.create("jugs", ENDLESS),
    ];
    expect(await statusesOf(11, (made) => server.move(one, pourAt(made)))).toEqual(allowed(10));
    expect(await statusesOf(11, () => server.get({ id: one.id }))).toEqual(allowed(10));
    expect((await server.move(other, pourAt(0))).status).toBe(200);

    const script = /assets\/\S+\.js/.exec((await server.call("/")).text)[0];
    for (const path of ["/", `/${script}`, "/site.json", "/boards/jugs/board.js"])
      expect(await statusesOf(11, () => server.call(path))).not.toContain(429);
  });

  test("is not escaped by made-up tokens, or by the addresses of one IPv6 network", async () => {
    const server = await serving("jugs --rate-limit 3");
    const { id } = await server.create("jugs");
    const guess = (made) => server.get({ id, token: `guess${made}` });
    expect(await statusesOf(4, guess)).toEqual(allowed(3, 401));
    const roam = (made) => server.call("/api/games", from(`2001:db8::${made + 1}`));
    expect(await statusesOf(4, roam)).toEqual(allowed(3));
  });

  test("gives each address a share of new matches, and of rematches", async () => {
    const server = await serving("hangman --rate-limit 10");
    const body = { game: "hangman", options: { word: "a" } };
    const create = (address) => server.call("/api/matches", { body, ...from(address) });
    expect(await statusesOf(3, () => create("192.0.2.1"))).toEqual(allowed(2, 201));

    let match = (await create("192.0.2.2")).json;
    async function again() {
      await server.move(match, { letter: "a" });
      const answer = await server.call(`/api/matches/${match.id}/rematch`, { body: {}, ...match });
      match = { ...match, id: answer.json.id };
      return answer;
    }
    expect(await statusesOf(3, again)).toEqual(allowed(2));
  });
});

test("an address may hold 1,000 streams, beside those of its seats", async () => {
  const server = await serving("jugs --rate-limit 5000");
  const { id, token } = await server.create("jugs");
  const streams = [];
  onTestFinished(() => streams.forEach((stream) => stream.destroy()));
  async function open(options = {}) {
    const [stream] = await once(get(`${server.url}/api/matches/${id}/stream`, options), "response");
    streams.push(stream.on("error", () => {}));
    return { status: stream.statusCode };
  }
  expect(await statusesOf(1001, () => open())).toEqual(allowed(1000));
  expect(await open(from("192.0.2.1"))).toEqual({ status: 200 });
  expect(await open({ headers: { authorization: `Bearer ${token}` } })).toEqual({ status: 200 });
});

describe("thinking", () => {
  test("is dropped when nobody waits for it, and never keeps another from a hint", async () => {
    const server = await serving(PONDEROUS);
    const [greedy, other] = [await server.create("ponderous"), await server.create("ponderous")];
    const leaving = new AbortController();
    const settings = {
      headers: { authorization: `Bearer ${greedy.token}` },
      signal: leaving.signal,
    };
    const ask = () => fetch(`${server.url}/api/matches/${greedy.id}/hint`, settings);
    const asked = Array.from({ length: 70 }, () => ask().catch(() => ({})));
    expect(await (await Promise.race(asked)).json()).toMatchObject({
      status: 503,
      code: "TooBusy",
    });
    expect((await server.get(other, "/hint")).status).toBe(200);

    leaving.abort();
    await Promise.all(asked);
    const { status, json } = await server.get(greedy, "/hint");
    expect(status).toBe(200);
    expect(Number(json.reason)).toBeLessThan(20);
    expect(server.output.stderr).not.toContain('"level":50');
  });

  test("in the largest Mastermind ends in a move of the bot's own", async () => {
    const server = await serving("mastermind");
    const availablePegs = Array.from({ length: 36 }, (_, peg) => `peg${peg}`);
    const options = { availablePegs, length: 16, totalAttempts: 1 };
    const match = await server.create("mastermind", { options, seats: [{ bot: "mcts" }] });
    await eventually(async () => expect((await server.get(match)).json.version).toBe(1));
    expect(server.output.stderr).not.toContain("a bot");
  });

  test("that cannot even start leaves a bot to move at random", async () => {
    const game = join(folder(), "game.ts");
    copyFileSync(join(ROOT, "examples/rock-paper-scissors.ts"), game);
    const server = await startServer(":memory:", [game]);
    rmSync(game);
    const seats = [{ bot: "mcts" }, { bot: "random" }];
    const match = await server.create("rock-paper-scissors", { seats });
    await eventually(async () => expect((await server.get(match)).json.outcome).toBe("over"));
    expect(server.output.stderr).toContain("a bot failed, and moved at random");
  });
});

test.each(["SIGTERM", "SIGINT"])(
  "a rule that loops is stopped and logged, and %s sent meanwhile stops the server",
  async (signal) => {
    const server = await serving(PONDEROUS);
    const looping = server.move(await server.create("ponderous"), 7);
    await eventually(() => expect(server.output.stderr).toContain("looping"));
    const { status, stderr } = await server.stop(signal);
    expect([status, (await looping).status]).toEqual([0, 500]);
    expect(stderr.match(/"message":"A rule of ponderous was stopped after 3 s/g)).toHaveLength(1);
  },
);

test("idle matches are deleted only when that is asked for", async () => {
  const database = sqliteFile();
  const keeping = await startServer(database, ["jugs"]);
  const match = await keeping.create("jugs", ENDLESS);
  await keeping.move(match, pourAt(0));
  const patient = await startServer(database, ["jugs", "--delete-idle", "1"]);
  expect((await patient.get(match)).status).toBe(200);

  await startServer(database, ["jugs", "--delete-idle", "0.000001"]);
  await eventually(async () => expect((await patient.get(match)).json.code).toBe("NoSuchMatch"));
  expect((await keeping.move(match, pourAt(1))).json.code).toBe("NoSuchMatch");
});
