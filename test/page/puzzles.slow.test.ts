// Playing alone: taking moves back and making them again, the count, the step up and a puzzle's address.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  button,
  flawsOf,
  lacksChromium,
  PHONE,
  press,
  REFUSED,
  sees,
  visit,
} from "../support/browser.js";
import { folder } from "../support/cli.js";
import { logOf, post, seatPeople, sitDown } from "../support/servers/seats.js";
import { ENDLESS, launchServer, pourAt, startServer } from "../support/servers/server.js";

const jugsOf = (...pairs) => pairs.map(([amount, capacity]) => ({ capacity, amount }));
/** It takes 7 pours. */
const CLASSIC = { jugs: jugsOf([8, 8], [0, 5], [0, 3]), goal: [4, 4, 0] };

let server;
beforeAll(async () => void (server = await launchServer(":memory:")));
afterAll(() => server.stop());

/** A match with these moves made, and its player's page. */
async function begin(game, options, moves = [], settings = {}, host = server) {
  const [own] = await seatPeople(host, game, { options });
  for (const move of moves) await host.move(own, move);
  const page = await sitDown(host, own, settings);
  return { own, page, now: async () => (await host.get(own)).json };
}
const pours = (...pairs) => pairs.map(([from, to]) => ({ from: Number(from), to: Number(to) }));
const jug = (page, number) => button(page, new RegExp(`jug #${number}$`));
const textOf = (page, selector) => () => page.locator(selector).textContent();
const amountsOn = (page) => async () =>
  (await page.locator(".jug .amount b").allTextContents()).join(" ");
const isOff = (page, name) => page.getByRole("button", { name, disabled: true }).waitFor();

/** Holds the page's commands back until `release`. Its clock stands, so no answer is slow and every tap is quick. */
async function hold(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const sent = [];
  await page.evaluate(`{
    const { setTimeout: set } = window;
    window.setTimeout = (act, delay) => (delay >= 1000 ? 0 : set(act, delay));
    performance.now = () => Infinity;
  }`);
  await page.route(/\/(moves|undo|resign)$/, async (route) => {
    const { expectedVersion = "" } = route.request().postDataJSON();
    sent.push(`${route.request().url().split("/").at(-1)} ${expectedVersion}`.trim());
    await released;
    await route.continue();
  });
  return { sent, release };
}

/** Presses where a button is, whether or not it looks ready. */
async function pressAtOnce(page, ...names) {
  for (const name of names) await button(page, name).click({ force: true });
}

async function addressOn(page) {
  await page.getByText("Share this puzzle").click();
  return page.getByLabel("The puzzle’s link").inputValue();
}

const addressOf = (game, options) =>
  `${server.url}/#/play/${game}/${Buffer.from(JSON.stringify(options)).toString("base64url")}`;

describe.skipIf(lacksChromium)("faults", () => {
  test("a refusal is in sight, covers no control, and clears when the move is corrected", async () => {
    const options = { distinct: true, secret: ["Yellow", "Blue", "Green", "Red"] };
    const { page, now } = await begin("mastermind", options, [], { ...PHONE, tolerate: REFUSED });
    await page.keyboard.type("1123");
    await expect.poll(() => button(page, "Guess").getAttribute("aria-disabled")).toBe("false");
    await button(page, "Guess").click();
    await expect.poll(textOf(page, ".tw-board > [role=alert]")).not.toBe("");
    expect(
      await page.evaluate(`{
        const alert = document.querySelector(".tw-board > [role=alert]").getBoundingClientRect();
        const covered = [...document.querySelectorAll("button, a, input")].filter((control) => {
          const { top, bottom } = control.getBoundingClientRect();
          return top < alert.bottom && bottom > alert.top;
        });
        ({
          isInSight: alert.top >= 0 && alert.bottom <= innerHeight,
          covered: covered.map((control) => control.textContent),
        });
      }`),
    ).toEqual({ isInSight: true, covered: [] });
    expect(await flawsOf(page)).toEqual([]);

    await page.keyboard.press("Backspace");
    await expect.poll(textOf(page, ".tw-board > [role=alert]")).toBe("");
    expect((await now()).version).toBe(0);
  });

  test("below a tall board, a refusal leaves the guess in sight, and takes no tap", async () => {
    const options = { distinct: true, totalAttempts: 20 };
    const { page } = await begin("mastermind", options, [], { ...PHONE, tolerate: REFUSED });
    await page.keyboard.type("1123");
    await expect.poll(() => button(page, "Guess").getAttribute("aria-disabled")).toBe("false");
    await button(page, "Guess").click();
    await expect.poll(textOf(page, ".tw-board > [role=alert]")).not.toBe("");
    const alert = await page.locator(".tw-board > [role=alert]").boundingBox();
    const row = await page.locator(".row.current").boundingBox();
    expect(alert.y).toBeGreaterThanOrEqual(0);
    expect(row.y).toBeGreaterThan(alert.y + alert.height);
    expect(row.y + row.height).toBeLessThan(PHONE.viewport.height);
    expect(await page.evaluate(`document.elementFromPoint(180, ${alert.y + 5}).role`)).not.toBe(
      "alert",
    );
  });

  test("a refusal of a typed move clears when the text is changed", async () => {
    const { page } = await begin("guess-the-number", {}, [], { tolerate: REFUSED });
    await page.getByText("Enter a move").click();
    const field = page.getByRole("textbox", { name: "Your move" });
    await field.fill("many");
    await field.press("Enter");
    await expect.poll(textOf(page, ".tw-board > [role=alert]")).not.toBe("");
    await field.fill("5");
    await expect.poll(textOf(page, ".tw-board > [role=alert]")).toBe("");
  });

  test.for(["Play it", "Undo"])("a picked jug is put down by %s", async (name) => {
    const { page, now } = await begin("jugs", CLASSIC, pours("01", "12"));
    await jug(page, 2).click();
    await press(page, "Hint", name);
    await expect.poll(amountsOn(page)).toBe(name === "Undo" ? "3 5 0" : "6 2 0");
    expect(await page.locator(".jug[aria-pressed=true]").count()).toBe(0);
    await jug(page, 1).click();
    await jug(page, 0).click();
    await expect.poll(amountsOn(page)).toBe("8 0 0");
    expect((await now()).version).toBe(4);
  });

  test("pours that are typed ahead of a slow server are all made, and a last jug stays picked", async () => {
    const { page, now } = await begin("jugs", CLASSIC);
    const { release } = await hold(page);
    await page.keyboard.type("0112201");
    await sees(page, "Pour jug #1 into which?");
    release();
    await expect.poll(amountsOn(page)).toBe("6 2 0");
    await page.keyboard.type("2");
    await expect.poll(amountsOn(page)).toBe("6 0 2");
    expect((await now()).version).toBe(4);
  });

  test.for(["click", "tap", "key"])("Undo twice by a quick %s is two undos", async (way) => {
    const { page } = await begin("jugs", CLASSIC, pours("01", "12", "20"), PHONE);
    const { sent, release } = await hold(page);
    const undo = button(page, "Undo");
    if (way === "click") await undo.dblclick();
    else for (const _ of [1, 2]) await (way === "tap" ? undo.tap() : undo.press("Enter"));
    release();
    await expect
      .poll(textOf(page, ".tw-news[role=status]"))
      .toBe("2 pours were taken back. The jugs hold 3, 5 and 0.");
    expect(sent).toEqual(["undo 3", "undo 4"]);
  });

  test("Undo stays under the finger when the first answer comes between two taps", async () => {
    const { page } = await begin("jugs", CLASSIC, pours("01", "12", "20"), PHONE);
    (await hold(page)).release();
    await button(page, "Undo").scrollIntoViewIfNeeded();
    const box = await button(page, "Undo").boundingBox();
    const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await tap();
    await sees(page, "1 pour was taken back. The jugs hold 3, 2 and 3.");
    expect(await button(page, "Undo").boundingBox()).toEqual(box);
    await tap();
    await sees(page, "2 pours were taken back. The jugs hold 3, 5 and 0.");
  });

  test.for(["player", "spectator"])(
    "a %s's review is at the same move after a reload",
    async (who) => {
      const { own, page: seated } = await begin("jugs", CLASSIC, pours("01", "12", "20"));
      await post(server, own, "/undo");
      await server.move(own, pours("10")[0]);
      await post(server, own, "/resign");
      const page = who === "player" ? seated : await visit(`${server.url}/#/match/${own.id}`);
      await page.getByRole("link", { name: "Review the match" }).click();
      await sees(page, "Not counted: 1 move taken back.");
      await press(page, "Next move", "Next move", "Next move");
      await expect.poll(textOf(page, ".tw-verdict h2")).toBe("Move 3 of 3");
      await page.reload();
      await expect.poll(textOf(page, ".tw-verdict h2")).toBe("Move 3 of 3");
      await expect.poll(amountsOn(page)).toBe("3 2 3");

      await page.goBack();
      await sees(page, "Download the record");
      await page.goto(`${server.url}/#/review/${own.id}/0/999`);
      await expect.poll(textOf(page, ".tw-verdict h2")).toBe("The end");
    },
  );
});

describe.skipIf(lacksChromium)("Restart and Redo", () => {
  test("Redo makes the moves again, through a reload, until a different one is made", async () => {
    const { page, now } = await begin("jugs", CLASSIC, pours("01", "12", "20"), PHONE);
    await sees(page, "3 pours · the best is 7");
    await isOff(page, "Redo");
    await press(page, "Restart");
    await sees(page, "3 pours were taken back. The jugs hold 8, 0 and 0.");
    await sees(page, "0 pours · the best is 7");
    await isOff(page, "Restart");
    expect(await flawsOf(page)).toEqual([]);

    await page.reload();
    await press(page, "Redo");
    await sees(page, "1 pour · the best is 7");
    expect(await amountsOn(page)()).toBe("3 5 0");
    // The same move by hand is as good as Redo.
    await page.keyboard.type("12");
    await expect.poll(amountsOn(page)).toBe("3 2 3");
    await press(page, "Redo");
    await expect.poll(amountsOn(page)).toBe("6 2 0");
    await isOff(page, "Redo");

    await press(page, "Undo");
    await expect.poll(amountsOn(page)).toBe("3 2 3");
    await page.keyboard.type("10");
    await expect.poll(amountsOn(page)).toBe("5 0 3");
    await isOff(page, "Redo");
    await pressAtOnce(page, "Redo", "Undo");
    await expect.poll(amountsOn(page)).toBe("3 2 3");
    expect(await now()).toMatchObject({ version: 12, moveCount: 2 });
  });

  test("presses wait their turn, and each is for the version that the one before led to", async () => {
    const { page, now } = await begin("jugs", CLASSIC, pours("01"));
    const { sent, release } = await hold(page);
    await page.keyboard.type("12");
    await expect.poll(() => sent).toEqual(["moves 1"]);
    await pressAtOnce(page, "Restart", "Undo", "Redo", "Redo", "Redo", "Undo");
    await press(page, "Give up", "Yes, give up");
    release();
    await sees(page, "Download the record");
    expect(sent.join()).toBe("moves 1,undo 2,undo 3,moves 4,moves 5,undo 6,resign");
    expect(await amountsOn(page)()).toBe("3 5 0");
    expect(await now()).toMatchObject({ outcome: "lost", moveCount: 1 });
  });

  test("a refusal drops the undos that wait behind it, but not a resignation", async () => {
    const { own, page } = await begin("jugs", CLASSIC, pours("01", "12"), { tolerate: REFUSED });
    const { sent, release } = await hold(page);
    await press(page, "Undo", "Undo", "Give up", "Yes, give up");
    await server.move(own, pours("20")[0]);
    release();
    await sees(page, "Download the record");
    expect(sent).toEqual(["undo 2", "resign"]);
  });

  test("Redo finds a move that is further back than one page of the log", async () => {
    const [own] = await seatPeople(server, "jugs", ENDLESS);
    for (let made = 0; made < 110; made++) await server.move(own, pourAt(made));
    for (let left = 110; left > 0; left--) await post(server, own, "/undo");
    const page = await sitDown(server, own);
    await press(page, "Redo");
    await expect.poll(amountsOn(page)).toBe("0 1");
    expect(await textOf(page, ".count")()).toBe("1 pour");
  });

  test("a game for two, and one without undo, have neither", async () => {
    for (const game of ["tic-tac-toe", "hangman"]) {
      const page = await sitDown(server, (await seatPeople(server, game))[0]);
      expect(await button(page, /Redo|Restart/).count()).toBe(0);
    }
  });
});

test("the Jugs board has the search, but neither the rules nor zod", async () => {
  const { text } = await server.call("/boards/jugs/board.js");
  expect(text).toContain("the best is");
  expect(text).not.toMatch(/zod|Poured/i);
});

describe.skipIf(lacksChromium)("Jugs", () => {
  test("a puzzle too large for a quick search has a count, and no best", async () => {
    const jugs = jugsOf([1_000_003, 1_000_003], [0, 999_983], [0, 700_001], [0, 500_009]);
    const options = { jugs, goal: [1, 2, 3, 4], tap: true, drain: true };
    const { page } = await begin("jugs", options);
    await page.keyboard.type("01");
    await expect.poll(textOf(page, ".count")).toBe("1 pour");
  });

  test("a win leads from easy to medium to hard, and giving up leads nowhere", async () => {
    const page = await visit(server.url, PHONE);
    async function win(fewest, most) {
      await expect.poll(textOf(page, ".count")).toMatch(/^0 pours · the best is \d+$/);
      const best = Number((await textOf(page, ".count")()).split(" ").at(-1));
      expect(best).toBeGreaterThanOrEqual(fewest);
      expect(best).toBeLessThanOrEqual(most);
      for (let made = 1; made <= best; made++) {
        await press(page, "Hint", "Play it");
        await expect.poll(textOf(page, ".count")).toMatch(new RegExp(`^${made} pour`));
      }
      await sees(page, "It cannot be done in fewer.");
    }
    await press(page, "Play Jugs", "Give up", "Yes, give up");
    await sees(page, "Play again");
    expect(await button(page, /^Try a /).count()).toBe(0);
    await press(page, "Play again");
    await sees(page, "How to play");
    await win(2, 3);
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Try a medium puzzle");
    await win(5, 7);
    await press(page, "Try a hard puzzle");
    await win(9, 15);
    expect(await button(page, /^Try a /).count()).toBe(0);
  });
});

describe.skipIf(lacksChromium)("a puzzle's address", () => {
  test("it starts the puzzle that was drawn, once, whatever Back and a reload do", async () => {
    const { own, page, now } = await begin("jugs", { difficulty: "hard" }, [], PHONE);
    const { view } = await now();
    await press(page, "Hint", "Play it");
    await sees(page, /^1 pour ·/);
    await page.reload();
    const address = await addressOn(page);
    expect(address).toBe(addressOf("jugs", view));
    expect(await flawsOf(page)).toEqual([]);
    await post(server, own, "/resign");
    await sees(page, "Download the record");
    expect(await addressOn(page)).toBe(address);
    expect(await flawsOf(page)).toEqual([]);

    const friend = await visit(server.url);
    const started = [];
    friend.on("request", (request) => {
      if (request.url().endsWith("/api/matches")) started.push(request.postDataJSON().options);
    });
    await friend.goto(address);
    await sees(friend, /^0 pours ·/);
    const match = friend.url();
    await friend.reload();
    await sees(friend, /^0 pours ·/);
    await friend.goBack();
    await sees(friend, "Your matches");
    await friend.goForward();
    await sees(friend, /^0 pours ·/);
    expect(friend.url()).toBe(match);
    expect(started).toEqual([view]);

    await page.getByRole("link", { name: "Try this puzzle again" }).click();
    await sees(page, /^0 pours ·/);
    expect(await amountsOn(page)()).toBe(view.jugs.map(({ amount }) => amount).join(" "));
  });

  test("it keeps the house rules", async () => {
    const options = { jugs: jugsOf([0, 3], [0, 5]), goal: { amount: 4 }, tap: true, drain: true };
    const { page } = await begin("jugs", options);
    const friend = await visit(await addressOn(page));
    await sees(friend, "0 pours · the best is 6");
    await expect.poll(textOf(friend, ".task")).toBe("Get exactly 4 litres into any jug");
  });

  test("one that is damaged or refused starts nothing, and says so", async () => {
    const page = await visit(server.url, { ...PHONE, tolerate: REFUSED });
    const damaged = "It may have been cut short. Ask for the whole of it again.";
    const refused =
      "The game does not accept it. It may have been changed, or be for another version of the game.";
    for (const [address, words] of [
      [addressOf("jugs", CLASSIC).slice(0, -9), damaged],
      [`${server.url}/#/play/jugs`, damaged],
      [`${server.url}/#/play/jugs/%%%`, damaged],
      [addressOf("jugs", { jugs: 5 }), refused],
      [addressOf("jugs", { jugs: jugsOf([1, 1e30]) }), refused],
      [addressOf("tic-tac-toe", {}), refused],
      [
        addressOf("jugs", { ...CLASSIC, goal: [8, 0, 0] }),
        "The jugs already hold the goal of 8, 0 and 0 litres.",
      ],
      [addressOf("chess", {}), "This server does not host it."],
    ]) {
      await page.goto(address);
      await expect.poll(textOf(page, ".tw-sheet > p")).toBe(words);
      expect(await flawsOf(page)).toEqual([]);
      await page.getByRole("link", { name: "See the games" }).click();
      await sees(page, "It’s your move.");
    }
    expect(await page.getByText("Your matches").count()).toBe(0);
  });
});

const GAME = `
import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
import * as z from "zod";
const rules = defineStepGame({
  name: "climb", version: 1, title: "Climb",
  options: z.object({ top: z.int().default(4), tower: z.string().default("Tōkyō 塔") }),
  move: z.int().min(1).max(2),
  start: ({ top, tower }) => ({ floor: 0, top, tower }),
  step: (state, floors) => ({ ...state, floor: state.floor + floors }),
  status: ({ floor, top }) => (floor < top ? { toMove: [0] } : { outcomes: ["won"] }),
  view: (state) => state, moves: () => [1, 2],
});
export default withCapabilities(rules, { undo: true, sample: hidesNothing, BOARD });`;

const BOARD = `import { fromComponent } from "turnwise/preact";
export default {
  needsFirstView: true,
  mount: fromComponent(({ view, firstView, undos, play }) => (
    <>
      <p class="floor">{view.tower}: {view.floor} of {view.top}, from {firstView?.floor}, {undos} undone</p>
      {[1, 2].map((floors) => <button onClick={() => play?.(floors)}>Up {floors}</button>)}
    </>
  )),
  puzzleOptions: ({ top, tower }) => ({ top, tower }),
  stepUp: (options, { view }) => ({ label: "Go higher", options: { top: view.top + 1 } }),
};`;

describe.skipIf(lacksChromium)("an author's game", () => {
  const serve = (board) =>
    startServer(":memory:", ["game.ts"], {
      cwd: folder({ "game.ts": GAME.replace("BOARD", board), "board.tsx": BOARD }),
    });

  test("with a board, it has all that Jugs has", async () => {
    const host = await serve('board: { module: "./board.tsx", from: import.meta.url }');
    const { page } = await begin("climb", {}, [2, 1], {}, host);
    const floor = textOf(page, ".floor");
    await press(page, "Restart");
    await expect.poll(floor).toBe("Tōkyō 塔: 0 of 4, from 0, 2 undone");
    await press(page, "Redo");
    await expect.poll(floor).toBe("Tōkyō 塔: 2 of 4, from 0, 0 undone");

    const friend = await visit(await addressOn(page));
    await expect.poll(textOf(friend, ".floor")).toBe("Tōkyō 塔: 0 of 4, from 0, 0 undone");
    await press(page, "Up 2", "Go higher");
    await expect.poll(floor).toBe("Tōkyō 塔: 0 of 5, from 0, 0 undone");
  });

  test("without one, it has Restart and Redo, and the log announces each undo", async () => {
    const { page, now } = await begin("climb", {}, [2, 1], {}, await serve(""));
    await expect.poll(() => logOf(page)).toHaveLength(2);
    await page.evaluate(`{
      window.heard = [];
      new MutationObserver((changes) =>
        heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))),
      ).observe(document.querySelector(".tw-announced"), { childList: true });
    }`);
    await press(page, "Restart");
    const undo = expect.stringMatching(/back/);
    await expect.poll(() => page.evaluate("heard")).toEqual([undo, undo]);
    await press(page, "Redo");
    await expect.poll(async () => (await now()).view.floor).toBe(2);
    expect(await page.getByText("Share this puzzle").count()).toBe(0);
  });
});
