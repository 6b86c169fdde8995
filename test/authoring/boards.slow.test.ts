import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { launchServer } from "../support/servers/server.js";

const PHONE = { viewport: { width: 360, height: 640 } };

const focusOf = (page) => page.evaluate("document.activeElement.ariaLabel");
const lastMoves = (page) => page.locator("button[aria-current=true]");

test("Four in a Row's board has at most 100 lines of code, and takes only a type from the game", () => {
  const folder = join(ROOT, "src/games/four-in-a-row/board");
  const code = readdirSync(folder)
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");
  expect(code.match(/\n/g).length).toBeLessThanOrEqual(100);
  expect(code).not.toMatch(/^import (?!type )[^;]*"\.\.\//m);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  let server;
  beforeAll(async () => {
    const games = ["four-in-a-row", "tic-tac-toe", "examples/crazy-eights.ts"];
    server = await launchServer(":memory:", games);
  });
  afterAll(() => server.stop());

  /** Ada has seat 0 and plays through the API. The page, on a phone, has seat 1. */
  async function against(game, more) {
    const ada = await server.create(game, { name: "Ada", ...more });
    const page = await visit(
      `${server.url}/#/join/${ada.id}/${ada.invitations[0].invitation}`,
      PHONE,
    );
    await press(page, "Join the match");
    await sees(page, "Ada is to move.");
    return { ada, page };
  }

  test("Four in a Row is played by pointer and keyboard, watched and reviewed", async () => {
    const { ada, page } = await against("four-in-a-row", { options: { width: 9, height: 4 } });
    async function reply(column) {
      await sees(page, "Ada is to move.");
      await server.move(ada, { column });
      await sees(page, `Red played column ${column}.`);
    }
    await reply(1);
    await page.reload();
    await button(page, "Column 1: Red, last move").waitFor();
    expect(await lastMoves(page).count()).toBe(1);
    expect(await page.locator(".live").count()).toBe(0);

    await press(page, "Column 9: empty");
    await reply(2);
    await press(page, "Undo");
    await sees(page, "A move was taken back.");
    expect(await lastMoves(page).count()).toBe(0);
    await page.reload();
    await sees(page, "A move was taken back.");
    expect(await lastMoves(page).count()).toBe(0);

    await button(page, /^Column 1/).press("Enter");
    await reply(2);
    expect(await focusOf(page)).toBe("Column 1: Red under Yellow");
    await page.keyboard.press("2");
    await reply(3);
    await press(page, "Hint");
    await button(page, "Column 4: empty, marked").waitFor();
    expect(await flawsOf(page)).toEqual([]);
    await press(page, /^Column 3/);
    await reply(4);
    await sees(page, "Red has a line from column 1 to column 4.");

    const spectator = await visit(`${server.url}/#/match/${ada.id}`);
    await button(spectator, "Column 4: Red, last move").waitFor();
    expect(await spectator.locator("polyline").count()).toBe(1);
    expect(await spectator.locator(".column[aria-disabled=false]").count()).toBe(0);
    expect(await flawsOf(spectator)).toEqual([]);

    await page.getByRole("link", { name: "Review the match" }).click();
    await button(page, "Column 1: empty, marked").waitFor();
    expect(await flawsOf(page)).toEqual([]);
  });

  test("tic-tac-toe is played by pointer and keyboard, and reviewed", async () => {
    const { ada, page } = await against("tic-tac-toe");
    async function reply(square) {
      await sees(page, "Ada is to move.");
      await server.move(ada, square);
      await sees(page, `X took square ${square}.`);
    }
    await reply(1);
    await page.reload();
    await button(page, "Square 1: X, last move").waitFor();

    await press(page, "Square 9: free");
    await reply(2);
    await press(page, "Undo");
    await sees(page, "A move was taken back.");
    expect(await lastMoves(page).count()).toBe(0);

    await button(page, "Square 4: free").press("Enter");
    await reply(2);
    expect(await focusOf(page)).toBe("Square 4: O");
    await press(page, "Hint");
    await button(page, /free, marked$/).waitFor();
    expect(await flawsOf(page)).toEqual([]);
    await page.keyboard.press("5");
    await reply(3);
    await sees(page, "X has squares 1, 2 and 3.");
    expect(await button(page, /in the winning line/).count()).toBe(3);
    expect(await flawsOf(page)).toEqual([]);

    await page.getByRole("link", { name: "Review the match" }).click();
    await button(page, "Square 1: free, marked").waitFor();
  });

  test("Crazy Eights is played to the end by keyboard, by four with large hands", async () => {
    const { ada, page } = await against("crazy-eights", {
      options: { players: 4, handSize: 10 },
      seats: ["me", "invite", { bot: "random" }, { bot: "random" }],
    });
    const moveOfAda = async () => (await server.get(ada, "/board")).json.moves[0].move;
    const choice = page.locator(".eights button[aria-disabled=false]").first();

    const first = await moveOfAda();
    await server.move(ada, first);
    await page.reload();
    await sees(page, first.type === "play" ? /^Ada played the \w+ of / : "Ada drew a card.");
    expect(
      await page
        .locator(`${first.type === "play" ? ".pile" : ".stock"}[aria-current=true]`)
        .count(),
    ).toBe(1);
    expect(await page.locator(".seats bdi").allTextContents()).toEqual([
      "Bot 2 (random)",
      "Bot 3 (random)",
      "Ada",
    ]);
    expect(await page.locator(".hand button").count()).toBe(10);
    await press(page, "Hint");
    await page.locator("button.marked").waitFor();
    expect(await flawsOf(page)).toEqual([]);

    const spectator = await visit(`${server.url}/#/match/${ada.id}`, PHONE);
    await sees(spectator, /^Ada (played|drew)/);
    expect(await spectator.locator(".seats li").count()).toBe(4);
    expect(await spectator.locator(".hand").count()).toBe(0);
    expect(await flawsOf(spectator)).toEqual([]);

    const over = page.getByRole("link", { name: "Review the match" });
    const adasTurn = page.getByText("Ada is to move.");
    for (;;) {
      await choice.or(over).first().waitFor();
      if (await over.isVisible()) break;
      expect(await page.evaluate("document.activeElement.tagName")).toBe("BUTTON");
      await choice.press("Enter");
      await adasTurn.or(over).waitFor();
      if (await over.isVisible()) break;
      await server.move(ada, await moveOfAda());
    }
    await sees(page, /^The last card was the|^Nobody could play/);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("a double click makes one move, though the reply comes between its halves", async () => {
    const { ada, page } = await against("four-in-a-row");
    await server.move(ada, { column: 1 });
    await sees(page, "It is your turn.");
    await press(page, /^Column 2/);
    await sees(page, "Ada is to move.");
    await server.move(ada, { column: 1 });
    await sees(page, "It is your turn.");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await press(page, /^Column 3/);
    await sees(page, "Yellow played column 3.");
    expect((await server.get(ada)).json.view.columns.slice(0, 3)).toEqual([[0, 0], [1], [1]]);
  });
});
