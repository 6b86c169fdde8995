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
import {
  holding,
  idOf,
  inviting,
  joinByApi,
  link,
  loseJoinAnswer,
  PLAIN_GAMES,
  termsOf,
} from "./people.js";

describe.skipIf(lacksChromium)("in a browser", () => {
  let server;
  beforeAll(
    async () => void (server = await launchServer(":memory:", [...PLAIN_GAMES, "hangman"])),
  );
  afterAll(() => server.stop());
  const linkTo = ({ id, invitations }) => `${server.url}/#/join/${id}/${invitations[0].invitation}`;

  test("one's own invitation says so, and its seat is taken only on purpose", async () => {
    const { ada, invitation } = await inviting(server);
    const room = ada.url();
    await ada.goto(invitation);
    await sees(ada, "This is your link");
    expect(await button(ada, "Join the match").count()).toBe(0);
    expect(await flawsOf(ada)).toEqual([]);
    await link(ada, "Go to your match").click();
    expect(ada.url()).toBe(room);

    await ada.goto(invitation);
    await press(ada, "Take their seat here");
    expect(await ada.getByLabel("Your name").inputValue()).toBe("");
    await ada.getByLabel("Your name").fill("Bob");
    await press(ada, "Join the match");
    await sees(ada, "Ada is to move.");
    await ada.goto(`${server.url}/#/challenge/tic-tac-toe`);
    expect(await ada.getByLabel("Your name").inputValue()).toBe("Ada");
  });

  test("a good invitation gives its sender and terms, and a cut, spent or called-off one is told at once", async () => {
    const terms = { name: "<i>Ada", clock: { perMove: 259_200 }, takebacks: "off" };
    const match = await server.create("tic-tac-toe", terms);
    const page = await visit(linkTo(match), { ...PHONE, tolerate: REFUSED });
    await sees(page, "This invitation is from <i>Ada.");
    expect(await termsOf(page)).toEqual([
      "2 players",
      "3 days a move",
      "No takebacks",
      "Hints allowed",
    ]);
    expect(await flawsOf(page)).toEqual([]);

    const calledOff = await server.create("tic-tac-toe");
    await server.call(`/api/matches/${calledOff.id}/call-off`, {
      body: {},
      token: calledOff.token,
    });
    await joinByApi(server, match);
    for (const [address, words] of [
      [linkTo(match).slice(0, -5), "This invitation does not work"],
      [linkTo(match), "This invitation has been used"],
      [linkTo(match).slice(0, -32), "This invitation does not work"],
      [linkTo(match).slice(0, -40), "There is no such match"],
      [linkTo(calledOff), "This match is over"],
    ]) {
      await page.goto(address);
      await sees(page, words);
      expect(await button(page, "Join the match").count()).toBe(0);
      expect(await flawsOf(page)).toEqual([]);
    }
  });

  test("a join whose answer was lost holds through a reload, also where nothing can be stored", async () => {
    const match = await server.create("tic-tac-toe");
    const page = await visit(server.url);
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await page.goto(linkTo(match));
    await page.reload();
    await page.getByLabel("Your name").fill("Bob");
    await loseJoinAnswer(page, () => press(page, "Join the match"));
    await page.reload();
    await server.move(match, 5);
    await press(page, "1");
    await sees(page, "Seat 0 is to move.");
    expect((await server.get(match)).json).toMatchObject({
      version: 2,
      seats: [{}, { name: "Bob" }],
    });
  });

  test("a seat is carried to another device, which can issue the invitation again", async () => {
    const { ada, invitation } = await inviting(server, { tolerate: REFUSED });
    await ada.getByText("Play on another device").click();
    const carried = await ada.getByLabel("Your private link").inputValue();
    expect(await flawsOf(ada)).toEqual([]);

    const phone = await visit(carried.slice(0, -3), { ...PHONE, tolerate: REFUSED });
    await sees(phone, "This link opens no seat");
    await phone.goto(server.url);
    await phone.goto(carried);
    await press(phone, "Make a new link for seat 1");
    const renewed = await phone.getByLabel("The link for seat 1").inputValue();
    expect([phone.url(), await flawsOf(phone)]).toEqual([ada.url(), []]);
    await phone.goBack();
    expect(phone.url()).toBe(`${server.url}/`);
    await sees(ada, "The link for seat 1 was made on another device.");

    const bob = await visit(invitation, { tolerate: REFUSED });
    await sees(bob, "This invitation does not work");
    await bob.goto(renewed);
    await press(bob, "Join the match");
    await button(ada, "5").waitFor();
  });

  test("whoever sets a challenge is named, and can renew its link and call it off without a seat", async () => {
    const ada = await visit(`${server.url}/#/challenge/hangman`, { tolerate: REFUSED });
    await ada.getByLabel("The word").fill("quagga");
    await ada.getByLabel("Your name").fill("Ada");
    await press(ada, "Make the link", "Make a new link");
    await sees(ada, "This link is new");
    const bob = await visit(await ada.getByLabel("Send this link").inputValue());
    await sees(bob, "This invitation is from Ada.");
    await press(ada, "Call the match off", "Yes, call the match off");
    await sees(ada, /called off/);
    expect((await server.get({ id: idOf(ada) })).json.calledOff).toBe(true);
  });

  describe("the setup form", () => {
    const seatsOf = async (page, length) => {
      const seats = page.getByLabel(/^Seat \d/);
      await expect.poll(() => seats.count()).toBe(length);
      return seats.evaluateAll((all) => all.map(({ value }) => value));
    };
    const started = async (page, name) => {
      await press(page, name);
      await page.waitForURL(/#\/match\//);
      return (await server.get({ id: idOf(page) })).json;
    };

    test("has one You, however the number of players changes", async () => {
      const page = await visit(`${server.url}/#/new/crazy-eights`);
      const players = page.getByLabel("Players");
      await players.fill("4");
      await page.getByLabel("Seat 3").selectOption("You");
      await players.fill("2");
      expect(await seatsOf(page, 2)).toEqual(["Bot: mcts", "You"]);
      await page.getByLabel("Seat 0").selectOption("You");
      await players.fill("4");
      expect(await seatsOf(page, 4)).toEqual(["You", "Bot: mcts", "Bot: mcts", "Bot: mcts"]);
    });

    test("has an open seat only beside You", async () => {
      const page = await visit(`${server.url}/#/open/tic-tac-toe`);
      expect(await seatsOf(page, 2)).toEqual(["You", "Anyone, from the lobby"]);
      await page.getByLabel("Seat 0").selectOption("Bot: random");
      expect(await seatsOf(page, 2)).toEqual(["Bot: random", "A friend"]);
      expect(await page.getByLabel("Seat 1").textContent()).not.toContain("lobby");
    });

    test("leaves hints and undo free against a bot, and lets people choose", async () => {
      const page = await visit(`${server.url}/#/new/tic-tac-toe`);
      await seatsOf(page, 2);
      expect(await page.getByRole("checkbox").count()).toBe(0);
      const { takebacks, hints, clock } = await started(page, "Play");
      expect([takebacks, hints, clock]).toEqual([undefined, undefined, undefined]);

      await page.goto(`${server.url}/#/challenge/tic-tac-toe`);
      await page.getByLabel("Allow takebacks").uncheck();
      await page.getByLabel("Allow hints").check();
      await page.getByLabel("Clock").selectOption("2 weeks a move");
      const chosen = await started(page, "Make the link");
      expect([chosen.takebacks, chosen.hints, chosen.clock.perMove]).toEqual([
        "off",
        undefined,
        1_209_600,
      ]);
    });

    test("begins, after a friend's match, with the friend's seat and the same terms", async () => {
      const ada = await server.create("tic-tac-toe", {
        clock: { seconds: 420 },
        takebacks: "off",
        hints: false,
      });
      const page = await holding(server, [await joinByApi(server, ada)], PHONE);
      await server.call(`/api/matches/${ada.id}/resign`, { body: {}, token: ada.token });
      await link(page, "Play with other options").click();
      expect(await seatsOf(page, 2)).toEqual(["A friend", "You"]);
      expect(await flawsOf(page)).toEqual([]);
      await press(page, "Make the link");
      expect(await termsOf(page)).toEqual(["2 players", "7 min each", "No takebacks", "No hints"]);
    });

    test("begins, after one's own match, with its options and its open seat", async () => {
      const page = await visit(`${server.url}/#/open/crazy-eights`);
      await page.getByLabel("Players").fill("3");
      await page.getByLabel("Seat 2").selectOption("Bot: random");
      const { id } = await started(page, "List it in the lobby");
      await page.goto(`${server.url}/#/again/${id}/0`);
      expect(await seatsOf(page, 3)).toEqual(["You", "Anyone, from the lobby", "Bot: random"]);
    });
  });
});
