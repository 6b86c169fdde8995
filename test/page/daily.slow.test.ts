import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { flawsOf, lacksChromium, PHONE, press, sees, visit } from "../support/browser.js";
import { folder } from "../support/cli.js";
import { startServer } from "../support/servers/server.js";

/** At 11:00 UTC, 1 March ends in Auckland and begins in Pago Pago. */
const [BEFORE, AFTER] = ["2027-03-01T10:59:00Z", "2027-03-01T11:00:01Z"];

const SCORED = `import { defineStepGame, ok, withCapabilities } from "turnwise";
import * as z from "zod";
const rules = defineStepGame({
  name: "lucky-dip",
  version: 1,
  options: z.object({ most: z.int().default(9) }),
  move: z.enum(["dip"]),
  deal: ({ most }, random) => ok({ prize: random.int(most) }),
  start: ({ prize }) => ({ prize, score: -1 }),
  step: ({ prize }, _, { random }) => ({ prize, score: prize + random.int(400) }),
  status: ({ score }) => (score < 0 ? { toMove: [0] } : { outcomes: ["draw"], scores: [score] }),
  view: ({ score }) => ({ score }),
  moves: () => ["dip"],
});
export default withCapabilities(rules, { daily: { most: 500 } });
`;

/** A server whose clock begins at that midnight. */
function serverAtMidnight(database, args, cwd) {
  const shift = `const real = Date.now, by = Date.parse("${AFTER}") - real(); Date.now = () => real() + by;`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(shift)}`;
  return startServer(database, args, { cwd, env: { ...process.env, NODE_OPTIONS } });
}

async function wordOn(server, daily) {
  const { id, token } = await server.create("hangman", { daily });
  return (await server.call(`/api/matches/${id}/resign`, { body: {}, token })).json.view.word;
}

async function playerIn(timezoneId, time, { url }, settings) {
  const page = await visit(url, { timezoneId, ...settings });
  await page.clock.setFixedTime(new Date(time));
  return page;
}

const list = (page) => page.getByRole("region", { name: "Puzzles of the day" });
const shows = (page, text) =>
  expect.poll(async () => (await list(page).innerText()).replace(/\s+/g, " ")).toContain(text);
const open = (page, title) => list(page).getByRole("link", { name: title }).click();
const goHome = (page) => page.getByRole("link", { name: "Turnwise" }).click();
const resultOf = async (page) => (await page.getByLabel("Your result").inputValue()).split("\n");
const statisticsOf = (page) => page.locator(".tw-daily-result dd").allInnerTexts();

async function guess(page, word) {
  await sees(page, "How to play");
  await page.keyboard.type([...new Set(word)].join(""));
  await sees(page, "You won!");
}

test("a restarted server deals the same puzzle, and refuses a date that has not begun", async () => {
  const database = join(folder(), "games.db");
  const first = await serverAtMidnight(database, ["hangman"]);
  const word = await wordOn(first, "2027-03-01");
  await first.stop();
  const second = await serverAtMidnight(database, ["hangman"]);
  expect(await wordOn(second, "2027-03-01")).toBe(word);
  expect(await second.create("hangman", { daily: "2027-03-03" })).toMatchObject({
    status: 422,
    code: "NoDaily",
  });
  expect(await second.create("hangman", { daily: "today" })).toMatchObject({ status: 400 });
  expect((await second.call("/api/matches/daily%20secret")).status).toBe(404);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  test("midnight brings each time zone its own next puzzle, and a streak goes on across it", async () => {
    const server = await serverAtMidnight(":memory:", ["hangman"]);
    const [first, second] = [
      await wordOn(server, "2027-03-01"),
      await wordOn(server, "2027-03-02"),
    ];
    const east = await playerIn("Pacific/Auckland", BEFORE, server, PHONE);
    const west = await playerIn("Pacific/Pago_Pago", BEFORE, server);
    await shows(east, "1 Mar 2027 Hangman New");
    await shows(west, "28 Feb 2027 Hangman New");
    expect(await flawsOf(east)).toEqual([]);

    await open(east, "Hangman");
    await guess(east, first);
    const letters = new Set(first).size;
    expect(await resultOf(east)).toEqual([
      "Hangman, 1 Mar 2027",
      `Won in ${letters} moves, with no hints.`,
      "●".repeat(letters),
      `${server.url}/#/daily/hangman`,
    ]);
    await sees(east, "The next puzzle comes at midnight.");
    expect(await flawsOf(east)).toEqual([]);
    await open(west, "Hangman");
    await sees(west, "The puzzle of 28 Feb 2027");

    for (const page of [east, west]) await page.clock.setFixedTime(new Date(AFTER));
    await east.getByRole("link", { name: "Play today’s puzzle" }).click();
    await sees(east, "The puzzle of 2 Mar 2027");
    await press(east, "Hint");
    await sees(east, "Play it");
    await east.reload();
    await guess(east, second);
    expect((await resultOf(east))[1]).toMatch(/, with 1 hint\.$/);
    expect(await statisticsOf(east)).toEqual(["2", "2", expect.any(String), "2", "2"]);
    await goHome(east);
    await shows(east, "2 Mar 2027 Hangman Solved Streak 2");

    // A puzzle that was begun before midnight is still that day's.
    await press(west, "Give up", "Yes, give up");
    expect((await resultOf(west)).slice(0, 2)).toEqual([
      "Hangman, 28 Feb 2027",
      "Gave up after 0 moves, with no hints.",
    ]);
    await goHome(west);
    await shows(west, "1 Mar 2027 Hangman New");
    await open(west, "Hangman");
    await guess(west, first);
    expect(await statisticsOf(west)).toEqual(["2", "1", String(letters), "1", "1"]);
  });

  test("a day has one try: its match is resumed, and its result outlasts that match", async () => {
    const server = await serverAtMidnight(":memory:", ["jugs"]);
    const page = await playerIn("UTC", AFTER, server, { tolerate: /net::ERR_|status of 404/ });
    await open(page, "Jugs");
    await press(page, "Hint", "Play it");
    await sees(page, /^1 pour ·/);
    const match = page.url();
    expect(await page.getByText("Share this puzzle").count()).toBe(0);
    await goHome(page);
    await sees(page, "The puzzle of 1 Mar 2027");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, /^Remove Jugs/);
    await shows(page, "Jugs Begun");
    await open(page, "Jugs");
    await page.waitForURL(match);
    await press(page, "Undo");
    await sees(page, /^0 pours ·/);
    await press(page, "Give up", "Yes, give up");
    const result = await resultOf(page);
    expect(result[1]).toBe("Gave up after 0 moves, with 1 hint and 1 undo.");

    await page.getByRole("link", { name: "Play with other options" }).click();
    await page.getByRole("radio", { name: "medium", checked: true }).waitFor();

    await goHome(page);
    await server.stop();
    await serverAtMidnight(":memory:", ["jugs", "--port", server.port]);
    await shows(page, "Jugs Not solved");
    await open(page, "Jugs");
    expect(await resultOf(page)).toEqual(result);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("an author's game has it too, where everyone has the same luck in play as well", async () => {
    const server = await serverAtMidnight(":memory:", ["dip.ts"], folder({ "dip.ts": SCORED }));
    const results = [];
    for (const zone of ["Europe/Paris", "America/Lima"]) {
      const page = await playerIn(zone, AFTER, server);
      await open(page, "lucky-dip");
      await press(page, /dip/);
      results.push(await resultOf(page));
      await sees(page, "Mean score");
    }
    expect(results[0][1]).toMatch(/^Scored \d+ in 1 move, with no hints\.$/);
    expect(results[1]).toEqual(results[0]);
  });

  test("a device with a wrong date is told so", async () => {
    const server = await serverAtMidnight(":memory:", ["jugs"]);
    const page = await playerIn("UTC", "2020-01-01T12:00Z", server, { tolerate: /status of 422/ });
    await open(page, "Jugs");
    await sees(page, "It is not 2020-01-01 anywhere today. Is your device's date right?");
    expect(await flawsOf(page)).toEqual([]);
  });
});
