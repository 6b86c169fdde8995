import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { flatten } from "../../src/base/styled.js";
import { connect } from "../../src/client/index.js";
import { folder, turnwise } from "../support/cli.js";
import { ENDLESS, launchServer, pourAt } from "../support/servers/server.js";

const EXAMPLES = ["tic-tac-toe", "crazy-eights", "rock-paper-scissors"].map(
  (name) => `examples/${name}.ts`,
);
let server;
beforeAll(async () => {
  server = await launchServer(":memory:", [
    "jugs",
    "hangman",
    "mastermind",
    // The example exports this same game, so the two do not clash.
    "tic-tac-toe",
    ...EXAMPLES,
    "test/fixtures/unruly.ts",
    "--cors",
    "https://example.org/",
  ]);
});
afterAll(() => server.stop());

const problem = (status, code) => ({ status, json: { status, code, detail: expect.any(String) } });
const joinAs = (match, body, key) => server.call(`/api/matches/${match.id}/join`, { body, key });

test("the games come with their schemas, and the API with its OpenAPI", async () => {
  const [jugs] = (await server.call("/api/games")).json;
  expect(jugs).toMatchObject({
    name: "jugs",
    undo: true,
    move: { required: ["from", "to"] },
    options: { properties: { goal: {} } },
  });
  const { paths } = (await server.call("/api/openapi.json")).json;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}\n`),
  );
  await expect(routes.toSorted().join("")).toMatchFileSnapshot("../fixtures/public/routes.txt");
  expect(
    paths["/api/matches"].post.requestBody.content["application/json"].schema.required,
  ).toEqual(["game"]);
  expect(
    paths["/api/matches"].post.responses[201].content["application/json"].schema.required,
  ).toContain("invitations");
});

test("a match is played, undone, looked back on, hinted, reviewed and replayed", async () => {
  const {
    status,
    headers,
    json: match,
  } = await server.call("/api/matches", { body: { game: "jugs" } });
  const location = new URL(headers.get("location"), "https://example.org/proxied/api/matches");
  expect([status, location.pathname]).toEqual([201, `/proxied/api/matches/${match.id}`]);
  expect(match).toMatchObject({
    game: "jugs",
    version: 0,
    seat: 0,
    outcome: "playing",
    toMove: [0],
    seats: [{ joined: true }],
    invitations: [],
  });

  await server.move(match, { from: 2, to: 0 });
  expect(
    (await server.call(`/api/matches/${match.id}/undo`, { body: "", token: match.token })).json,
  ).toMatchObject({ version: 2, moveCount: 0, view: match.view });
  expect((await server.get(match, "?version=1")).json.view.jugs[0].amount).toBe(2);
  expect(await server.get(match, "/record")).toMatchObject(problem(409, "MatchNotOver"));
  await server.move(match, (await server.get(match, "/hint")).json.move);
  expect((await server.move(match, undefined, { text: "2 0" })).json).toMatchObject({
    version: 4,
    moveCount: 2,
    outcome: "won",
    toMove: [],
  });
  expect((await server.get({ id: match.id })).json).toMatchObject({
    seat: "spectator",
    outcome: "over",
    outcomes: ["won"],
  });
  expect((await server.get(match, "/review")).json.moves.map(({ isBest }) => isBest)).toEqual([
    false,
    true,
    true,
  ]);

  const cwd = folder();
  writeFileSync(join(cwd, "record"), (await server.get(match, "/record")).text);
  expect((await turnwise("replay record", { cwd })).stdout).toMatch(/Move 2: undo.*You won\.\n$/s);
});

test("each fault has its status and code", async () => {
  const match = await server.create("jugs");
  const moves = `/api/matches/${match.id}/moves`;
  const post = (body, more) => server.call(moves, { body, token: match.token, ...more });
  const create = (body) => server.call("/api/matches", { body });
  const faults = [
    [await server.move(match, { from: 1, to: 1 }), 422, "SameJug"],
    [await server.move(match, { from: 2, to: 1 }, { expectedVersion: 3 }), 409, "StaleVersion"],
    [await server.move(match, { from: "2" }), 400, "MalformedMove"],
    [await server.move({ id: match.id }, pourAt(0)), 401, "NoToken"],
    [await server.get({ ...match, token: (await server.create("jugs")).token }), 401, "WrongToken"],
    [await server.get({ id: "0".repeat(24) }), 404, "NoSuchMatch"],
    [await server.get({ id: "%00" }), 404, "NoSuchMatch"],
    [await server.get({ id: "%zz" }), 400, "Malformed"],
    [await server.get(match, "?version=1"), 404, "NoSuchVersion"],
    [await server.get(match, "?version=x"), 400, "Malformed"],
    [await server.call("/api/nothing"), 404, "NoSuchRoute"],
    [await post("{"), 400, "Malformed"],
    [await post({}), 400, "Malformed"],
    [await post({ move: pourAt(0), expectedVerison: 0 }), 400, "Malformed"],
    [await post(`{"move":${"[".repeat(9000)}${"]".repeat(9000)}}`), 400, "TooDeep"],
    [await post({ move: "x".repeat(70_000) }), 413, "BodyTooLarge"],
    [
      await post({ move: pourAt(0) }, { headers: { "content-type": "text/plain" } }),
      415,
      "NotJson",
    ],
    [await create({ game: "./examples/tic-tac-toe.ts" }), 404, "NoSuchGame"],
    [await create({ game: "hangman", options: { words: "README.md" } }), 422, "InvalidOptions"],
    [await create({ game: "jugs", name: "Ada".padStart(60_000) }), 400, "Malformed"],
    [await create({ game: "jugs", seats: ["me", "invite"] }), 422, "InvalidSeats"],
    [await create({ game: "tic-tac-toe", seats: ["me", "me"] }), 422, "InvalidSeats"],
    [await create({ game: "jugs", seats: [{ bot: "mcts:999999" }] }), 422, "InvalidSeats"],
  ];
  expect(faults.map(([{ status, json }]) => [status, json.code])).toEqual(
    faults.map(([, status, code]) => [status, code]),
  );
  expect(new Set(faults.map(([{ headers }]) => headers.get("content-type").split(";")[0]))).toEqual(
    new Set(["application/problem+json"]),
  );
  expect((await server.get(match)).json.version).toBe(0);
});

test("a repeated key gives the first answer again, also when both come at once", async () => {
  const match = await server.create("jugs", ENDLESS);
  const twice = await Promise.all(
    [0, 1].map(() => server.move(match, pourAt(0), { key: "k", expectedVersion: 0 })),
  );
  await server.move(match, pourAt(1));
  expect(
    new Set([...twice, await server.move(match, pourAt(0), { key: "k" })].map(({ text }) => text))
      .size,
  ).toBe(1);
  expect((await server.get(match)).json.version).toBe(2);
});

describe("seats", () => {
  test("an invitation is spent once, for a token that the creator never sees", async () => {
    const match = await server.create("crazy-eights", { name: "Zoë" });
    const [{ seat, invitation }] = match.invitations;
    expect(await server.get({ id: match.id, token: invitation })).toMatchObject(
      problem(401, "WrongToken"),
    );
    expect(await joinAs(match, { invitation: "guess" })).toMatchObject(
      problem(401, "WrongInvitation"),
    );

    const racers = await Promise.all(
      [0, 1, 2].map(() => joinAs(match, { invitation, name: "<b>" })),
    );
    expect(racers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
    const guest = racers.find(({ status }) => status === 200).json;
    expect([seat, guest.seat, guest.seats]).toEqual([
      1,
      1,
      [
        { joined: true, name: "Zoë" },
        { joined: true, name: "<b>" },
      ],
    ]);
    const { text } = await server.get(match);
    expect(
      [guest.token, ...guest.view.hand.map((card) => `"${card}"`)].filter((secret) =>
        text.includes(secret),
      ),
    ).toEqual([]);
    expect(await server.move(guest, { type: "draw" })).toMatchObject(problem(422, "NotYourTurn"));
  });

  test("a rematch is the same for all who ask, with their tokens and options, a seat further on", async () => {
    const client = connect(server.url);
    const bare = await fetch(`${server.url}/api/games/jugs/seats`, { method: "POST" });
    expect(await bare.json()).toEqual({ seats: 1 });
    expect(await client.seats("crazy-eights", { players: 3 })).toEqual({
      ok: true,
      value: { seats: 3 },
    });
    const created = await server.create("rock-paper-scissors", { name: "first" });
    const { token } = (await joinAs(created, { invitation: created.invitations[0].invitation }))
      .json;
    const players = [created.token, token].map((each) => client.match(created.id, each));
    expect((await players[0].rematch()).error.code).toBe("MatchNotOver");
    for (const player of players) await player.move("rock");
    expect((await client.match(created.id).rematch()).error.code).toBe("NoToken");
    expect((await players[1].rematchState()).value).toEqual({ started: false });

    const [first, second] = await Promise.all(players.map((player) => player.rematch()));
    expect(first.value).toMatchObject({
      version: 0,
      seat: 1,
      seats: [{ joined: true }, { name: "first" }],
    });
    expect(second.value).toMatchObject({ id: first.value.id, seat: 0 });
    expect((await players[1].rematchState()).value).toEqual({ started: true });
    expect((await client.match(first.value.id, token).move("paper")).value.version).toBe(1);

    const word = await server.create("hangman", { options: { word: "a", lives: 9 } });
    await server.move(word, { letter: "a" });
    expect((await client.match(word.id, word.token).rematch()).value.view).toMatchObject({
      pattern: "_",
      guessesLeft: 9,
    });
  });

  test("a join whose answer was lost gives the same token under the same key", async () => {
    const match = await server.create("tic-tac-toe");
    const [{ invitation }] = match.invitations;
    const key = "a-key-that-nobody-could-guess";
    expect((await joinAs(match, { invitation }, key)).json.token).toBe(
      (await joinAs(match, { invitation }, key)).json.token,
    );
    expect(await joinAs(match, { invitation }, `${key}!`)).toMatchObject(
      problem(409, "InvitationSpent"),
    );
  });

  test("moves made at once both count, under one key too", async () => {
    const match = await server.create("rock-paper-scissors");
    const guest = (await joinAs(match, { invitation: match.invitations[0].invitation })).json;
    await Promise.all([
      server.move(match, "rock", { key: "1" }),
      server.move(guest, "paper", { key: "1" }),
    ]);
    expect((await server.get(guest)).json).toMatchObject({ version: 2, outcome: "won" });
  });

  test("a bot answers in a user's game, which has a board in words", async () => {
    const match = await server.create("tic-tac-toe", { seats: ["me", { bot: "mcts" }] });
    await server.move(match, 1);
    await vi.waitFor(async () => expect((await server.get(match)).json.version).toBe(2), 20_000);
    // The bot's search has a time limit, so which square it takes depends on the machine's load.
    const { text, moves } = (await server.get(match, "/board")).json;
    const free = flatten(text).match(/\d/g);
    const taken = "23456789".split("").find((square) => !free.includes(square));
    expect(flatten(text).match(/\w/g).join("")).toBe("X23456789".replace(taken, "O"));
    expect(moves).toMatchObject(free.map((label) => ({ move: Number(label), label })));
  });
});

describe("a game that", () => {
  test.each(["decide", "view", "shy", "event"])(
    "fails in %s fails that one request, and tells nothing",
    async (part) => {
      const match = await server.create("unruly");
      const failed = await server.move(match, part);
      expect(failed).toMatchObject(problem(500, "InternalError"));
      expect(failed.text).not.toContain("the secret");
      expect((await server.move(match, "behave")).json.version).toBe(1);
    },
  );

  test("has a bot whose move is refused goes on with a random one", async () => {
    const match = await server.create("unruly", { seats: [{ bot: "lawless" }] });
    await vi.waitFor(
      async () => expect((await server.get(match)).json.outcome).toBe("over"),
      20_000,
    );
  });
});

describe("a stream", () => {
  const idsIn = ({ text }) => text.match(/(?<=^id: )\d+/gm);

  test("resumes after the last id, and says when nothing more will come", async () => {
    const match = await server.create("hangman", { options: { word: "cat" } });
    for (const letter of "cat") await server.move(match, { letter });
    expect(idsIn(await server.get(match, "/stream", { "last-event-id": "0" }))).toEqual([
      "1",
      "2",
      "3",
    ]);
    expect(idsIn(await server.get(match, "/stream"))).toEqual(["3"]);
    expect((await server.get(match, "/stream", { "last-event-id": "3" })).status).toBe(204);
  });

  test("gives a client each join and each version, to the end", async () => {
    const client = connect(server.url);
    const { id, invitations } = (
      await client.create("hangman", { options: { word: "ox" }, seats: ["invite"] })
    ).value;
    const seen = [];
    let player;
    for await (const { value } of client.match(id).stream()) {
      seen.push(`${value.version} ${value.seats[0].joined} ${value.view.pattern}`);
      if (player === undefined)
        player = client.match(
          id,
          (await client.match(id).join(invitations[0].invitation)).value.token,
        );
      else await player.move({ letter: "ox"[value.version] ?? "z" });
    }
    expect(seen).toEqual(["0 false __", "0 true __", "1 true o_", "2 true ox"]);
    expect(
      (await client.match("none").stream()[Symbol.asyncIterator]().next()).value.error.code,
    ).toBe("NoSuchMatch");
  });

  test("holds nothing back for a reader that does not read, and loses nothing", async () => {
    const match = await server.create("unruly");
    const response = await new Promise((resolve) =>
      request(`${server.url}/api/matches/${match.id}/stream`, resolve).end(),
    );
    // Each view is 100 kB, so these are far more than the sockets hold.
    for (let move = 0; move < 150; move++) await server.move(match, "swell");
    await server.move(match, "end");
    expect(idsIn({ text: (await response.toArray()).join("") })).toEqual(
      Array.from({ length: 152 }, (_, id) => String(id)),
    );
  });
});

test.each([
  [
    "hangman",
    [{ word: "bat" }, { word: "hat" }],
    [{ letter: "a" }, { letter: "z" }, { letter: "zz" }, { letter: "t" }],
  ],
  [
    "mastermind",
    [{ secret: ["Red", "Blue"] }, { secret: ["Red", "Yellow"] }],
    [{ guess: ["Red", "Green"] }, { guess: ["Pink", "Red"] }, { guess: [] }],
  ],
])(
  "two matches of %s that differ only in their secret give the same bytes",
  async (game, secrets, moves) => {
    async function everything(options) {
      const created = await server.call("/api/matches", { body: { game, options } });
      const match = created.json;
      const answers = [created];
      for (const [index, move] of [...moves, {}, moves[0]].entries()) {
        answers.push(
          await server.move(match, move, { key: String(index % (moves.length + 1)) }),
          await server.move(match, move, { expectedVersion: 99 }),
        );
        answers.push(
          await server.call(`/api/matches/${match.id}/undo`, { body: {}, token: match.token }),
        );
        for (const viewer of [match, { id: match.id }]) {
          for (const path of [
            "",
            "?version=0",
            "?version=1",
            "/hint",
            "/board",
            "/record",
            "/review",
          ])
            answers.push(await server.get(viewer, path));
        }
      }
      const last = (await server.get(match)).json.version;
      let streamed = "";
      const stream = await fetch(`${server.url}/api/matches/${match.id}/stream`, {
        headers: { "last-event-id": "0" },
      });
      for await (const piece of stream.body.pipeThrough(new TextDecoderStream())) {
        if (new RegExp(`id: ${last}\\n.*\\n\\n`).test((streamed += piece))) break;
      }
      const all = answers.map(({ status, headers, text }) => [
        status,
        [...headers].filter(([name]) => name !== "date"),
        text,
      ]);
      // A heartbeat may come at any time.
      return JSON.stringify([all, streamed.replaceAll(/^:\n\n/gm, "")])
        .replaceAll(match.id, "ID")
        .replaceAll(match.token, "TOKEN");
    }
    const first = await everything(secrets[0]);
    expect(first).toContain("exact");
    expect(await everything(secrets[1])).toBe(first);
  },
);

describe("the client", () => {
  async function codesFrom(match) {
    const streamed = await match.stream()[Symbol.asyncIterator]().next();
    return [await match.snapshot(), await match.record(), streamed.value].map(
      ({ error }) => error.code,
    );
  }

  test("says at once what it cannot send", async () => {
    const all = Array(3).fill("Unsendable");
    expect(await codesFrom(connect(`localhost:${server.port}`).match("id"))).toEqual(all);
    expect(await codesFrom(connect(server.url).match("id", "cut…"))).toEqual(all);
    expect((await connect(server.url).match("id").move(1n)).error.code).toBe("Unsendable");
  });

  test("says so when something else answers", async () => {
    const other = createServer((_, response) => response.end("<html>")).listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const client = connect(`http://127.0.0.1:${other.address().port}`);
    expect(await codesFrom(client.match("id"))).toEqual(Array(3).fill("NotTurnwise"));
  });

  test("gives nothing more of a stream that has been stopped", async () => {
    const match = await server.create("jugs", ENDLESS);
    for (const version of [0, 1, 2]) await server.move(match, pourAt(version));
    const stop = new AbortController();
    const seen = [];
    for await (const { value } of connect(server.url)
      .match(match.id)
      .stream({ after: 0, signal: stop.signal })) {
      seen.push(value.version);
      stop.abort();
    }
    expect(seen).toEqual([1]);
  });
});

describe("an operator's server", () => {
  test("answers on loopback only to its own names, and to the origins that it is given", async () => {
    const statusFor = (host) =>
      new Promise((resolve) =>
        request(`${server.url}/healthz`, { headers: { host } }, (response) =>
          resolve(response.resume().statusCode),
        ).end(),
      );
    expect([await statusFor("localhost:1"), await statusFor("127.0.0.1.example.org")]).toEqual([
      200, 403,
    ]);
    const allowed = async (origin) =>
      (await server.call("/api/games", { headers: { origin } })).headers.get(
        "access-control-allow-origin",
      );
    expect([await allowed("https://example.org"), await allowed("https://example.com")]).toEqual([
      "https://example.org",
      null,
    ]);
  });
});
