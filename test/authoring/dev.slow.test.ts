import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { button, flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { meet, startServer } from "../support/servers/server.js";
import { filesOf, startDev } from "./start-dev.js";

const STARTER = filesOf(join(ROOT, "examples/starter"), "game.ts", "board.ts");
/** Each save ends the old edition's streams, and a match that cannot begin is not found. */
const RELOADS = /net::ERR_|status of 404/;

/** A game for one with a secret, chance in its moves, an undo, and a file of its own beside it. */
const CLIMB = {
  "game.ts": `import { readFileSync } from "node:fs";
import { accept, defineGame, ok, reject, withCapabilities } from "turnwise";
import * as z from "zod";
import { HIGHEST } from "./lib/limits.mjs";

const rules = defineGame({
  name: "climb",
  version: 1,
  title: readFileSync(new URL("title.txt", import.meta.url), "utf8"),
  options: z.object({}),
  move: z.int(),
  event: z.object({ by: z.int(), luck: z.int(), id: z.string() }),
  deal: (_, random) => ok({ secret: random.int(1e9) }),
  start: ({ secret }, id) => ({ id, secret, height: 0, seen: new Set<number>() }),
  decide({ id }, by, { random }) {
    if (by < 1 || by > HIGHEST) return reject("TooHigh", "That is too high.");
    return accept({ by, luck: random.int(20), id });
  },
  evolve: (state, { by }) => ({ ...state, height: state.height + by, seen: new Set([...state.seen, by]) }),
  status: ({ height }) => (height >= 10 ? { outcomes: ["won"] } : { toMove: [0] }),
  view: ({ height }) => ({ height }),
  moves: () => [1],
});
export default withCapabilities(rules, { undo: true });
`,
  "lib/limits.mjs": "export const HIGHEST = 5;\n",
  "title.txt": "Climb",
};

const SHUFFLED = `const { defineStepGame } = require("turnwise");
const z = require("zod");
module.exports = defineStepGame({
  name: "climb",
  version: 1,
  options: z.object({}),
  move: z.int(),
  start: () => [..."abcdefghijklmnopqrstuvwxyz"],
  step: (letters, _, { random }) => random.shuffle(letters),
  status: () => ({ toMove: [0] }),
  view: () => ({}),
  moves: () => [1],
});
`;

async function statusOfTest({ cwd }, text) {
  writeFileSync(join(cwd, "copied.test.ts"), text);
  return (await turnwise("test copied.test.ts", { cwd })).status;
}

async function climbing(dev, ...moves) {
  const { id, players } = await meet(dev.client, "climb");
  for (const move of moves)
    orThrow(await (move === "undo" ? players[0].undo() : players[0].move(move)));
  return {
    id,
    player: players[0],
    inspect: (query = "") => dev.json(`matches/${id}${query}`),
    testAt: async (version) => (await dev.json(`matches/${id}/test?version=${version}`)).text,
    differences: () => expect.poll(async () => (await dev.json(`matches/${id}`)).differences),
  };
}

const statusOf = (dev, pick) => expect.poll(async () => pick(await dev.json("status")));

test("a match is played again at each save, and the moves that one edit cuts off come back with the next", async () => {
  const dev = await startDev(CLIMB);
  const { player, inspect, differences } = await climbing(dev, 1, 4, 2);
  const played = (await inspect()).match.position;

  dev.save("lib/limits.mjs", "5", "3");
  await differences().toEqual([
    "Move 2 by seat 0, 4, is now refused: That is too high. Play goes on from just before it.",
  ]);
  expect(orThrow(await player.snapshot())).toMatchObject({ version: 1, view: { height: 1 } });

  dev.save("lib/limits.mjs");
  await differences().toEqual([]);
  // The secret and each move's luck are drawn as they were.
  expect((await inspect()).match.position).toEqual(played);

  dev.save("game.ts", "height >= 10", "height >= 5");
  await differences().toEqual([
    "Move 2 by seat 0, 4, now ends the match: won.",
    "Move 3 by seat 0, 2, is now refused: The match is over. Play goes on from just before it.",
  ]);

  dev.save("game.ts", "accept({ by,", "accept({ by: by === 2 ? 3 : by,");
  await differences().toEqual([
    "Move 3 by seat 0, 2, now turns out otherwise. events[0].by: 2 → 3",
  ]);
  orThrow(await player.move(1));
  await differences().toEqual([]);

  dev.save("game.ts", 'name: "climb"', 'name: "ascent"');
  await differences().toEqual(["This match is of climb, and no game is called so now."]);
  dev.save("game.ts");
  await differences().toEqual([
    "Move 3 by seat 0, 2, now turns out otherwise. events[0].by: 3 → 2",
  ]);
  expect(orThrow(await player.snapshot())).toMatchObject({ version: 4, view: { height: 8 } });
});

test("an error is told by file and line, a loop hangs nothing, and the next save mends each", async () => {
  const dev = await startDev(CLIMB);
  const { player, differences } = await climbing(dev, 1, 4);
  const error = () => statusOf(dev, (status) => status.error);

  dev.save("lib/limits.mjs", "= 5", "= = 5");
  await error().toMatch(/^game\.ts cannot be built\.\nlib\/limits\.mjs:1:24: Unexpected "="/);
  expect(orThrow(await player.snapshot()).version).toBe(2);
  dev.save("lib/limits.mjs", "5;", "5;\nthrow new Error('not yet');");
  await error().toBe("game.ts could not be loaded: not yet (at limits.mjs:2)");
  dev.save("lib/limits.mjs", "5;", "5;\nimport './more/missing.mjs';");
  await error().toContain('lib/limits.mjs:2:8: Could not resolve "./more/missing.mjs"');
  dev.save("lib/limits.mjs", "5;", "5;\nfor (;;);");
  await error().toBe(
    "game.ts could not be loaded: It was stopped after 10 s. It may loop for ever.",
  );
  dev.save("lib/limits.mjs");
  await error().toBeUndefined();

  dev.save(
    "game.ts",
    "    if (by < 1",
    "    while (by === 4);\n    if (by === 3) throw new Error('three');\n    if (by === 2) Promise.reject(new Error('stray'));\n    if (by < 1",
  );
  await differences().toEqual([
    "Move 2 by seat 0, 4, now fails: A rule was stopped after 1 s. It may loop for ever. Play goes on from just before it.",
  ]);
  expect((await player.move(3)).error.code).toBe("InternalError");
  await statusOf(dev, ({ fault }) => fault).toBe("three (at game.ts:17)");
  orThrow(await player.move(2));
  await statusOf(dev, ({ fault }) => fault).toBe("stray (at game.ts:18)");

  dev.save("game.ts");
  await statusOf(dev, ({ fault }) => fault).toBeUndefined();
  expect(orThrow(await player.move(3))).toMatchObject({ version: 3, view: { height: 6 } });
});

test("the laws run after each change, also where the first version did not load", async () => {
  const dev = await startDev({ ...CLIMB, "lib/limits.mjs": "export const HIGHEST = ;" });
  expect((await dev.json("status")).error).toContain("lib/limits.mjs:1:");
  expect(orThrow(await dev.client.games())).toEqual([]);

  dev.save("lib/limits.mjs", ";", "5;");
  await statusOf(dev, ({ laws }) => laws.climb?.laws).toBe("hold");
  dev.save("game.ts", "moves: () => [1]", "moves: () => [9]");
  await statusOf(dev, ({ laws }) => laws.climb?.laws).toBe("do not hold");
  await dev.shows("FAIL climb breaks the law listed-moves");
  expect(orThrow(await dev.client.games())).toMatchObject([{ title: "Climb" }]);
});

test("the test of any position passes, with its secret and its luck, and fails under other rules", async () => {
  const dev = await startDev(CLIMB);
  const { inspect, testAt } = await climbing(dev, 1, 4, "undo", 2);
  const [undone, last] = [
    (await inspect("?version=3")).match.position,
    (await inspect()).match.position,
  ];
  expect(undone.changes).toEqual(["state.height: 5 → 1", "state.seen[1]: 4 → nothing"]);
  expect(JSON.parse(last.state)).toMatchObject({ height: 3, seen: [1, 2] });
  const text = await testAt(4);
  expect(text).toContain(`secret: ${JSON.parse(last.state).secret}`);
  expect(text).toContain(`{ by: 2, luck: ${JSON.parse(last.events[0]).luck}, id: "local" }`);
  expect(text).not.toContain("by: 4");

  for (const version of [0, 3, 4]) expect(await statusOfTest(dev, await testAt(version))).toBe(0);
  dev.save("game.ts", "accept({ by,", "accept({ by: by + 1,");
  expect(await statusOfTest(dev, text)).toBe(1);
});

test("so does that of a CommonJS game, and of luck that no seed brings back", async () => {
  const dev = await startDev({ "climb.cjs": SHUFFLED }, ["climb.cjs"]);
  const text = await (await climbing(dev, 1)).testAt(1);
  expect(text).toContain("// No seed was found that draws what the match drew here.");
  expect(await statusOfTest(dev, text)).toBe(0);
});

test("a decide that fails at every move leaves the inspector its position", async () => {
  const dev = await startDev(CLIMB);
  const { inspect, differences } = await climbing(dev, 1);
  dev.save("game.ts", "    if (by < 1", "    nope.x;\n    if (by < 1");
  await differences().toEqual([
    "Move 1 by seat 0, 1, now fails: nope is not defined (at game.ts:16). Play goes on from just before it.",
  ]);
  expect((await inspect()).match.history).toEqual(["The start"]);
  expect(await inspect("/test")).toMatchObject({
    status: 422,
    detail: "nope is not defined (at game.ts:16)",
  });
});

test.each(["SIGINT", "SIGHUP"])("at %s it ends, and leaves no files behind", async (signal) => {
  const TMPDIR = folder();
  const dev = await startDev(CLIMB, [], { TMPDIR });
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  dev.child.kill(signal);
  await dev.ended;
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("only dev has the inspector, and only on loopback", async () => {
  const [dev, server] = [await startDev(CLIMB), await startServer(":memory:")];
  const [inDev, served] = [await climbing(dev), await server.create("mastermind")];
  const routesOf = (id) => [
    ["/dev/status"],
    ["/dev/inspector.js"],
    ["/dev/inspector.css"],
    [`/dev/matches/${id}`],
    [`/dev/matches/${id}/test`],
    [`/dev/matches/${id}/branch`, {}],
    [`/dev/matches/${id}/bot-move`, { seat: 0, bot: "random" }],
    ["/dev/board-faults", { message: "", stack: "" }],
  ];
  const statuses = (url, id) =>
    Promise.all(
      routesOf(id).map(async ([path, body]) => {
        const sent = body && {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body),
        };
        return (await fetch(url + path, sent)).status;
      }),
    );
  expect(await statuses(dev.url, inDev.id)).toEqual(Array(8).fill(200));
  expect(await statuses(server.url, served.id)).toEqual(Array(8).fill(404));

  const pages = globSync("dist/{web,site/page}/**/*.{html,js,css}", { cwd: ROOT, absolute: true });
  expect(pages.length).toBeGreaterThan(20);
  expect(pages.filter((file) => /inspector|dev\//i.test(readFileSync(file, "utf8")))).toEqual([]);

  expect(dev.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await turnwise("dev --host 0.0.0.0")).stderr).toContain("unknown option '--host'");
  const underAnotherName = await new Promise((resolve) =>
    get(`${dev.url}/dev/matches/${inDev.id}`, { headers: { host: "games.test" } }, resolve),
  );
  expect(underAnotherName.resume().statusCode).toBe(403);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  const news = (page) => page.locator(".tw-dev-news");
  const sticks = (page, left) => page.getByRole("img", { name: `Sticks left: ${left}` }).waitFor();
  const region = (page, name) => page.getByRole("region", { name, exact: true });

  /** A match of the starter in which the author holds both seats, and has taken 3 and then 1. */
  async function twoMovesIn(settings) {
    const dev = await startDev(STARTER);
    const page = await visit(dev.url, { tolerate: RELOADS, ...settings });
    await press(page, "Play starter", "Play seat 1");
    await page.waitForURL(/\/1$/);
    await press(page, "Play seat 0");
    await sees(page, "It is your turn.");
    await press(page, "Take 3");
    await page.waitForURL(/\/1$/);
    await sees(page, "It is your turn.");
    await press(page, "Take 1");
    await page.waitForURL(/\/0$/);
    await sticks(page, 6);
    return { dev, page };
  }

  test("a rule and a board are edited in mid-match, and the page shows what came of it", async () => {
    const { dev, page } = await twoMovesIn({ tolerate: new RegExp(`${RELOADS.source}|nope`) });

    dev.save("game.ts", "sticks - take,", "sticks - 2 * take,");
    await sticks(page, 2);
    await news(page).getByText('Move 1 by seat 0, {"take":3}, now turns out otherwise.').waitFor();

    dev.save("game.ts", "take < 1", "take < 2");
    await sticks(page, 7);
    await news(page).getByText('Move 2 by seat 1, {"take":1}, is now refused').waitFor();
    await sees(page, "breaks the law listed-moves");
    expect(await flawsOf(page)).toEqual([]);

    dev.save("game.ts", "seats: () => 2", "seats: () => 3");
    await sees(page, "This match is waiting for a save that allows it");
    await page.getByText("There is no such match").waitFor({ state: "hidden" });
    expect(await flawsOf(page)).toEqual([]);

    dev.save("game.ts", "const most =", "const most = =");
    await news(page).getByText("game.ts:21:18: Unexpected").waitFor();
    expect(await flawsOf(page)).toEqual([]);
    dev.save("game.ts");
    await sticks(page, 6);
    await expect.poll(() => news(page).innerText()).toBe("");

    dev.save("board.ts", "props = next;", "props = next; throw new Error('nope');");
    await news(page).getByText("nope (at board.ts:24)").waitFor();
    dev.save("board.ts", "`Take ${take}`", "`Grab ${take}`");
    await press(page, "Grab 2");
    await sticks(page, 4);
  });

  test("laws that a broken save has called off are not said to be running", async () => {
    const dev = await startDev(STARTER);
    const page = await visit(dev.url, { tolerate: RELOADS });
    await statusOf(dev, ({ laws }) => laws.starter?.laws).toBe("hold");
    dev.save("game.ts", "sample: hidesNothing", "sample() { for (;;); }");
    await statusOf(dev, ({ laws }) => laws.starter).toBe(null);
    dev.save("game.ts", "const most =", "const most = =");
    const laws = page.getByText("Laws of starter");
    await expect.poll(() => laws.textContent()).toBe("Laws of starter not checked yet");
  });

  test("the rules get a heading only while the game has some to tell", async () => {
    const { dev, page } = await twoMovesIn();
    const headings = () => page.locator(".tw-rules h2").allTextContents();
    await expect.poll(headings).toEqual(["How to play"]);
    dev.save("game.ts", "summary:", "// summary:");
    await expect.poll(headings).toEqual(["This match"]);
  });

  test("the inspector shows each move, goes back, branches, lets a bot move, and copies a test", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page } = await twoMovesIn({ permissions, viewport: { width: 1400, height: 900 } });
    const before = page.url();
    await region(page, "Changes").getByText("state.sticks: 7 → 6").waitFor();

    await press(page, "1 Seat 0: 3");
    await region(page, "Changes").getByText("state.sticks: 10 → 7").waitFor();
    for (const name of [
      "Events",
      "State",
      "View of seat 0",
      "View of seat 1",
      "View of a spectator",
    ])
      expect(await region(page, name).innerText()).toContain('{ "sticks": 7, "turn": 1 }');
    await press(page, "Copy as a test");
    await sees(page, "Copied.");
    expect(await page.evaluate("navigator.clipboard.readText()")).toContain(
      "  const position = given(game, {});\n  const result = position.when({ take: 3 }, { seat: 0 });\n  shouldSucceedWith(result, { sticks: 7, turn: 1 });",
    );
    expect(await flawsOf(page)).toEqual([]);

    await press(page, "Branch here");
    await sticks(page, 7);
    await button(page, "2 Seat 1: 1").waitFor({ state: "detached" });
    await press(page, "Let it move");
    // Tree search leaves a multiple of four.
    await sticks(page, 4);
    await page.waitForURL(/\/0$/);
    await sees(page, "Seat 0 (you)");
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await flawsOf(page)).toEqual([]);

    await page.goto(before);
    await sticks(page, 6);
  });
});
