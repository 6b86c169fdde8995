// Schema 1 was written by the first release. No file in fixtures/databases may ever be changed.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { connect } from "../../src/client/index.js";
import { ROOT } from "../support/cli.js";
import { sqliteFile } from "../support/servers/databases.js";
import { lacksPostgres, sql, throwawayPostgres } from "../support/servers/postgres.js";
import { startServer } from "../support/servers/server.js";

const postgres = throwawayPostgres();
const fixture = (schema, ending) =>
  join(ROOT, `test/fixtures/databases/schema-${schema}.${ending}`);

function inSqlite(schema) {
  const file = sqliteFile();
  copyFileSync(fixture(schema, "db"), file);
  return file;
}

async function inPostgres(schema) {
  const url = await postgres.database();
  await sql(url, readFileSync(fixture(schema, "sql"), "utf8"));
  return url;
}

describe.for([
  ["sqlite", inSqlite, false],
  ["postgres", inPostgres, lacksPostgres],
])("a committed %s database", ([kind, restore, isSkipped]) => {
  /** Checks what every schema has: a running match, a finished one, and an unused invitation. */
  async function opened(schema) {
    const stored = JSON.parse(readFileSync(fixture(schema, "json"), "utf8"))[kind];
    const { url } = await startServer(await restore(schema), ["examples/tic-tac-toe.ts"]);
    const client = connect(url);
    const playersOf = ({ snapshot, tokens }) =>
      tokens.map((each) => client.match(snapshot.id, each));
    for (const match of [stored.running, stored.finished])
      expect(orThrow(await playersOf(match)[0].snapshot())).toMatchObject(match.snapshot);
    expect(orThrow(await playersOf(stored.finished)[0].rematch()).tally.matches).toBe(1);
    const { id, invitation } = stored.waiting;
    expect(orThrow(await client.match(id).join(invitation)).seat).toBe(1);
    return { client, stored, players: playersOf(stored.running) };
  }
  const typesIn = async (player) => orThrow(await player.log()).items.map(({ type }) => type);

  test.skipIf(isSkipped)("of the first release plays on, with a log and resigning", async () => {
    const [first, second] = (await opened(1)).players;
    await first.move(9);
    await first.undo();
    expect(orThrow(await second.resign()).outcomes).toEqual(["won", "lost"]);
    expect(await typesIn(first)).toEqual(["join", "move", "move", "move", "undo", "resign"]);
  });

  test.skipIf(isSkipped)(
    "of schema 3 plays on, with its clock, takeback and open seat",
    async () => {
      const { client, stored, players } = await opened(3);
      const { version, clock } = orThrow(await players[0].answerTakeback(true));
      expect([version, clock.running]).toEqual([3, [1]]);
      expect(await typesIn(players[0])).toEqual([
        "join",
        "move",
        "move",
        "takeback-asked",
        "takeback-agreed",
        "undo",
      ]);
      expect(orThrow(await client.match(stored.open.id).join()).seat).toBe(1);
    },
  );
});

test("the committed SQLite file of format 1 opens whole, and is played on", async () => {
  const file = sqliteFile();
  copyFileSync(join(ROOT, "test/fixtures/format-1/turnwise.db"), file);
  const { jugs, hangman, mastermind } = JSON.parse(
    readFileSync(join(ROOT, "test/fixtures/format-1/turnwise.json"), "utf8"),
  );
  const server = await startServer(file);
  for (const { token, snapshot } of [jugs, hangman, mastermind])
    expect((await server.get({ ...snapshot, token })).json).toMatchObject(snapshot);
  const match = { id: jugs.snapshot.id, token: jugs.token };
  expect((await server.move(match, { from: 2, to: 0 }, { key: "first" })).json.version).toBe(1);
  expect((await server.move(match, { from: 2, to: 0 })).json).toMatchObject({
    version: 4,
    outcome: "won",
  });
});
