import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connect } from "../../src/client/index.js";
import { button, flawsOf, lacksChromium, PHONE, press, sees } from "../support/browser.js";
import { folder, ROOT, startTurnwise, turnwise } from "../support/cli.js";
import { post, seatPeople, sitDown } from "../support/servers/seats.js";
import { launchServer } from "../support/servers/server.js";

const GAME = join(ROOT, "test/fixtures/appraised.ts");
/** It takes longer than a part has, so it is the last of its part. */
const SLOW = { milliseconds: 1600 };

let server;
beforeAll(async () => void (server = await launchServer(":memory:", ["jugs", GAME])));
afterAll(() => server.stop());

/** Plays these moves and undos, and gives up. Gives the first seat. */
async function finished(moves, options = {}) {
  const people = await seatPeople(server, "appraised", { options });
  let seat = 0;
  for (const move of moves) {
    const answer = await (move === "undo"
      ? post(server, people[0], "/undo")
      : server.move(people[seat], move));
    [seat] = answer.json.toMove;
  }
  await post(server, people[0], "/resign");
  return people[0];
}

const versionsOf = ({ moves }) => moves.map(({ version }) => version);

test("a review comes in parts, which join into the whole that is given without `after`", async () => {
  const match = await finished([SLOW, "undo", { ...SLOW, played: 0 }, {}]);
  const client = connect(server.url).match(match.id);
  const parts = [];
  for await (const { value } of client.reviewParts()) parts.push([versionsOf(value), value.next]);
  expect(parts).toEqual([
    [[1], 1],
    [[3], 3],
    [[4], undefined],
  ]);

  const { json: whole } = await server.get(match, "/review");
  expect([versionsOf(whole), whole.next, whole.outcomes]).toEqual([[1, 3, 4], undefined, ["lost"]]);
  expect((await client.review()).value).toEqual(whole);
  expect((await server.get(match, "/review?after=5")).json.moves).toEqual([]);
  expect((await server.get(match, "/review?after=6")).json.code).toBe("NoSuchVersion");
  expect((await server.get(match, "/review?after=x")).json.code).toBe("Malformed");
});

test("a move that overruns the time limit does not cost those that were judged before it", async () => {
  const match = await finished([{}, {}, { until: join(folder(), "never") }, {}]);
  const [versions, codes] = [[], []];
  for await (const part of connect(server.url).match(match.id).reviewParts()) {
    if (part.ok) versions.push(...versionsOf(part.value));
    else codes.push(part.error.code);
  }
  expect([versions, codes]).toEqual([[1, 2], ["ThinkingTooLong"]]);
});

test("the terminal prints a move before the next is judged, and tallies each seat", async () => {
  const cwd = folder();
  const until = join(cwd, "seen");
  const match = await finished([{}, { played: 0, until }, { played: 0.5 }], { seats: 2 });
  writeFileSync(join(cwd, "save"), (await server.get(match, "/record")).text);
  const { shows, ended } = startTurnwise(["review", "save", "--game", GAME], { cwd });
  await shows("It keeps 1 of 1.");
  writeFileSync(until, "");
  expect((await ended).stdout.split("\n").slice(-3)).toEqual([
    "As good as the best: 1 of seat 0's 2 moves.",
    "As good as the best: 0 of seat 1's 1 move.",
    "",
  ]);
});

test("a move that the clock made is not judged, on the server or from the record", async () => {
  const pig = await launchServer(":memory:", ["examples/pig.ts"]);
  try {
    const options = { players: 1, rounds: 1 };
    const match = await pig.create("pig", { options, clock: { perMove: 0.1 } });
    await expect.poll(async () => (await pig.get(match)).json.version).toBe(1);
    const { json: review } = await pig.get(match, "/review");
    expect(review.moves).toMatchObject([
      { unjudged: true, comment: "was made by the clock, when the time ran out" },
    ]);
    const save = join(folder({ save: (await pig.get(match, "/record")).text }), "save");
    const { stdout } = await turnwise(["review", save, "--game", "examples/pig.ts", "--json"]);
    expect(JSON.parse(stdout)).toEqual(review);
  } finally {
    await pig.stop();
  }
});

describe.skipIf(lacksChromium)("in a browser", () => {
  const open = ({ id, token }, settings) =>
    sitDown(server, { id, token }, { ...PHONE, ...settings });
  const review = (page) => page.getByRole("link", { name: "Review the match" }).click();
  const tallyOf = async (page) => (await page.locator(".tw-heading p").textContent()).trim();

  test("the board is there at once, and verdicts arrive without moving the reader", async () => {
    const page = await open(await finished([SLOW, "undo", SLOW, { played: 0.25 }, {}]));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/review?*", (route) => released.then(() => route.continue()));
    await review(page);
    await sees(page, "Still judging…");
    await press(page, "Next move", "Next move", "Next move");
    await sees(page, "Step 4 of 6");
    await page.getByLabel("The board").getByText("made: 1").waitFor();
    const { y } = await button(page, "Next move").boundingBox();
    expect(await flawsOf(page)).toEqual([]);

    release();
    await page.getByText("Still judging…").waitFor({ state: "detached" });
    await sees(page, "Move 2 of 3");
    await sees(page, "It keeps 0.25 of 1.");
    expect(await tallyOf(page)).toBe(
      "As good as the best: 2 of 3 moves. Not counted: 1 move taken back.",
    );
    expect((await button(page, "Next move").boundingBox()).y).toBe(y);
  });

  test("a part that fails leaves what has come, says why, and can be asked for again", async () => {
    const page = await open(await finished([SLOW, {}]), { tolerate: /status of 503/ });
    const json = { status: 503, code: "ThinkingTooLong", detail: "No answer was found in 10 s." };
    const failure = { status: 503, contentType: "application/problem+json", json };
    await page.route("**/review?after=1", (route) => route.fulfill(failure), { times: 1 });
    await review(page);
    await page.getByRole("alert").getByText(json.detail).waitFor();
    expect(await tallyOf(page)).toBe("As good as the best: 1 of 1 move.");
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Try again");
    await sees(page, "As good as the best: 2 of 2 moves.");
  });

  test.each([
    [{}, [0.62, 0.41], "Chance of winning: 41%, down from 62%", [0.41, 0.21]],
    [{ isScore: true }, [6, -2], "Expected score: -2, down from 6", [0.2, 0.8]],
  ])("the chart shows what a move cost: %j", async (options, [best, played], words, heights) => {
    const reply = options.isScore ? { best: -4, played: -4 } : {};
    const page = await open(await finished([{ best, played }, reply], { seats: 2, ...options }));
    await review(page);
    await button(page, /^Move 2 by Bob, as good as the best\./).waitFor();
    const bar = button(page, `Move 1 by Ada, could be better. ${words}`);
    const shareOf = (part) =>
      bar.locator(part).evaluate(({ style }) => Number(style.getPropertyValue("--share")));
    expect([await shareOf("i"), await shareOf("b")]).toEqual(heights.map((h) => expect.closeTo(h)));
    expect(await flawsOf(page)).toEqual([]);
  });

  test("Jugs has one count of pours in the ending, the review and the home page", async () => {
    const jugs = [1, 2, 4].map((amount) => ({ capacity: 9, amount }));
    const match = await server.create("jugs", { options: { jugs, goal: { jug: 0, amount: 3 } } });
    // The first pour puts the goal out of reach, and the second is made in that dead end.
    for (const text of ["2 0", "1 0", "undo", "undo", "1 2", "undo", "1 0"]) {
      await (text === "undo"
        ? post(server, match, "/undo")
        : server.move(match, undefined, { text }));
    }
    const page = await open(match);
    await sees(page, "That took 1 pour, not counting 3 taken back. It cannot be done in fewer.");
    await review(page);
    await sees(page, "As good as the best: 1 of 1 move. Not counted: 3 moves taken back.");
    await sees(page, "Move 1, taken back");
    await press(page, "Move 2, taken back, not judged.");
    await sees(page, "It is not judged, as the goal was already out of reach.");
    await press(page, "Move 1, as good as the best. Pours left: 1");
    await sees(page, "Move 1 of 1");
    expect(await flawsOf(page)).toEqual([]);
    await page.getByRole("link", { name: "Turnwise" }).click();
    await page.getByRole("listitem").getByText("1 move", { exact: true }).waitFor();
  });
});
