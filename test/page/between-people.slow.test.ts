import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, PHONE, press, sees, visit } from "../support/browser.js";
import { logOf, post, seatPeople, setHidden, sitDown } from "../support/servers/seats.js";
import { launchServer } from "../support/servers/server.js";

const announced = (page) => page.locator(".tw-announced p").allTextContents();
const playersOf = (page) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").allTextContents();

describe.skipIf(lacksChromium)("in a browser, a match between people", () => {
  let server;
  beforeAll(async () => {
    server = await launchServer(":memory:", [
      "four-in-a-row",
      "examples/crazy-eights.ts",
      "examples/magpie.ts",
      "test/fixtures/boardless/tic-tac-toe.ts",
    ]);
  });
  afterAll(() => server.stop());

  test("has a log with names as text, which a reload keeps and a screen reader hears once", async () => {
    const [ada, bob] = await seatPeople(server, "tic-tac-toe", { name: "<i>Ada</i>" });
    const page = await sitDown(server, bob);
    await expect.poll(() => logOf(page)).toEqual([expect.stringMatching(/^Bob joined/)]);
    expect(await announced(page)).toEqual([]);
    await server.move(ada, 5);
    await expect.poll(() => announced(page)).toEqual([expect.stringMatching(/^<i>Ada<\/i> .*5/)]);
    const lines = await logOf(page);
    expect(await page.getByRole("log").locator("bdi").allTextContents()).toEqual([
      "<i>Ada</i>",
      "Bob",
    ]);
    await page.reload();
    await expect.poll(() => logOf(page)).toEqual(lines);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("has its moves announced by a board that does so, and the rest by the log", async () => {
    const [ada, bob] = await seatPeople(server, "four-in-a-row");
    const page = await sitDown(server, bob);
    await sees(page, "Bob joined");
    await sees(page, "The others will see if you take a hint.");
    await server.move(ada, { column: 3 });
    await expect.poll(() => logOf(page)).toHaveLength(2);
    expect(await announced(page)).toEqual([]);
    await press(page, "Hint");
    await expect.poll(() => announced(page)).toEqual([expect.stringMatching(/^Bob .*hint/)]);
  });

  test("gives its earlier log on demand, each line once", async () => {
    const [ada, bob] = await seatPeople(server, "four-in-a-row");
    for (let round = 0; round < 60; round++) {
      await server.move(ada, { column: 1 });
      await post(server, ada, "/undo");
    }
    const page = await sitDown(server, bob);
    await expect.poll(() => logOf(page)).toHaveLength(6);
    for (const length of [36, 66, 96, 121]) {
      await press(page, "Show earlier");
      await expect.poll(() => logOf(page)).toHaveLength(length);
    }
    await sees(page, "That is all");
    expect((await logOf(page)).at(-1)).toMatch(/^Bob joined/);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("has a takeback withdrawn, refused, overtaken and agreed", async () => {
    const terms = { takebacks: "consent", hints: false };
    const people = await seatPeople(server, "four-in-a-row", terms);
    const ada = await sitDown(server, people[0]);
    const bob = await sitDown(server, people[1], PHONE);
    expect(await button(ada, "Hint").count()).toBe(0);
    const ask = async (page, column) => {
      await sees(page, "It is your turn.");
      await press(page, new RegExp(`^Column ${column}`), "Ask to undo");
    };

    await ask(ada, 1);
    await sees(bob, "Ada asked to take back a move.");
    await sees(ada, "Waiting for Bob.");
    expect(await bob.title()).toMatch(/^Allow a takeback\? · /);
    expect([await flawsOf(ada), await flawsOf(bob)]).toEqual([[], []]);
    await press(ada, "Withdraw");
    await sees(bob, "Ada withdrew the takeback.");

    await ask(bob, 2);
    await press(ada, "Refuse");
    await sees(bob, "Ada refused the takeback.");
    expect(await button(bob, "Ask to undo").isDisabled()).toBe(true);

    await ask(ada, 3);
    await button(bob, "Agree").waitFor();
    await press(bob, /^Column 4/);
    await sees(ada, "Play went on, so nothing was taken back.");

    await press(bob, "Ask to undo");
    await press(ada, "Agree");
    await sees(bob, "The takeback was agreed.");
    await button(bob, "Column 4: empty").waitFor();

    await press(bob, /^Column 5/);
    await sees(ada, "It is your turn.");
    await press(ada, "Ask to undo");
    await sees(bob, "Ada asked to take back a move. That also undoes 1 later move.");
  });

  test("has no button for takebacks that are off", async () => {
    const [ada] = await seatPeople(server, "four-in-a-row", { takebacks: "off" });
    const page = await sitDown(server, ada);
    await button(page, "Resign").waitFor();
    expect(await button(page, /undo/i).count()).toBe(0);
  });

  test("is resigned out of turn, after a question, and is reviewed", async () => {
    const people = await seatPeople(server, "four-in-a-row");
    const ada = await sitDown(server, people[0], PHONE);
    const bob = await sitDown(server, people[1]);
    await press(bob, "Resign");
    await press(bob, "Keep playing");
    await press(ada, "Resign");
    await ada.keyboard.press("7");
    await ada.keyboard.press("Escape");
    await press(ada, /^Column 1/);
    await sees(bob, "Red played column 1.");
    await press(ada, "Resign");
    expect(await flawsOf(ada)).toEqual([]);
    await press(ada, "Yes, resign");

    await sees(ada, "You resigned.");
    await sees(bob, "You won!");
    expect(await bob.locator(".tw-ending h2 + p").textContent()).toBe("Ada resigned.");
    expect(await bob.locator(".tw-news").textContent()).toBe("");
    expect([await flawsOf(ada), await flawsOf(bob)]).toEqual([[], []]);
    await bob.getByRole("link", { name: "Review the match" }).click();
    await sees(bob, "Move 1 of 1");
    await press(bob, "Next move");
    await sees(bob, "You won! Ada resigned.");
    expect(await flawsOf(bob)).toEqual([]);
  });

  test("goes on without a seat that has left, which is told so and has no controls", async () => {
    const people = await seatPeople(server, "crazy-eights", { options: { players: 3 } });
    const page = await sitDown(server, people[0], PHONE);
    await press(page, "Resign");
    await sees(page, "the others play on without you");
    await press(page, "Yes, resign");
    await sees(page, "You resigned. The others play on");
    await sees(page, "Bob is to move.");
    expect((await playersOf(page))[0]).toContain("resigned; a bot plays");
    expect(await page.getByRole("button", { disabled: false }).count()).toBe(0);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("speaks of no bot where the game takes a seat out of play", async () => {
    const [ada] = await seatPeople(server, "magpie", { options: { players: 3 } });
    await post(server, ada, "/resign");
    const page = await sitDown(server, ada);
    await sees(page, "You resigned. The others play on.");
    expect((await playersOf(page))[0]).not.toContain("bot");
  });

  test("that was called off is no draw, and has no rematch", async () => {
    const ada = await server.create("four-in-a-row");
    await post(server, ada, "/resign");
    const page = await sitDown(server, ada);
    expect(await page.locator(".tw-ending h2").textContent()).toBe("The match was called off.");
    expect(await page.locator(".tw-ending").textContent()).not.toMatch(/draw|Rematch|Review|full/);
    expect(await flawsOf(page)).toEqual([]);
  });

  test("has clocks that count down, by the board on a phone, and is lost on time", async () => {
    const [, bob] = await seatPeople(server, "four-in-a-row", { clock: { seconds: 600 } });
    const page = await sitDown(server, bob, PHONE);
    const faces = () => page.locator(".tw-clocks .tw-clock").allTextContents();
    const [first] = await faces();
    await expect.poll(async () => (await faces())[0]).not.toBe(first);
    expect(await faces()).toEqual([expect.stringMatching(/^9:\d\d$/), "10:00"]);
    expect(await page.getByRole("timer").count()).toBe(2);
    expect(await flawsOf(page)).toEqual([]);

    const [, waiting] = await seatPeople(server, "four-in-a-row", { clock: { perMove: 1 } });
    await page.goto(`${server.url}/#/seat/${waiting.id}/${waiting.token}`);
    await sees(page, "You won!");
    expect(await page.locator(".tw-ending h2 + p").textContent()).toBe("Ada ran out of time.");
  });

  test("calls a player in hidden tabs, which leave the browser its connections", async () => {
    const [ada, bob] = await seatPeople(server, "four-in-a-row", { takebacks: "consent" });
    const page = await sitDown(server, bob);
    const tabs = [page];
    for (let more = 0; more < 6; more++) {
      await setHidden(tabs.at(-1), true);
      tabs.push(await page.context().newPage());
      await tabs.at(-1).goto(page.url());
      await sees(tabs.at(-1), "Ada is to move.");
    }
    expect(await page.title()).toBe("Four in a Row · Turnwise");
    await server.move(ada, { column: 1 });
    await expect.poll(() => page.title()).toBe("Your turn · Four in a Row · Turnwise");
    await post(server, ada, "/undo");
    await expect.poll(() => page.title()).toMatch(/^Allow a takeback/);
    await setHidden(page, false);
    await expect.poll(() => logOf(page)).toHaveLength(3);
  });

  test("chimes at a player's turn only once they have asked for that, which is remembered", async () => {
    const [ada, bob] = await seatPeople(server, "four-in-a-row");
    const page = await sitDown(server, bob);
    await page.addInitScript(`{
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
    }`);
    await page.reload();
    await page.getByText("How to play").click();
    await server.move(ada, { column: 1 });
    await sees(page, "It is your turn.");
    await press(page, /^Column 2/);
    await sees(page, "Ada is to move.");
    expect(await page.evaluate("notes")).toBe(0);

    await page.getByLabel("Play a sound").check();
    await page.reload();
    expect(await page.getByLabel("Play a sound").isChecked()).toBe(true);
    await page.getByText("How to play").click();
    await server.move(ada, { column: 1 });
    await expect.poll(() => page.evaluate("notes")).toBe(2);
  });

  test("keeps a running score, and its first match knows that the rematch is over", async () => {
    const [first, bob] = await seatPeople(server, "four-in-a-row");
    await post(server, bob, "/resign");
    const page = await sitDown(server, first);
    const { id } = (await post(server, bob, "/rematch")).json;
    await press(page, "Join the rematch");
    await sees(page, /Wins after 1 match.*Bob:\s0 · You:\s1/);
    await page.goBack();
    await press(page, "Go to the rematch");
    await sees(page, "How to play");
    await post(server, { ...bob, id }, "/resign");
    await expect.poll(() => page.title()).toMatch(/^You won! · /);
    await sees(page, /Wins after 2 matches.*Bob:\s0 · You:\s2/);
    expect(await flawsOf(page)).toEqual([]);

    await page.goBack();
    await sees(page, "The rematch is over.");
    expect(await page.getByText("your seat is waiting").count()).toBe(0);
    await page.getByRole("link", { name: "Play with other options" }).click();
    expect(await page.getByLabel("Seat 1").locator("option:checked").textContent()).not.toMatch(
      /bot/i,
    );
  });

  test("opens at one's own seat from the opponent's address, and tells a stranger that they watch", async () => {
    const [ada, bob] = await seatPeople(server, "four-in-a-row");
    const copied = (await sitDown(server, bob)).url();
    const page = await sitDown(server, ada);
    await page.goto(copied);
    await page.reload();
    await sees(page, "It is your turn.");
    await sees(page, "Ada (you)");

    const stranger = await visit(copied, PHONE);
    await sees(stranger, "You are watching.");
    expect(await button(stranger, "Resign").count()).toBe(0);
    expect(await flawsOf(stranger)).toEqual([]);
  });
});
