// What an idempotency key promises.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connect, newKey } from "../../src/client/index.js";
import { sqliteFile } from "../support/servers/databases.js";
import { ENDLESS, launchServer, pourAt, startServer } from "../support/servers/server.js";

const GAMES = ["jugs", "four-in-a-row", "--trust-proxy", "1"];
let server;
beforeAll(async () => {
  server = await launchServer(":memory:", GAMES);
});
afterAll(() => server.stop());

const REUSED = { status: 422, json: { code: "KeyReused" } };
const ELSEWHERE = { "x-forwarded-for": "192.0.2.1" };
const marks = (...answers) => answers.map(({ headers }) => headers.get("idempotent-replayed"));
const post = ({ id, token }, path, body, key, headers) =>
  server.call(`/api/matches/${id}/${path}`, { body, token, key, headers });

describe("a move's key", () => {
  test("gives the first answer again, with a mark, however the move is spelt", async () => {
    const match = await server.create("jugs", ENDLESS);
    const first = await post(match, "moves", { text: "0 1" }, "k");
    for (const version of [1, 2]) await server.move(match, pourAt(version));
    const again = await post(match, "moves", { move: { to: 1, from: 0 }, expectedVersion: 0 }, "k");
    expect([again.text, ...marks(first, again)]).toEqual([first.text, null, "true"]);
  });

  test.each([
    ["moves", { move: pourAt(1) }],
    ["moves", { move: "nonsense" }],
    ["moves", { text: "1 0" }],
    ["moves", { move: pourAt(0), expectedVersion: 1 }],
    ["undo", {}],
  ])("is refused for another request: %s %j", async (path, body) => {
    const match = await server.create("jugs", ENDLESS);
    await server.move(match, pourAt(0), { key: "k" });
    expect(await post(match, path, body, "k")).toMatchObject(REUSED);
    expect((await server.get(match)).json.version).toBe(1);
  });
});

test("an undo's key gives its answer again, and is refused for a move", async () => {
  const match = await server.create("jugs", ENDLESS);
  await server.move(match, pourAt(0));
  const undos = [await post(match, "undo", {}, "k"), await post(match, "undo", {}, "k")];
  expect([undos[1].json.version, ...marks(...undos)]).toEqual([2, null, "true"]);
  expect(await server.move(match, pourAt(0), { key: "k" })).toMatchObject(REUSED);
});

describe("a new match's key", () => {
  const body = { game: "four-in-a-row", name: "Ada" };
  const create = (key, more, on = server) => on.call("/api/matches", { body, key, ...more });

  test("gives the same match and secrets, on another server, and after it has begun", async () => {
    const database = sqliteFile();
    const [one, other] = [await startServer(database, GAMES), await startServer(database, GAMES)];
    const key = newKey();
    const both = await Promise.all([create(key, {}, one), create(key, {}, other)]);
    expect(marks(...both)).toEqual(expect.arrayContaining([null, "true"]));
    const match = both[0].json;
    const [{ invitation }] = match.invitations;
    expect(
      (await other.call(`/api/matches/${match.id}/join`, { body: { invitation } })).status,
    ).toBe(200);
    expect((await other.move(match, undefined, { text: "4" })).json.version).toBe(1);

    const late = await create(key, { headers: ELSEWHERE }, one);
    expect([late.status, late.text, both[1].text]).toEqual([201, both[0].text, both[0].text]);
    expect(late.headers.get("location")).toBe(`matches/${match.id}`);
  });

  test("is refused for another request", async () => {
    const key = newKey();
    await create(key);
    expect(await create(key, { body: { ...body, name: "Bob" } })).toMatchObject(REUSED);
    expect(await create(key, { body: { game: "jugs" } })).toMatchObject(REUSED);
  });

  test("that is short counts only at the address that sent it", async () => {
    const [first, again] = [await create("1"), await create("1")];
    const stranger = await create("1", { headers: ELSEWHERE });
    expect(again.text).toBe(first.text);
    expect([stranger.status, stranger.json.id === first.json.id]).toEqual([201, false]);
  });
});

describe("a join", () => {
  async function invited() {
    const { id, invitations } = await server.create("four-in-a-row");
    return { id, invitation: invitations[0].invitation };
  }

  test.each([
    ["a long key from anywhere", newKey(), 200],
    ["a short key only from its own address", "1", 409],
  ])("is recovered by %s", async (_, key, elsewhere) => {
    const { id, invitation } = await invited();
    const join = (headers, name) => post({ id }, "join", { invitation, name }, key, headers);
    const [first, again] = [await join(), await join()];
    expect([again.text, ...marks(first, again)]).toEqual([first.text, null, "true"]);
    expect((await join(ELSEWHERE)).status).toBe(elsewhere);
    expect(await join({}, "another name")).toMatchObject(REUSED);
  });

  test("that the client gave up on is recovered by calling it again", async () => {
    let isLosing = true;
    const proxy = createServer(async (request, response) => {
      const body = (await request.toArray()).join("");
      const key = request.headers["idempotency-key"];
      const { status, headers, text } = await server.call(request.url, { body, key });
      if (isLosing) response.destroy();
      else response.writeHead(status, { "content-type": headers.get("content-type") }).end(text);
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void proxy.close());
    await once(proxy, "listening");
    const client = connect(`http://127.0.0.1:${proxy.address().port}`, { patience: 0 });

    const { id, invitation } = await invited();
    expect((await client.match(id).join(invitation)).error.code).toBe("Unreachable");
    isLosing = false;
    const { token } = (await client.match(id).join(invitation)).value;
    expect((await server.get({ id, token })).json.seat).toBe(1);
    expect((await client.match(id).join(invitation)).error.code).toBe("InvitationSpent");
  });
});
