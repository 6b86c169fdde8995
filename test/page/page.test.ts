import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, PHONE, press, sees, visit } from "../support/browser.js";
import { launchServer } from "../support/servers/server.js";
import { invited, link } from "./people.js";

let server;
beforeAll(async () => void (server = await launchServer(":memory:")));
afterAll(() => server.stop());

test("the page's script is at most 33 kB gzipped, and its policy allows nothing inline or foreign", async () => {
  const { text, headers } = await server.call("/");
  const scripts = text.match(/\/assets\/[^"]+\.js/g);
  expect(scripts).toHaveLength(1);
  expect(gzipSync((await server.call(scripts[0])).text).length).toBeLessThanOrEqual(33_000);
  const policy = headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; /);
  expect(policy).not.toMatch(/unsafe|upgrade|\*|http/);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("the home page loads no board, and a match only its own, within 45 kB in all", async () => {
    const page = await visit(server.url);
    const scripts = async () =>
      (await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)"))
        .filter((url) => url.endsWith(".js"))
        .map((url) => new URL(url).pathname);
    await page.locator("img[src$='mastermind/picture.svg']").waitFor();
    const boards = async () => (await scripts()).filter((path) => !path.startsWith("/assets/"));
    expect(await boards()).toEqual([]);

    await press(page, "Play Mastermind");
    await button(page, "Guess").waitFor();
    const loaded = await scripts();
    expect(await boards()).toEqual(["/boards/mastermind/board.js"]);
    const texts = await Promise.all(loaded.map(async (path) => (await server.call(path)).text));
    expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(45_000);
  });

  test("Mastermind is won by touch, through a reload, and a double click is one guess", async () => {
    const page = await invited(
      server,
      "mastermind",
      { secret: ["Red", "Green", "Blue", "Red"] },
      PHONE,
    );
    for (const name of ["Red", "Blue", "Orange", "Place 3: take out Orange"])
      await button(page, name).tap();
    await page.reload();
    for (const name of ["Purple", "Purple"]) await button(page, name).tap();
    await button(page, "Guess").dblclick();
    await page
      .getByRole("status")
      .getByText("Red, Blue, Purple, Purple: 1 black, 1 white. 11 guesses left.")
      .waitFor();
    expect(await flawsOf(page)).toEqual([]);
    for (const name of ["Red", "Green", "Blue", "Red", "Guess"]) await button(page, name).tap();
    await sees(page, "found in 2 guesses");
    await link(page, "Review the match").click();
    await button(page, /^Move 1, .* Codes left: 1296$/).waitFor();
    expect(await flawsOf(page)).toEqual([]);
  });
});
