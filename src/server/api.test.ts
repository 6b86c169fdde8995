import swagger from "@fastify/swagger";
import { fastify } from "fastify";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { declared } from "../../test/fixtures/declared-module.js";
import { dice } from "../../test/support/dice.js";
import { sqliteFile } from "../../test/support/servers/databases.js";
import { connect } from "../client/index.js";
import { reject } from "../core/rejection.js";
import { turnwiseApi } from "./api.js";

function newApp() {
  const app = fastify();
  onTestFinished(() => app.close());
  return app;
}

async function serving(game, database) {
  const app = newApp().register(turnwiseApi, { games: [game], database });
  return connect(await app.listen({ host: "127.0.0.1", port: 0 }));
}

describe("with two versions of a game on one database", () => {
  const first = { ...dice, upgrade: (_, stored) => stored };
  const second = {
    ...dice,
    version: 2,
    options: z.strictObject({ goal: z.int() }),
    deal: ({ goal }) => ({ ok: true, value: { target: goal } }),
    upgrade: (part, stored) => (part === "options" ? { goal: stored.target } : stored),
  };

  test.each([first, dice])(
    "the older refuses a match that the newer has moved in",
    async (game) => {
      const database = sqliteFile();
      const [older, newer] = [await serving(game, database), await serving(second, database)];
      const { id, token } = (await older.create("dice")).value;
      const stream = older.match(id).stream();
      await stream.next();
      expect((await newer.match(id, token).move("roll")).value.version).toBe(1);
      const refused = { status: 409, code: "OtherGameVersion" };
      expect((await older.match(id).snapshot()).error).toMatchObject(refused);
      expect((await stream.next()).value.error).toMatchObject(refused);
    },
  );

  test("the newer upgrades the options for a rematch", async () => {
    const database = sqliteFile();
    const [older, newer] = [await serving(first, database), await serving(second, database)];
    const { id, token } = (await older.create("dice", { options: { target: 1 } })).value;
    expect((await older.match(id, token).move("roll")).value.outcome).toBe("won");
    expect(await newer.match(id, token).rematch()).toMatchObject({
      ok: true,
      value: { version: 0 },
    });
  });
});

test.each([{}, { openapi: {} }])(
  "an application's own Swagger, as %j, reads the routes",
  async (settings) => {
    const app = newApp();
    await app.register(swagger, settings);
    await app
      .register(turnwiseApi, { prefix: "/games", games: [dice], database: ":memory:" })
      .ready();
    const { parameters } = app.swagger().paths["/games/api/matches/{id}"].get;
    expect(parameters.map(({ name }) => name).toSorted()).toEqual(["id", "version"]);
  },
);

test("a module that threads could not import is refused at the start", async () => {
  const games = [{ game: dice, module: "./no-such-game.js" }];
  await expect(
    newApp().register(turnwiseApi, { games, database: ":memory:" }).ready(),
  ).rejects.toThrow("The module of dice must be the whole URL");
});

test("a game's own code is a 422, even where the host uses that code too", async () => {
  const game = { ...dice, decide: () => reject("NoSuchMatch", "There is none in the box.") };
  const client = await serving(game, ":memory:");
  const { id, token } = (await client.create("dice")).value;
  const { error } = await client.match(id, token).move("roll");
  expect(error).toMatchObject({ status: 422, code: "NoSuchMatch" });
});

test("a game has bots only if its module exports that very game", async () => {
  const botsOf = async (game) => (await (await serving(game, ":memory:")).games()).value[0].bots;
  expect(await botsOf(declared)).toEqual(["random"]);
  expect(await botsOf({ ...declared, undo: false })).toEqual([]);
  expect(await botsOf({ ...dice, module: "file:///no-such-game.js" })).toEqual([]);
  expect(await botsOf(dice)).toEqual([]);
});
