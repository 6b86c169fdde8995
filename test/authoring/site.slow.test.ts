import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import {
  button,
  flawsOf,
  HOME_NETWORK,
  lacksChromium,
  PHONE,
  press,
  sees,
  visit,
} from "../support/browser.js";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { serveFiles } from "../support/servers/file-server.js";
import { logOf } from "../support/servers/seats.js";
import { lacksFirefox, visitInFirefox } from "./firefox.js";
import { filesOf } from "./start-dev.js";

const STARTER = filesOf(join(ROOT, "examples/starter"), "game.ts", "board.ts");
const PATH = "ada/games";

/** Each of two players has a card that only they see, and says "high" or "low" of it. */
const PEEK = `import { defineStepGame, ok } from "turnwise";
import * as z from "zod";
export default defineStepGame({
  name: "peek",
  version: 1,
  options: z.object({}),
  move: z.enum(["high", "low"]),
  seats: () => 2,
  start: () => ({ cards: ["the ace", "the king"], said: 0 }),
  step: (state) => ({ ...state, said: state.said + 1 }),
  status: ({ said }) => (said < 2 ? { toMove: [said] } : { outcomes: ["lost", "won"] }),
  view: ({ cards }, viewer) => ({ card: cards[viewer] ?? "none" }),
  moves: () => ["high", "low"],
});
`;

/** Builds a site under a sub-path of a new folder, and serves that. */
async function published(games = [], files = {}) {
  const cwd = folder(files);
  const build = () => turnwise(["build", ...games, "--out", PATH], { cwd });
  expect(await build()).toMatchObject({ status: 0, stderr: "" });
  const server = await serveFiles(cwd);
  return { ...server, cwd, build, url: `${server.url}/${PATH}/` };
}

const follow = (page, name) => page.getByRole("link", { name }).first().click();
const isKeptOffline = (page) => page.waitForFunction("navigator.serviceWorker.controller");
const sticks = (page, left) => page.getByRole("img", { name: `Sticks left: ${left}` }).waitFor();

describe("the folder", () => {
  test("has our three games, their licences, and nothing of the machine that built it", async () => {
    const { cwd } = await published();
    const site = join(cwd, PATH);
    expect(Object.keys(JSON.parse(readFileSync(join(site, "site.json"), "utf8")).boards)).toEqual([
      "jugs",
      "hangman",
      "mastermind",
    ]);
    expect(readFileSync(join(site, "LICENSES.md"), "utf8")).toMatch(
      /## preact.*## turnwise.*## zod/s,
    );
    for (const file of globSync("**", { cwd: site, absolute: true }))
      expect(readFileSync(file, "utf8")).not.toContain(ROOT);
  });

  test("is built again in place, where only the earlier build's files go", async () => {
    const { cwd, build } = await published(["game.ts"], STARTER);
    const site = join(cwd, PATH);
    const before = globSync("scripts/*", { cwd: site });
    for (const own of ["CNAME", "scripts/own.js"]) writeFileSync(join(site, own), "mine");
    writeFileSync(join(cwd, "game.ts"), STARTER["game.ts"].replace("default(10)", "default(11)"));
    expect((await build()).status).toBe(0);
    const after = globSync("scripts/*", { cwd: site });
    expect(after).not.toEqual(expect.arrayContaining(before));
    expect(after).toHaveLength(before.length + 1);
    expect(readFileSync(join(site, "CNAME"), "utf8")).toBe("mine");
  });

  test.each([
    [
      "a folder with a page of its own",
      { "out/index.html": "mine" },
      "Cannot write out: its index.html is not from a build.",
    ],
    ["a file", { out: "mine" }, "Cannot write out: a file has that name already."],
    [
      "a game that needs Node",
      { "game.ts": `import { platform } from "node:os";\nplatform();\n${STARTER["game.ts"]}` },
      "game.ts imports node:os, which needs Node.",
    ],
    [
      "a game whose lazy part is missing",
      {
        "game.ts": STARTER["game.ts"].replace(
          "sample:",
          'strategies: () => ({}), solver: () => import("./gone.js"), sample:',
        ),
      },
      "Could not resolve './gone.js' in game.ts",
    ],
  ])("is refused for %s, and nothing is written", async (_, files, message) => {
    const cwd = folder({ ...STARTER, ...files });
    const { status, stderr } = await turnwise("build game.ts --out out", { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(existsSync(join(cwd, "out/site.json"))).toBe(false);
  });
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("each of our three loads at most 100 kB of script before its first move, as a puzzle of the day too", async () => {
    const { url, cwd } = await published();
    for (const [title, control] of [
      ["Jugs", /jug #0/],
      ["Hangman", "q"],
      ["Mastermind", "Red"],
    ]) {
      for (const role of ["button", "link"]) {
        const page = await visit(url);
        await page
          .getByRole(role, { name: role === "link" ? `${title} New` : `Play ${title}` })
          .click();
        await button(page, control).click({ trial: true });
        const loaded = await page.evaluate(
          "performance.getEntriesByType('resource').map(({ name }) => name)",
        );
        const sizes = [...new Set(loaded)]
          .filter((name) => name.endsWith(".js"))
          .map((name) => gzipSync(readFileSync(join(cwd, new URL(name).pathname))).length);
        expect(page.workers()).toEqual([]);
        expect(sizes.length).toBeGreaterThan(4);
        expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
      }
    }
  });

  test("a site plays under a sub-path, and with its server stopped, with hints, a review and a record", async () => {
    const { url, cwd, stop } = await published();
    const page = await visit(url, PHONE);
    await sees(page, "Puzzles of the day");
    expect(await flawsOf(page)).toEqual([]);
    await follow(page, "Challenge a friend to Hangman");
    await page.getByLabel("The word").fill("ox");
    await press(page, "Play", "o");
    await sees(page, "“o” is in the word.");
    expect(await page.content()).not.toMatch(/\box\b/);

    await isKeptOffline(page);
    stop();
    await page.reload();
    await press(page, "x");
    await sees(page, "You won!");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      follow(page, "Download the record"),
    ]);
    await download.saveAs(join(cwd, "record"));
    expect((await turnwise("replay record", { cwd })).stdout).toContain("You won.");

    // Nothing of this game, of the bots or of the review was needed while the server ran.
    await page.goto(`${url}index.html?from=a-chat`);
    await press(page, "Play Jugs", "Hint");
    const pours = Number(
      /in (\d) pours/.exec(await page.getByText("reaches the goal").innerText())[1],
    );
    for (let made = 1; made < pours; made++) {
      await press(page, "Play it");
      await sees(page, new RegExp(`^${made} pours? ·`));
      await press(page, "Hint");
    }
    await press(page, "Play it");
    await sees(page, "It cannot be done in fewer.");
    expect(page.workers()).toHaveLength(1);
    await follow(page, "Review the match");
    await sees(page, "As good as the best");
    expect(await flawsOf(page)).toEqual([]);
  });

  test("an author's game is played against a bot, in two tabs, and a new build is seen at the next load", async () => {
    const { url, cwd, build } = await published(["game.ts"], STARTER);
    const page = await visit(url);
    await press(page, "Play starter", "Take 1");
    await expect.poll(() => page.title()).toBe("Your turn · starter");
    // Tree search leaves a multiple of four.
    await sticks(page, 8);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, "Take 1");
    await sticks(other, 4);
    await page.bringToFront();
    await sticks(page, 4);

    await isKeptOffline(page);
    writeFileSync(join(cwd, "board.ts"), STARTER["board.ts"].replace("`Take ", "`Grab "));
    await build();
    await page.reload();
    await press(page, "Grab 3");
    await sees(page, "You lost.");
    await expect
      .poll(async () => (await logOf(page)).filter((line) => line.includes("played")))
      .toHaveLength(6);
  });

  test("one device follows the turn in an open game, through an undo and a rematch, also over plain HTTP", async () => {
    const files = {
      ...STARTER,
      "game.ts": STARTER["game.ts"].replace("sample:", "undo: true, sample:"),
    };
    const { port } = await published(["game.ts"], files);
    const page = await visit(`http://${HOME_NETWORK}:${port}/${PATH}/`);
    const turnOf = (name) => sees(page, `It is your turn, ${name}.`);
    await follow(page, "Challenge a friend to starter");
    await page.getByLabel("Sticks").fill("5");
    await page.getByLabel("Name in seat 1").fill("<b>Bo");
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Play", "Take 2");
    await turnOf("<b>Bo");
    await press(page, "Take 1");
    await turnOf("Player 1");
    await press(page, "Undo");
    await turnOf("<b>Bo");
    await sticks(page, 3);
    await page.reload();
    await turnOf("<b>Bo");
    await press(page, "Take 3");
    await sees(page, "<b>Bo won.");

    await press(page, "Rematch");
    await turnOf("<b>Bo");
    await press(page, "Take 2");
    await turnOf("Player 1");
    await follow(page, "Turnwise");
    await expect
      .poll(() => page.locator(".tw-match-list .tw-badge").allInnerTexts())
      .toEqual(["Go on", "Over"]);
  });

  test("a game with secrets shows nothing until the device has been passed, after a reload too", async () => {
    const { url } = await published(["peek.ts"], { "peek.ts": PEEK });
    const page = await visit(url, PHONE);
    await follow(page, "Challenge a friend to peek");
    await press(page, "Play", "I am Player 1");
    await sees(page, "the ace");
    await press(page, /high/);
    await button(page, "Hide this, and pass to Player 2").waitFor();
    expect(await flawsOf(page)).toEqual([]);
    expect(await page.content()).not.toContain("the king");

    await press(page, "Hide this, and pass to Player 2");
    for (const step of [async () => {}, () => page.reload()]) {
      await step();
      await sees(page, "Pass the device to Player 2");
      expect(await page.content()).not.toMatch(/the ace|the king/);
    }
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "I am Player 2");
    await sees(page, "the king");
    await expect.poll(() => logOf(page)).toContain("Player 1 has moved.");
    await press(page, /low/);
    await sees(page, "Player 2 won.");
  });

  test("two sites of one host keep their matches apart, and deal one puzzle of the day", async () => {
    const { url, cwd } = await published(["hangman"]);
    await turnwise("build hangman --out other", { cwd });
    const page = await visit(url);
    await page.clock.setFixedTime(new Date("2027-03-01T12:00Z"));
    const words = [];
    for (const site of [url, new URL("/other/", url).href]) {
      await page.goto("about:blank");
      await page.goto(site);
      await sees(page, "Puzzles of the day");
      expect(await page.getByText("Your matches").count()).toBe(0);
      await follow(page, "Hangman New");
      await press(page, "Give up", "Yes, give up");
      words.push(await page.getByText("The word was").innerText());
    }
    expect(words[1]).toBe(words[0]);
  });
});

test.skipIf(lacksFirefox)(
  "in Firefox, a built site is played to the end, across a reload, and reviewed",
  async () => {
    const { url } = await published(["game.ts"], STARTER);
    const page = await visitInFirefox(url);
    const pressed = (name) => page.click(`//button[.="${name}"][not(@aria-disabled="true")]`);
    const leaves = (left) => page.textOf(`//*[@aria-label="Sticks left: ${left}"]`);
    await pressed("Play");
    await pressed("Hint");
    expect(await page.textOf('//*[@class="tw-hint"]/p/b')).toBe("2");
    await pressed("Take 1");
    await leaves(8);
    await page.reload();
    await pressed("Take 3");
    await leaves(4);
    await pressed("Take 2");
    expect(await page.textOf('//*[@aria-label="The result"]//h2')).toBe("You lost.");
    await page.click('//a[.="Review the match"]');
    expect(
      await page.textOf('//*[contains(@class, "tw-verdict")]//*[contains(@class, "tw-badge")]'),
    ).toBe("Could be better");
  },
);
