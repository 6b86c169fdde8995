import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { launchServer } from "../support/servers/server.js";

const PHONE = { viewport: { width: 360, height: 640 } };

describe.skipIf(lacksChromium)("house rules on the page", () => {
  let server;
  beforeAll(async () => {
    server = await launchServer(":memory:");
  });
  afterAll(() => server.stop());

  async function setUp(game, ...labels) {
    const page = await visit(`${server.url}/#/new/${game}`, PHONE);
    for (const label of labels) await page.getByLabel(label, { exact: true }).check();
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Play");
    return page;
  }

  test("Hangman counts misses without a limit, and two letters are one of them", async () => {
    const page = await setUp("hangman", "unlimited", "Anything but one letter is a miss");
    await sees(page, "0 misses so far");
    await page.getByLabel("Another letter").fill("ab");
    await press(page, "Guess");
    await sees(page, "1 miss so far");
    await sees(page, "That was no new letter, and counts as a miss.");
    expect(await flawsOf(page)).toEqual([]);
  });

  test("Mastermind has no empty rows without a limit, and a row for a wasted attempt", async () => {
    const page = await setUp(
      "mastermind",
      "digits",
      "unlimited",
      "Only guesses may repeat a colour",
      "No code begins with 0",
      "Refuse a guess that was made before",
      "A forbidden guess uses an attempt",
    );
    await press(page, "1", "1", "2", "2", "Guess");
    await sees(page, /white\. Guesses are unlimited\./);
    await press(page, "0", "1", "2", "3", "Guess");
    await sees(page, "That is not a code of this game.");
    const rows = page.getByRole("list", { name: "Guesses" }).locator("li");
    expect(await rows.allTextContents()).toEqual(["11122", "2wasted", "3"]);
    expect(await flawsOf(page)).toEqual([]);
  });
});
