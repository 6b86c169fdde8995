import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, PHONE, press, sees } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { logOf, seatPeople, sitDown } from "../support/servers/seats.js";
import { launchServer, startServer } from "../support/servers/server.js";

const AWAY = /net::ERR_|status of 404/;

describe.skipIf(lacksChromium)("in a browser", () => {
  let server;
  beforeAll(async () => {
    server = await launchServer(":memory:", [
      "four-in-a-row",
      "jugs",
      "hangman",
      "mastermind",
      "test/fixtures/stacked-eights.ts",
      "tic-tac-toe",
      "examples/starter/game.ts",
      "test/fixtures/show-of-hands.ts",
    ]);
  });
  afterAll(() => server.stop());

  test("a move waits for the server, with the clocks still, and outlives its tab", async () => {
    const database = join(folder(), "turnwise.db");
    const first = await startServer(database);
    const [ada] = await seatPeople(first, "four-in-a-row", { clock: { seconds: 600 } });
    const page = await sitDown(first, ada, { tolerate: AWAY });
    await first.stop();
    await sees(page, "Connection lost");
    await press(page, /^Column 3/);
    await sees(page, "Your move is waiting.");
    expect(await page.getByRole("button", { disabled: false }).count()).toBe(0);
    expect(await flawsOf(page)).toEqual([]);
    const faces = await page.getByRole("timer").allTextContents();
    await page.clock.setFixedTime(Date.now() + 60_000);
    await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
    await page.waitForEvent("requestfailed");
    expect(await page.getByRole("timer").allTextContents()).toEqual(faces);
    expect(await page.locator(".tw-running").count()).toBe(0);

    const [address, context] = [page.url(), page.context()];
    await page.close();
    const second = await startServer(database, ["--port", first.port]);
    const again = await context.newPage();
    await again.goto(address);
    await sees(again, "Red played column 3.");
    expect((await second.get(ada)).json.version).toBe(1);
  });

  test("a move whose answer was lost is not made again after a reload", async () => {
    const match = await server.create("hangman", { options: { word: "cat", repeats: "free" } });
    const page = await sitDown(server, match, { tolerate: AWAY });
    await page.route("**/moves", (route) => route.fetch().then(() => route.abort()));
    await press(page, "x");
    await button(page, "x, a miss").waitFor();
    const replayed = page.waitForResponse("**/moves");
    await page.goto("about:blank");
    await page.unroute("**/moves");
    await page.goBack();
    expect((await replayed).headers()["idempotent-replayed"]).toBe("true");
    await expect.poll(() => page.evaluate("JSON.stringify(localStorage)")).not.toContain("pending");
    expect((await server.get(match)).json.version).toBe(1);
  });

  /** Ada's vote waits, in a game where both move at once, until `letThrough` is called. */
  async function withVoteWaiting() {
    const [ada, bob] = await seatPeople(server, "show-of-hands");
    const page = await sitDown(server, ada, { tolerate: /net::ERR_|status of 409/ });
    await page.route("**/moves", (route) => route.abort());
    await press(page, /aye/);
    await sees(page, "Your move is waiting.");
    return { ada, bob, page, letThrough: () => page.unroute("**/moves") };
  }

  test("a waiting move is made although another seat has moved at the same time", async () => {
    const { ada, bob, letThrough } = await withVoteWaiting();
    await server.move(bob, "nay");
    await letThrough();
    await expect.poll(async () => (await server.get(ada)).json.version).toBe(2);
  });

  test.for([false, true])(
    "a waiting move is not made in a later round (reloaded: %s)",
    async (isReloaded) => {
      const { ada, bob, page, letThrough } = await withVoteWaiting();
      await server.move(ada, "nay");
      await server.move(bob, "nay");
      if (isReloaded) await page.reload();
      await letThrough();
      await sees(page, "That came too late");
      expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("pending");
      expect((await server.get(ada)).json).toMatchObject({ version: 2, toMove: [0, 1] });
    },
  );

  test("no hint is spent on a position that a move is about to leave", async () => {
    const [ada, bob] = await seatPeople(server, "tic-tac-toe", { hints: true });
    const page = await sitDown(server, ada);
    const held = [];
    await page.route("**/moves", (route) => held.push(route));
    await press(page, /^Square 5/);
    await expect.poll(() => held).toHaveLength(1);
    await button(page, "Hint").click({ force: true });
    await button(page, "Hint").waitFor();
    await held[0].continue();
    await expect.poll(() => logOf(page)).toContain("Ada played 5.");

    await server.move(bob, 1);
    await press(page, "Hint");
    await sees(page, "Play it");
    const { items } = (await server.get(bob, "/log")).json;
    expect(items.map(({ type }) => type)).toEqual(["join", "move", "move", "hint"]);
  });

  test("the generic board's moves are off until the last one is answered", async () => {
    const [ada] = await seatPeople(server, "show-of-hands");
    const page = await sitDown(server, ada);
    await page.route("**/moves", () => {});
    await button(page, /aye/).waitFor();
    // A move that waits for some seconds takes the buttons away.
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, /aye/);
    expect(await button(page, /nay/).isDisabled()).toBe(true);
  });

  test("a resignation that cannot be delivered says that it is waiting", async () => {
    const [ada] = await seatPeople(server, "four-in-a-row");
    const page = await sitDown(server, ada, { tolerate: AWAY });
    await page.route("**/resign", (route) => route.abort());
    await press(page, "Resign", "Yes, resign");
    await sees(page, "That is waiting.");
    expect(await button(page, /^Column 1/).isDisabled()).toBe(true);
    await page.unroute("**/resign");
    await sees(page, "You resigned.");
  });

  test("a move that another tab got in before is refused in plain words, which clear", async () => {
    const [ada] = await seatPeople(server, "four-in-a-row");
    const page = await sitDown(server, ada, { tolerate: /status of 409/ });
    await page.route("**/moves", async (route) => {
      await server.move(ada, { column: 1 });
      await route.continue();
    });
    await press(page, /^Column 2/);
    const alert = () => page.getByRole("alert").textContent();
    await expect.poll(alert).toBe("That came too late: the match had already moved on.");
    await sees(page, "Red played column 1.");
    await expect.poll(alert).toBe("");
    expect((await server.get(ada)).json.version).toBe(1);
  });

  test("a match comes back with its board when the server has its game again", async () => {
    const database = join(folder(), "turnwise.db");
    const first = await startServer(database);
    const [ada] = await seatPeople(first, "four-in-a-row");
    const page = await sitDown(first, ada, { tolerate: AWAY });
    await first.stop();
    await press(page, /^Column 3/);
    const without = await startServer(database, ["jugs", "--port", first.port]);
    await sees(page, "comes back here when its game does");
    const [late, form] = [await page.context().newPage(), await page.context().newPage()];
    await late.goto(page.url());
    await sees(late, "This match cannot be shown");
    await form.goto(`${first.url}/#/new/four-in-a-row`);
    await sees(form, "There is no such game");

    await without.stop();
    const last = await startServer(database, ["--port", first.port]);
    for (const tab of [page, late]) {
      await button(tab, "Column 3: Red, last move").waitFor();
      await tab.getByRole("heading", { name: "Four in a Row" }).waitFor();
    }
    await form.getByLabel("Seat 1").waitFor();
    expect((await last.get(ada)).json.version).toBe(1);
  });

  const plain = ["test/fixtures/boardless/tic-tac-toe.ts"];
  const bot = { seats: ["me", { bot: "random" }] };
  const colours = ["Red", "Red", "Red", "Red"];
  test.for([
    { game: "tic-tac-toe", games: plain, target: "9", terms: { name: "Ada" } },
    { game: "tic-tac-toe", games: plain, target: "5", terms: bot },
    { game: "tic-tac-toe", target: /^Square 5/, terms: bot },
    { game: "four-in-a-row", target: /^Column 4/, terms: bot },
    { game: "starter", target: "Take 1", terms: bot },
    { game: "crazy-eights", terms: bot },
    { game: "hangman", target: "q", terms: { options: { word: "cat" } } },
    { game: "jugs", before: [/jug #0/], target: /jug #1/ },
    {
      game: "mastermind",
      before: colours,
      target: "Guess",
      terms: { options: { secret: ["Blue", "Blue", "Blue", "Blue"] } },
    },
  ])(
    "two taps on $target of $game are one move, and nothing slides",
    async ({ game, games, terms, before = [], target }) => {
      const host = games ? await startServer(":memory:", games) : server;
      const [own] = await seatPeople(host, game, terms);
      const page = await sitDown(host, own, PHONE);
      // The page's sense of time is held, so the second tap is a quick one on any machine.
      await page.evaluate("performance.now = () => Infinity");
      for (const name of before) await button(page, name).tap();
      const control = target
        ? button(page, target)
        : page.locator(".eights button[aria-disabled=false]").first();
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      const tops = () =>
        page.evaluate(`[".tw-board", ".tw-beside"].map((part) =>
          Math.round(document.querySelector(part).getBoundingClientRect().top + scrollY))`);
      const [board, beside] = await tops();

      const sent = [];
      page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
      await tap();
      await page.getByRole("log").locator("p:not(.tw-aside)").first().waitFor();
      if (terms === bot) await sees(page, "It is your turn.");
      const after = await tops();
      expect(after[0]).toBe(board);
      expect(after[1]).toBeGreaterThanOrEqual(beside);
      await tap();
      expect(await flawsOf(page)).toEqual([]);
      expect(sent).toEqual([expect.stringMatching(/moves$/)]);
    },
  );
});
