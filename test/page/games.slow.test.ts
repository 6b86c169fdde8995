import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  button,
  flawsOf,
  HOME_NETWORK,
  lacksChromium,
  PHONE,
  press,
  REFUSED,
  sees,
  visit,
} from "../support/browser.js";
import { folder, turnwise } from "../support/cli.js";
import { launchServer, startServer } from "../support/servers/server.js";
import { idOf, invited, link } from "./people.js";

let server;
beforeAll(async () => void (server = await launchServer(":memory:")));
afterAll(() => server.stop());

const versionOf = async (page, host = server) => (await host.get({ id: idOf(page) })).json.version;

/** Types with the server's answers held back, as a far one's are. */
async function typeAhead(page, keys) {
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route("**/moves", (route) => typed.then(() => route.continue()));
  await page.keyboard.type(keys);
  release();
}

describe.skipIf(lacksChromium)("in a browser", () => {
  test("Jugs starts with a click, is won with hints and an undo, and is reviewed, kept and downloaded", async () => {
    const page = await visit(server.url, { reducedMotion: "no-preference" });
    await button(page, "Play Jugs").dblclick();
    await press(page, "Hint");
    await sees(page, /It reaches the goal in \d pours/);
    expect(await flawsOf(page)).toEqual([]);
    const pours = Number((await page.getByText(/It reaches/).textContent()).match(/\d/));
    await press(page, "Play it");
    await sees(page, /went from jug/);
    expect(await page.locator(":focus").textContent()).toBe("Hint");
    await button(page, "Undo").dblclick();
    await page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
    for (let made = 0; made < pours; made++) {
      await expect.poll(() => versionOf(page)).toBe(2 + made);
      await button(page, "Play it").waitFor({ state: "detached" });
      await press(page, "Hint");
      await button(page, /from jug/).click();
      await button(page, /into jug/).click();
    }
    await sees(page, "You won!");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      link(page, "Download the record").click(),
    ]);
    expect((await turnwise(["replay", await download.path()])).stdout).toMatch(/won/);
    await link(page, "Review the match").click();
    await sees(
      page,
      `As good as the best: ${pours} of ${pours} moves. Not counted: 1 move taken back.`,
    );
    await page.keyboard.press("ArrowRight");
    await sees(page, `Move 1 of ${pours}`);
    await button(page, `Move ${pours}, as good as the best. Pours left: 1`).waitFor();
    expect(await flawsOf(page)).toEqual([]);

    await link(page, "Turnwise").click();
    await sees(page, "Your matches");
    expect(await page.getByLabel("Your matches").getByRole("listitem").allTextContents()).toEqual([
      expect.stringMatching(/^Jugs.*Won/),
    ]);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a puzzle of one's own is drawn to scale, and played by keyboard", async () => {
    const page = await visit(`${server.url}/#/new/jugs`, { ...PHONE, tolerate: REFUSED });
    await page.getByLabel("my own").check();
    await page.getByLabel("Size of jug #0").fill("6");
    await press(page, "Play");
    await sees(page, "The amount in jug #0 must be from 0 to its capacity of 6, not 8.");
    expect(await flawsOf(page)).toEqual([]);
    await page.getByLabel("Water in jug #0").fill("6");
    for (const [litres, flaw] of [
      ["6", "Jug #0 already holds the goal of 6 litres."],
      ["7", "Jug #0 is too small for the goal of 7 litres."],
    ]) {
      await page.getByLabel("The goal’s litres").fill(litres);
      await press(page, "Play");
      await sees(page, flaw);
    }
    await page.getByLabel("The goal’s litres").fill("1");
    await page.keyboard.press("Enter");
    await sees(page, "Pick a jug to pour from.");
    const heights = await page
      .locator(".glass")
      .evaluateAll((all) => all.map((glass) => glass.getBoundingClientRect().height));
    expect(heights.map((height) => Math.round((60 * height) / heights[0]))).toEqual([60, 50, 30]);
    await typeAhead(page, "022001");
    await sees(page, "That took 3 pours. It can be done in 1.");
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a tap, a drain and the other goals are set up in the form, and played by touch and by keyboard", async () => {
    const page = await visit(`${server.url}/#/new/jugs`, PHONE);
    await page.getByLabel("my own").check();
    await page.getByLabel("every jug").check();
    await press(page, "Remove one", "Play");
    await sees(page, "There is too much water for the goal of 4 and 0 litres.");
    await page.getByLabel("Water in jug #0").fill("0");
    await page.getByLabel("Size of jug #0").fill("3");
    await page.getByLabel("A tap").check();
    await page.getByLabel("A drain").check();
    expect(await flawsOf(page)).toEqual([]);
    await page.getByLabel("any jug", { exact: true }).check();
    await press(page, "Play");
    await sees(page, "Get exactly 4 litres into any jug");

    await press(page, /^tap/, /jug #1/);
    await sees(page, "5 litres went into jug #1, which now holds 5.");
    expect(await flawsOf(page)).toEqual([]);
    await typeAhead(page, "100e10f110");
    await sees(page, "Jug #1 holds 4 litres.");
    await sees(page, "That took 6 pours. It cannot be done in fewer.");
  });

  test("a phone shows many jugs level and equally wide, and many pegs apart and in reach", async () => {
    const jugs = [2, 18, 7, 15, 11, 3, 40].map((capacity) => ({ capacity, amount: capacity }));
    const page = await invited(server, "jugs", { jugs, goal: { jug: 0, amount: 1 } }, PHONE);
    const boxes = await page
      .locator(".glass")
      .evaluateAll((all) => all.map((glass) => glass.getBoundingClientRect().toJSON()));
    const kinds = (side) => new Set(boxes.map((box) => Math.round(box[side]))).size;
    expect([kinds("width"), kinds("bottom")]).toEqual([1, 2]);

    const availablePegs = Array.from({ length: 36 }, (_, index) => `shade ${index}`);
    const match = await server.create("mastermind", {
      options: { availablePegs, secret: availablePegs.slice(0, 4) },
    });
    for (let made = 0; made < 11; made++)
      await server.move(match, { guess: availablePegs.slice(-4) });
    await page.evaluate(
      (kept) => localStorage.setItem(`turnwise:${kept.id}/0`, JSON.stringify(kept)),
      match,
    );
    await page.goto(`${server.url}/#/match/${match.id}/0`);
    expect(await button(page, "shade 35").textContent()).toBe("36");
    const [row, tray] = await Promise.all(
      [".current", ".tray"].map((part) => page.locator(part).boundingBox()),
    );
    expect(row.y).toBeGreaterThan(0);
    expect(row.y + row.height).toBeLessThanOrEqual(tray.y);
  });

  test("Hangman is won by typing faster than the server answers, and a repeat is free", async () => {
    const page = await invited(server, "hangman", { word: "Crème" }, { tolerate: REFUSED });
    await typeAhead(page, "xcrX");
    await sees(page, "You already tried “X”.");
    expect(
      await page
        .getByRole("button", { name: /, a (hit|miss)/ })
        .evaluateAll((keys) => keys.map((key) => key.ariaLabel)),
    ).toEqual(["r, a hit", "x, a miss", "c, a hit"]);
    await sees(page, "4 misses left");
    await page.getByLabel("Another letter").fill("<>");
    await press(page, "Guess");
    await sees(page, "Illegal input: <>");
    await page.getByLabel("Another letter").fill("È");
    await press(page, "Guess", "m", "e");
    await sees(page, "You won!");

    // A browser that may store nothing still keeps its seat through a reload.
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await page.evaluate(() => void Object.defineProperty(window, "localStorage", { value: null }));
    await press(page, "Play again");
    await sees(page, "5 misses left");
    await page.reload();
    await page.getByLabel("Another letter").waitFor();
  });

  test("a join whose answer was lost is recovered after a reload", async () => {
    const { id, invitations } = await server.create("jugs", { seats: ["invite"] });
    const page = await visit(`${server.url}/#/join/${id}/${invitations[0].invitation}`);
    const { body, key } = await new Promise((resolve) => {
      void page
        .route(
          "**/join",
          (route) =>
            resolve({
              body: route.request().postData(),
              key: route.request().headers()["idempotency-key"],
            }),
          { times: 1 },
        )
        .then(() => press(page, "Join the match"));
    });
    expect((await server.call(`/api/matches/${id}/join`, { body, key })).status).toBe(200);
    await page.reload();
    await button(page, "Hint").waitFor();
  });

  test("Hangman in Turkish has keys for its letters, and I is the capital of ı", async () => {
    const page = await invited(server, "hangman", { word: "IŞIK", language: "tr" }, PHONE);
    await press(page, "ş");
    await sees(page, "“ş” is in the word.");
    await page.keyboard.type("I");
    await button(page, "ı, a hit").waitFor();
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "k");
    await sees(page, "The word was “ışık”.");
  });

  test("a review does not blame a move that it cannot judge", async () => {
    const match = await server.create("hangman", { options: { word: "w".repeat(100) } });
    await server.move(match, { letter: "w" });
    const page = await visit(`${server.url}/#/review/${match.id}`, PHONE);
    expect(await page.locator(".tw-verdict .tw-badge").textContent()).toBe("Not judged");
  });

  test("Mastermind is lost by keyboard, and a refused guess says why and stays to be mended", async () => {
    const page = await invited(
      server,
      "mastermind",
      { secret: ["Red", "Green"], totalAttempts: 2, distinct: true },
      { tolerate: REFUSED },
    );
    await page.keyboard.type("bb\n");
    await page
      .getByRole("alert")
      .getByText(/twice|repeat|different/)
      .waitFor();
    await page.keyboard.press("Backspace");
    await typeAhead(page, "4\nop\n");
    await sees(page, "You lost.");
    await sees(page, "The code was Red, Green.");
    expect(
      await page.getByRole("listitem").getByRole("img").first().getAttribute("aria-label"),
    ).toBe("Blue, Yellow");
  });

  test("a challenge over plain HTTP is watched live and lost, and the word never reaches the player before then", async () => {
    const home = await startServer(":memory:", ["--public-url", `http://${HOME_NETWORK}`]);
    const url = `http://${HOME_NETWORK}:${home.port}`;
    const setter = await visit(url, { tolerate: REFUSED });
    expect(await setter.evaluate("isSecureContext")).toBe(false);
    await link(setter, "Challenge a friend to Hangman").click();
    await setter.getByLabel("The word").fill("quagga");
    await setter.getByLabel("3").check();
    await press(setter, "Make the link", "Copy");
    await sees(setter, "Copied.");
    expect(await flawsOf(setter)).toEqual([]);
    const invitation = await setter.getByLabel("Send this link").inputValue();

    const player = await visit(invitation, PHONE);
    // Streams too, which the browser's own record of responses has only once they end.
    await player.evaluate(`{
      const plain = fetch;
      window.heard = "";
      const listen = async (body) => { for await (const text of body.pipeThrough(new TextDecoderStream())) heard += text; };
      window.fetch = (...args) => plain(...args).then((response) => (listen(response.clone().body).catch(() => {}), response));
    }`);
    await player.getByLabel("Your name").fill("<img src=x>");
    expect(await flawsOf(player)).toEqual([]);
    await press(player, "Join the match", "a", "e", "i");
    await sees(player, "1 miss left");
    await press(player, "Hint");
    await sees(player, "Play it");
    await sees(setter, "You are watching <img src=x> live.");
    await sees(setter, "1 miss left");
    expect([await flawsOf(player), await flawsOf(setter)]).toEqual([[], []]);
    const heard = () => player.evaluate("heard + JSON.stringify(localStorage)");
    expect(await heard()).toMatch(/^data: .*"__a__a"/m);
    expect(await heard()).not.toContain("quagga");

    await press(player, "o");
    await sees(player, "The word was “quagga”.");
    await sees(setter, "<img src=x> lost.");
    expect(await flawsOf(player)).toEqual([]);
    await player.goto(invitation);
    await sees(player, "You lost.");
    await setter.goto(invitation);
    await sees(setter, "This invitation has been used");
  });

  test("a code must be whole to be set, and its link is for the public address", async () => {
    const published = await startServer(":memory:", ["--public-url", "https://example.org/games"]);
    const page = await visit(`${published.url}/#/challenge/mastermind`);
    await press(page, "Red", "Green", "Blue", "Make the link");
    await sees(page, "Put a peg in every place of the code.");
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Blue", "Make the link");
    expect(await page.getByLabel("Send this link").inputValue()).toMatch(
      /^https:\/\/example\.org\/games\/#\/join\//,
    );
  });

  test("a page follows a database that has gone back in time", async () => {
    const file = join(folder(), "turnwise.db");
    const host = await startServer(file, ["hangman"]);
    const match = await host.create("hangman", { options: { word: "cat" } });
    for (const letter of "xyz") await host.move(match, { letter });
    const page = await visit(`${host.url}/#/match/${match.id}`, {
      tolerate: /net::ERR_|status of 404/,
    });
    await sees(page, "You are watching");
    const database = new DatabaseSync(file);
    database.exec("DELETE FROM turnwise_rows WHERE version > 0");
    database.close();
    await page.waitForResponse((response) => response.status() === 404);
    for (const letter of "cat") await host.move(match, { letter });
    await sees(page, "Review the match");
    expect(await page.getByText("has the versions").count()).toBe(0);
  });

  test("a move made while the server is down is made once when it is back", async () => {
    const database = join(folder(), "turnwise.db");
    const first = await startServer(database);
    const options = { secret: ["Green", "Green", "Green", "Green"] };
    const page = await invited(first, "mastermind", options, { tolerate: /net::ERR_/ });
    const answered = page.waitForEvent("requestfinished", (sent) => sent.url().endsWith("/moves"));
    await press(page, "Red", "Red", "Red", "Red", "Guess");
    await answered;
    await sees(page, "11 guesses left");
    await first.stop();
    await sees(page, "Connection lost");
    await press(page, "Blue", "Blue", "Blue", "Green", "Guess");
    await page.keyboard.type("bbbg\n");
    const second = await startServer(database, ["--port", first.port]);
    await page.getByRole("listitem").getByRole("img", { name: /black/ }).nth(1).waitFor();
    await page.getByText("Connection lost").waitFor({ state: "detached" });
    await page.keyboard.type("gggg\n");
    await sees(page, "You won!");
    expect(await versionOf(page, second)).toBe(3);
  });

  test("a link to no match says so", async () => {
    const page = await visit(`${server.url}/#/match/${"0".repeat(24)}`, { tolerate: REFUSED });
    await sees(page, "There is no such match");
    expect(await flawsOf(page)).toEqual([]);
  });
});
