import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, PHONE, press, sees } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { logOf, post, seatPeople, sitDown } from "../support/servers/seats.js";
import { launchServer, startServer } from "../support/servers/server.js";

/** A game for one with a secret, and no `reveal`. */
const COIN = `import { defineGame, ok } from "turnwise";
import * as z from "zod";
export default defineGame({
  name: "coin",
  version: 1,
  summary: "Call the coin.",
  options: z.object({}),
  move: z.enum(["heads", "tails"]),
  event: z.object({ type: z.literal("Called"), isRight: z.boolean() }),
  setup: z.object({ side: z.string() }),
  deal: () => ok({ side: "tails" }),
  start: (setup) => setup,
  decide: ({ side }, move) => ok([{ type: "Called", isRight: move === side }]),
  evolve: (state, { isRight }) => ({ ...state, isRight }),
  status: ({ isRight }) =>
    isRight === undefined ? { toMove: [0] } : { outcomes: [isRight ? "won" : "lost"] },
  view: ({ isRight }) => ({ isRight }),
  moves: () => ["heads", "tails"],
});`;

const resultOf = (page) => page.locator(".tw-ending [tabindex] > *").allTextContents();

async function giveUp(page) {
  await press(page, "Give up", "Yes, give up");
  await sees(page, "You gave up.");
}

describe.skipIf(lacksChromium)("in a browser", () => {
  let server;
  beforeAll(async () => {
    const games = ["jugs", "hangman", "mastermind", "examples/pig.ts", "examples/magpie.ts"];
    server = await launchServer(":memory:", games);
  });
  afterAll(() => server.stop());

  test("giving up Hangman shows the word, and the board tells of no move", async () => {
    const match = await server.create("hangman", { options: { word: "cat" } });
    const page = await sitDown(server, match, PHONE);
    await press(page, "a");
    await sees(page, "“a” is in the word.");
    await giveUp(page);
    expect(await resultOf(page)).toEqual(["You gave up.", "The word was “cat”."]);
    expect(await page.locator(".word").textContent()).toBe("cat");
    expect(await page.locator(".tw-news").textContent()).toBe("");
    expect(await flawsOf(page)).toEqual([]);
  });

  test("giving up Mastermind shows the code, and with no move there is no review", async () => {
    const match = await server.create("mastermind", { options: { secret: ["Red", "Green"] } });
    const page = await sitDown(server, match, PHONE);
    await giveUp(page);
    expect(await resultOf(page)).toEqual(["You gave up.", "The code was Red, Green."]);
    await page.getByRole("img", { name: "Red, Green" }).waitFor();
    expect(await page.getByText(/guesses left|Review the match/).count()).toBe(0);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("giving up Jugs shows a solution that wins, and claims no goal", async () => {
    const jugs = [8, 5, 3].map((capacity, index) => ({ capacity, amount: index === 0 ? 8 : 0 }));
    const options = { jugs, goal: { jug: 0, amount: 4 } };
    const match = await server.create("jugs", { options });
    await server.move(match, { from: 0, to: 2 });
    const page = await sitDown(server, match, PHONE);
    await giveUp(page);
    await sees(page, "From the start, it can be won in");
    expect(await page.getByText(/holds 4|That took|No water/).count()).toBe(0);
    expect(await flawsOf(page)).toEqual([]);

    const again = await server.create("jugs", { options });
    for (const text of await page.locator(".tw-solution li").allTextContents())
      await post(server, again, "/moves", { text: text.match(/\d+/g).join(" ") });
    expect((await server.get(again)).json.outcome).toBe("won");

    await page.getByRole("link", { name: "Review the match" }).click();
    await sees(page, "Move 1 of 1");
    await press(page, "Next move");
    expect(await page.locator(".tw-verdict").textContent()).toMatch(/^The endYou gave up\.\s*$/);
  });

  test("giving up a game with no way to reveal shows what was dealt", async () => {
    const host = await startServer(":memory:", ["coin.ts"], { cwd: folder({ "coin.ts": COIN }) });
    const page = await sitDown(host, await host.create("coin"));
    await giveUp(page);
    expect(await page.locator(".tw-solution pre").textContent()).toContain("tails");
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a player alone has a clock, and sees the secret when it runs out", async () => {
    const terms = { options: { word: "cat" }, clock: { perMove: 14 * 86_400 } };
    const page = await sitDown(server, await server.create("hangman", terms));
    expect(await page.getByRole("timer").textContent()).toMatch(/^(14 d 0|13 d 23) h$/);

    const { id, token } = await server.create("hangman", { ...terms, clock: { seconds: 1 } });
    await page.goto(`${server.url}/#/seat/${id}/${token}`);
    await sees(page, "You ran out of time.");
    await sees(page, "The word was “cat”.");
  });

  test("a game for one with only a score ends with that score, and is no draw", async () => {
    const match = await server.create("pig", { options: { players: 1, rounds: 1 } });
    const page = await sitDown(server, match);
    const { json: rolled } = await server.move(match, "roll");
    if (rolled.outcome === "playing") await press(page, "hold");
    await sees(page, "Play again");
    const [score] = (await server.get(match)).json.scores;
    expect(await resultOf(page)).toEqual([`You scored ${score}.`]);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a card game with reactions names its players, and ends with their scores", async () => {
    const people = await seatPeople(server, "magpie", { options: { players: 3, rounds: 1 } });
    const page = await sitDown(server, people[0], PHONE);
    await page.locator("pre bdi").first().waitFor();
    expect(await page.locator("pre bdi").allTextContents()).toEqual(["Ada", "Bob", "Cleo"]);
    expect(await page.locator("pre").evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
    expect(await flawsOf(page)).toEqual([]);

    let last = (await server.get(people[0])).json;
    while (last.outcome === "playing") {
      const mover = people[last.toMove[0]];
      const { moves } = (await server.get(mover, "/board")).json;
      last = (await server.move(mover, moves.at(-1).move)).json;
    }
    await button(page, "Rematch").waitFor();
    expect(await page.locator(".tw-points").allTextContents()).toEqual(
      last.scores.map((score) => `score ${score}`),
    );
    await expect.poll(() => logOf(page)).toHaveLength(6);
    expect((await logOf(page)).join()).not.toMatch(/Seat \d|[{}]/);
    expect(await flawsOf(page)).toEqual([]);
  });
});
