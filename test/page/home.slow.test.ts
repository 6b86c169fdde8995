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
import { launchServer } from "../support/servers/server.js";
import { fakeClock, holding, joinByApi, link, PLAIN_GAMES, rowsOf } from "./people.js";

describe.skipIf(lacksChromium)("in a browser, the home page", () => {
  let server;
  beforeAll(
    async () =>
      void (server = await launchServer(":memory:", [
        ...PLAIN_GAMES,
        "hangman",
        "examples/pig.ts",
      ])),
  );
  afterAll(() => server.stop());

  const post = ({ id, token }, path) =>
    server.call(`/api/matches/${id}/${path}`, { body: {}, token });
  /** Each row without its time. */
  const listed = async (page) =>
    (await rowsOf(page, "Your matches").getByRole("link").allTextContents()).map((row) =>
      row.replace(/\d\d? \w+ \d{4}, \d\d:\d\d/, ": ").replace(/^Tic-tac-toe/i, ""),
    );
  const lists = (page, rows) => expect.poll(() => listed(page)).toEqual(rows);

  /** Somebody who has seat 0, and the seat of the page's player. */
  async function against(name, terms) {
    const other = await server.create("tic-tac-toe", { name, ...terms });
    return [other, await joinByApi(server, other, "Cy")];
  }

  test("lists matches first, those that wait for the player at the top, and keeps them fresh", async () => {
    const [[ada, one], [, two]] = [await against("Ada"), await against("W".repeat(40))];
    const page = await holding(server, [one, two, await server.create("hangman")], PHONE);
    await link(page, "Turnwise").click();
    const waiting = `Against ${"W".repeat(40)}: Their turn`;
    await lists(page, ["Hangman: Go on", waiting, "Against Ada: Their turn"]);
    expect(await page.getByRole("heading", { level: 2 }).first().textContent()).toBe(
      "Your matches",
    );
    await server.move(ada, 5);
    await lists(page, ["Against Ada: Your turn", "Hangman: Go on", waiting]);
    const row = link(page, /Your turn/);
    const [details, badge] = await Promise.all(
      ["small", ".tw-badge"].map((part) => row.locator(part).boundingBox()),
    );
    expect(details.x + details.width).toBeCloseTo(badge.x + badge.width, 0);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("finds a waiting rematch, whose clock waits for both, and lists it once", async () => {
    const [ada, own] = await against("Ada", { clock: { perMove: 3600 } });
    await post(ada, "resign");
    const page = await holding(server, [own]);
    await link(page, "Turnwise").click();
    const other = await holding(
      server,
      [(await post(ada, "rematch")).json].map(({ id }) => ({ id, token: ada.token })),
    );
    await sees(other, "Cy has yet to come to the rematch.");
    expect(await button(other, /new link/).count()).toBe(0);
    await lists(page, ["Against Ada: Rematch waiting", "Against Ada: Won"]);
    await link(page, /Rematch waiting/).click();
    await sees(page, "You have been offered a rematch.");
    expect([await flawsOf(page), await flawsOf(other)]).toEqual([[], []]);
    await press(page, "Join the rematch", "5");
    await button(other, "1").waitFor();
    await link(page, "Turnwise").click();
    await lists(page, ["Against Ada: Their turn", "Against Ada: Won"]);
  });

  test("tells a lone score, and not a draw", async () => {
    const match = await server.create("pig", { options: { players: 1 } });
    let snapshot = match;
    while (snapshot.outcome === "playing") {
      const { moves } = (await server.get(match, "/board")).json;
      snapshot = (await server.move(match, moves.at(-1).move)).json;
    }
    const page = await holding(server, [match]);
    await link(page, "Turnwise").click();
    await lists(page, [expect.stringMatching(`: Scored ${snapshot.scores[0]}$`)]);
  });

  test("reads what the release saved, and asks once about a match that is played alone or is gone", async () => {
    const { id, token } = await server.create("hangman");
    const saved = { id, token, seat: 0, game: "hangman", version: 0, outcome: "playing", at: 1e12 };
    const page = await visit(`${server.url}/#/new/hangman`, { tolerate: REFUSED });
    await page.evaluate(
      (all) =>
        all.forEach((each) => localStorage.setItem(`turnwise:${each.id}/0`, JSON.stringify(each))),
      [saved, { ...saved, id: "0".repeat(24) }],
    );
    const asked = [];
    page.on("requestfinished", (sent) => asked.push(new URL(sent.url()).pathname));
    const jump = await fakeClock(page);
    await link(page, "Turnwise").click();
    await lists(page, ["Hangman: Go on", "Hangman: Deleted"]);
    const count = (path) => asked.filter((each) => each.startsWith(path)).length;
    await expect.poll(() => count("/api/matches")).toBe(2);
    await expect.poll(() => jump(6000).then(() => count("/api/lobby"))).toBeGreaterThan(3);
    expect(count("/api/matches")).toBe(2);

    await button(page, /^Remove Hangman/)
      .last()
      .click();
    await lists(page, ["Hangman: Go on"]);
  });
});
