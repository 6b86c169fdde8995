import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import fc from "fast-check";
import { fastify } from "fastify";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import magpie from "../../examples/magpie.js";
import { attempt } from "../../src/base/result.js";
import { fourInARow } from "../../src/games/four-in-a-row/index.js";
import { hangman } from "../../src/games/hangman/index.js";
import { catalogueOf } from "../../src/host/describe-games.js";
import { inProcessEngine } from "../../src/host/engine/in-process.js";
import { formatRecord, parseRecord, restoreRecord } from "../../src/index.js";
import { mistakeIn, withoutSecrets } from "../../src/journal/database-name.js";
import { memoryJournal } from "../../src/journal/memory.js";
import { routesOf } from "../../src/journal/postgres/routes.js";
import { parsePostgresUrl } from "../../src/journal/postgres/url.js";
import { seatKeeper } from "../../src/mcp/seat-keeper.js";
import { mcpServer } from "../../src/mcp/tools.js";
import { hostApi } from "../../src/server/host-api.js";
import { DEFAULT_LIMITS } from "../../src/server/limits.js";
import { folder, ROOT } from "../support/cli.js";
import { dice } from "../support/dice.js";
import { effort } from "../support/effort.js";
import { ANYONE, hosting } from "../support/servers/hosts.js";
import { damaged, expectClear, forAll, pieces } from "./fuzzing.js";

/** A request costs many times what a parser does, so there are fewer runs. */
const expectOfAll = (arbitrary, check) =>
  fc.assert(fc.asyncProperty(arbitrary, check), { numRuns: effort(15, 300) });

test.each([
  ["called-off", fourInARow],
  ["timed-out", fourInARow],
  ["resigned", hangman],
  ["unfinished", magpie],
])("a damaged save of format 2, %s, loads and saves again, or names its line", (name, game) => {
  const text = readFileSync(join(ROOT, `test/fixtures/format-2/${name}.jsonl`), "utf8");
  // Without its sum, damage gets as far as the rules.
  const fields = text
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), sum: undefined }));
  const lines = fields.map((each) => JSON.stringify(each));
  const edited = fields.map((each, index) => damaged(each).map((line) => lines.with(index, line)));
  const reordered = fc.array(fc.constantFrom(...lines.slice(1))).map((rest) => [lines[0], ...rest]);
  const load = (file) => {
    const parsed = parseRecord(file);
    return parsed.ok ? restoreRecord(game, parsed.value) : parsed;
  };

  function expectSavedAlike(record) {
    expect(load(formatRecord(record)).value.match.state).toEqual(record.match.state);
  }

  forAll(fc.oneof(reordered, ...edited), (all) => {
    const { value, error } = load(all.join("\n"));
    if (value) return expectSavedAlike(value);
    // What the game's own code threw is quoted, whatever it is.
    expectClear(error.message.replace(/(?<=fail on what is stored here:).*/s, ""));
    expect(error.line).toBeLessThanOrEqual(all.length);
  });
});

test("a database's URL gives routes or a sentence, and never shows its password", () => {
  // The parser looks for psql's usual files in the home folder.
  vi.stubEnv("HOME", folder());
  onTestFinished(() => vi.unstubAllEnvs());
  const among = (words) => fc.constantFrom(...words.split(" "));
  const pair = fc.tuple(
    among("host port ssl sslmode connect_timeout query_timeout keepalives_idle __proto__"),
    among("0 1 -1 1.5 1e99 4294967296 x , 1,2 %00 %zz require"),
  );
  const place = pieces("db", "5432", "[::1]", "[", ":", ",", "/", "@", "%", "?", "#", "\n");

  forAll(
    fc.tuple(fc.option(place, { freq: 2 }), fc.array(pair, { maxLength: 3 })),
    ([at, pairs]) => {
      const url = `postgres://me:hunter2@${at ?? "db"}?${pairs.map((each) => each.join("=")).join("&")}`;
      const { value: routes, error } = attempt(() => routesOf(parsePostgresUrl(url, {})));
      expect([withoutSecrets(url), mistakeIn(` ${url}`), error].join()).not.toContain("hunter2");
      if (error) return expectClear(error);
      expect(routes).not.toEqual([]);
      // Each number is a port, or milliseconds that a timer can hold.
      const settings = routes.flatMap(({ config }) => Object.values(config));
      for (const number of settings.filter((each) => typeof each === "number"))
        expect(number).toSatisfy((each) => Number.isInteger(each) && each >= 0 && each < 2 ** 31);
    },
  );
});

describe("a server", async () => {
  const journal = memoryJournal();
  const app = fastify();
  afterAll(() => app.close());
  await hostApi(app, {
    catalogue: await catalogueOf([dice, hangman]),
    journal,
    engine: inProcessEngine,
    limits: DEFAULT_LIMITS,
    onClosed: () => journal.close(),
  });
  const address = `${await app.listen({ host: "127.0.0.1", port: 0 })}/`;

  /** Gives the answer, unless it is a refusal, which must be clear. */
  async function send(path, payload, token) {
    const answer = await app.inject({
      method: payload === undefined ? "GET" : "POST",
      url: `/api${path}`,
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      payload,
    });
    expect(answer.statusCode).toBeLessThan(500);
    return answer.statusCode < 400 ? answer.json() : expectClear(answer.json().detail);
  }

  /** What was stored must load on a host that has never seen it. */
  async function expectLoadable(id) {
    const other = await hosting(dice, journal);
    const { version, seats, clock } = await send(`/matches/${id}`);
    expect(JSON.parse(await other.snapshot(id, ANYONE))).toMatchObject({ version, seats });
    for (const left of clock?.left ?? []) expect(left).toBeGreaterThanOrEqual(0);
    other.stop();
  }

  const TERMS = { game: "dice", seats: ["me", "open"], name: "Ada", takebacks: "consent" };

  test.each([
    { ...TERMS, hints: false, clock: { seconds: 300, increment: 2 } },
    { game: "dice", clock: { perMove: 300 } },
    { game: "dice", daily: "2027-01-31" },
  ])("starts a match from a body like %j, or refuses", (body) =>
    expectOfAll(damaged(body), async (json) => {
      const created = await send("/matches", json);
      if (created) await expectLoadable(created.id);
    }),
  );

  test.each([
    ["join", (invitation) => ({ invitation, name: "Bob" })],
    ["invitations", (invitation) => ({ invitation, seat: 1 })],
    ["invitations/check", (invitation) => ({ invitation })],
    ["call-off", (invitation) => ({ invitation })],
  ])("takes or refuses a body of /%s, with a token or without", (route, bodyWith) =>
    expectOfAll(
      fc.tuple(damaged(bodyWith("INVITATION")), fc.boolean()),
      async ([json, isSeated]) => {
        const { id, token, invitations } = await send("/matches", { game: "dice" });
        const body = json.replace("INVITATION", invitations[0].invitation);
        if (await send(`/matches/${id}/${route}`, body, isSeated && token))
          await expectLoadable(id);
      },
    ),
  );

  /** A match in which the first seat has asked for a takeback. Gives the second seat's snapshot. */
  async function asked() {
    const { id, token } = await send("/matches", TERMS);
    const joined = await send(`/matches/${id}/join`, {});
    await send(`/matches/${id}/moves`, { move: "roll" }, token);
    await send(`/matches/${id}/undo`, {}, token);
    return joined;
  }

  test("takes or refuses an answer to a takeback", () =>
    expectOfAll(damaged({ agree: true, expectedVersion: 1 }), async (json) => {
      const { id, token } = await asked();
      if (await send(`/matches/${id}/takeback`, json, token)) await expectLoadable(id);
    }));

  test("reads or refuses a cursor of the lobby or the log", async () => {
    const { id } = await asked();
    const cursor = fc.oneof(
      fc.nat(3).map(String),
      fc.bigInt({ min: 0n, max: 10n ** 16n }).map((time) => `${time}-${id}`),
      pieces("0", "9".repeat(9), "-", ".", "e", id).map(encodeURIComponent),
    );
    await expectOfAll(
      fc.tuple(cursor, fc.constantFrom("", "&game=dice", "&game=", "&after=0")),
      async ([after, more]) => {
        const lobby = await send(`/lobby?after=${after}${more}`);
        expect(lobby?.matches.length ?? 0).toBeLessThanOrEqual(20);
        const log = await send(`/matches/${id}/log?after=${after}${more}`);
        expect(log?.after).toBe(
          more !== "&after=0" && /^0*[01]$/.test(after) && after.length < 10
            ? Number(after)
            : undefined,
        );
      },
    );
  });

  test("gives a language model a position or a sentence, whatever its arguments", async () => {
    const client = new Client({ name: "test", version: "1" });
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await mcpServer(seatKeeper({ address, isChosen: true }), "1").connect(theirs);
    await client.connect(ours);
    onTestFinished(() => client.close());
    const call = (name, input) => client.callTool({ name, arguments: input });
    const options = { word: "zebra", lives: "unlimited" };
    const { match } = (await call("start_match", { game: "hangman", options })).structuredContent;

    const like = (name, input, more) => damaged(input).map((json) => [name, json, more]);
    const fragment = pieces("/", "seat", "join", "take", match, "%", "..");
    const calls = fc.oneof(
      like("list_games", { game: "dice" }),
      like("start_match", {
        game: "dice",
        options: { target: 9 },
        seat: 1,
        opponents: ["person"],
        name: "Ada",
      }),
      like("look", { match }),
      like("make_move", { move: { letter: "a" } }, { match }),
      like("wait_for_turn", { seconds: 1 }, { match }),
      fragment.map((rest) => ["join_match", "{}", { link: `${address}#/${rest}` }]),
    );
    await expectOfAll(calls, async ([name, json, more]) => {
      expectClear((await call(name, { ...JSON.parse(json), ...more })).content[0].text);
    });
    const deep = JSON.parse("[".repeat(20_000) + "]".repeat(20_000));
    for (const [name, input] of [
      ["make_move", { move: deep }],
      ["start_match", { game: "dice", options: { deep } }],
    ])
      expect((await call(name, input)).content[0].text).toContain("it nests too deeply");
  });
});
