import { describe, expect, test } from "vitest";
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
import { sqliteFile } from "../support/servers/databases.js";
import { lacksPostgres, throwawayPostgres } from "../support/servers/postgres.js";
import { startServer } from "../support/servers/server.js";
import {
  fakeClock,
  holding,
  idOf,
  joinByApi,
  link,
  loseJoinAnswer,
  PLAIN_GAMES,
  rowsOf,
  termsOf,
} from "./people.js";

const postgres = throwawayPostgres();
const offer = (server, name, more) =>
  server.create("tic-tac-toe", { seats: ["me", "open"], name, ...more });

describe.skipIf(lacksChromium)("in a browser, the lobby", () => {
  test.for([
    ["SQLite", sqliteFile, false],
    ["PostgreSQL", () => postgres.database(), lacksPostgres],
  ])(
    "on %s brings two together, who agree a takeback, and one resigns",
    async ([, newDatabase, isSkipped], { skip }) => {
      skip(isSkipped);
      const server = await startServer(await newDatabase(), PLAIN_GAMES);
      const bob = await visit(server.url, PHONE);
      await sees(bob, "Nobody is waiting.");
      const ada = await visit(server.url);
      await link(ada, /Offer a seat in Tic/).click();
      await ada.getByLabel("Clock").selectOption("10 min each + 5 s a move");
      await ada.getByLabel("Your name").fill("Ada");
      expect(await flawsOf(ada)).toEqual([]);
      await press(ada, "List it in the lobby");
      await sees(ada, "This match is in the lobby");
      expect(await termsOf(ada)).toEqual([
        "2 players",
        "10 min each + 5 s a move",
        "Takebacks by consent",
        "No hints",
      ]);
      expect(await flawsOf(ada)).toEqual([]);

      expect(await rowsOf(bob, "Lobby").textContent()).toMatch(
        /^Tic.*Ada10 min each.*1 of 2 seats freeJoin$/,
      );
      expect(await flawsOf(bob)).toEqual([]);
      await button(bob, /^Join Ada/).tap();
      await press(ada, "5");
      await button(bob, "1").waitFor();
      await press(ada, "Ask to undo");
      await press(bob, "Agree");
      await press(ada, "1");
      await press(bob, "5", "Resign", "Yes, resign");
      await sees(ada, "You won!");
      const { json } = await server.get({ id: idOf(ada) });
      expect(json).toMatchObject({ version: 5, outcomes: ["won", "lost"], endedBy: "resignation" });
    },
  );

  test("is paged, leads its own player to the waiting room, and takes the remembered name", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const oldest = await offer(server, "W".repeat(40), { clock: { perMove: 86_400 } });
    for (let made = 0; made < 24; made++) await offer(server, `<b>${made}`);
    const page = await visit(`${server.url}/#/open/tic-tac-toe`, PHONE);
    await page.getByLabel("Your name").fill("Ada");
    await press(page, "List it in the lobby");
    await sees(page, "This match is in the lobby");
    const room = page.url();
    await link(page, "Turnwise").click();
    await rowsOf(page, "Lobby").getByRole("link", { name: "Your match" }).click();
    expect(page.url()).toBe(room);

    await page.goBack();
    const rows = rowsOf(page, "Lobby");
    for (const shown of [4, 24]) {
      await rows.nth(shown - 1).waitFor();
      expect(await rows.count()).toBe(shown);
      await press(page, "Show more");
    }
    await sees(page, "1 day a move");
    expect([await rows.count(), await button(page, "Show more").count()]).toEqual([26, 0]);
    expect(await flawsOf(page)).toEqual([]);
    await button(page, /^Join WWW/).dblclick();
    await page.waitForURL(`**/match/${oldest.id}/1`);
    expect((await server.get(oldest)).json.seats[1].name).toBe("Ada");
  });

  test("says so when somebody was quicker", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const match = await offer(server, "Ada");
    const page = await visit(server.url, { tolerate: REFUSED });
    await page.route("**/join", (route) => joinByApi(server, match).then(() => route.continue()));
    await press(page, /^Join Ada/);
    await sees(page, "Somebody was quicker");
    expect(await flawsOf(page)).toEqual([]);
    await link(page, "See the games").click();
    await sees(page, "Nobody is waiting.");
  });

  test("takes no seat for a tap on a row that has only just moved there", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const aimedAt = await offer(server, "Ada");
    const page = await visit(server.url);
    await button(page, /^Join Ada/).waitFor();
    await page.clock.setFixedTime(2e12);
    const newer = await offer(server, "Bob");
    await press(page, /^Join Bob/);
    await page.clock.setFixedTime(2e12 + 1000);
    await press(page, /^Join Ada/);
    await page.waitForURL(`**/match/${aimedAt.id}/1`);
    expect((await server.get(newer)).json.seats[1].joined).toBe(false);
  });

  test("keeps a seat whose answer was lost, through a reload or a closed tab", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const [first, second] = [await offer(server, "Ada"), await offer(server, "Bob")];
    const page = await visit(server.url);
    await loseJoinAnswer(page, () => press(page, /^Join Ada/));
    await page.reload();
    await page.waitForURL(`**/match/${first.id}/1`);

    await link(page, "Turnwise").click();
    await loseJoinAnswer(page, () => press(page, /^Join Bob/));
    await page.close();
    const next = await page.context().newPage();
    await next.goto(server.url);
    await link(next, /Against Bob/).click();
    await server.move(second, 5);
    await press(next, "1");
    await sees(next, "Bob is to move.");
    expect((await server.get(second)).json.version).toBe(2);
  });

  test("is not needed by a stranger who has the match's address", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const match = await offer(server, "Ada");
    const page = await visit(`${server.url}/#/match/${match.id}/0`, PHONE);
    await page.getByLabel("Your name").fill("Bob");
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Take the open seat");
    await page.waitForURL(`**/match/${match.id}/1`);
    expect((await server.get(match)).json.seats[1].name).toBe("Bob");
  });

  test("has a match for as long as its waiting room is open, until it is called off", async () => {
    const server = await startServer(":memory:", PLAIN_GAMES);
    const { id, token } = await offer(server, "Ada");
    const page = await holding(server, []);
    const jump = await fakeClock(page);
    let relisted = 0;
    page.on("requestfinished", (sent) => void (relisted += sent.url().endsWith("/relist")));
    await page.goto(`${server.url}/#/seat/${id}/${token}`);
    await expect.poll(() => jump(60_000).then(() => relisted)).toBeGreaterThan(2);

    await press(page, "Call the match off", "Yes, call the match off");
    await sees(page, /called off/);
    await link(page, "Turnwise").click();
    await sees(page, "Nobody is waiting.");
    expect(await rowsOf(page, "Your matches").textContent()).toContain("Called off");
  });

  test("is offered nowhere when it is off", async () => {
    const server = await startServer(":memory:", [...PLAIN_GAMES, "--no-lobby"]);
    const page = await visit(server.url);
    await button(page, /^Play Tic/).waitFor();
    await page.locator(".tw-lobby").waitFor({ state: "detached" });
    await page.goto(`${server.url}/#/open/tic-tac-toe`);
    await button(page, "Make the link").waitFor();
    expect(await page.getByLabel("Seat 1").textContent()).not.toContain("lobby");
  });
});
