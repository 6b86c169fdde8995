import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, flawsOf, lacksChromium, press, sees, visit } from "../support/browser.js";
import { launchServer } from "../support/servers/server.js";

describe.skipIf(lacksChromium)("in a browser, a user's game with no board of its own", () => {
  let server;
  beforeAll(async () => {
    server = await launchServer(":memory:", [
      "test/fixtures/boardless/tic-tac-toe.ts",
      "test/fixtures/boardless/crazy-eights.ts",
      "test/fixtures/boardless/rock-paper-scissors.ts",
      "test/fixtures/bidding.ts",
    ]);
  });
  afterAll(() => server.stop());

  test("has a waiting room, is played by two people, and goes on to a rematch", async () => {
    const host = await visit(`${server.url}/#/challenge/tic-tac-toe`);
    await host.getByLabel("Your name").fill("Host".repeat(10));
    await press(host, "Make the link");
    const link = await host.getByLabel("The link for seat 1").inputValue();
    expect(await flawsOf(host)).toEqual([]);
    const guest = await visit(link, { viewport: { width: 360, height: 640 } });
    await press(guest, "Join the match");
    await sees(guest, "Host is to move.");
    expect(await guest.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
    await button(host, "1").dblclick();
    await guest.getByText("Enter a move").click();
    await guest.getByRole("textbox").fill("4");
    expect(await flawsOf(guest)).toEqual([]);
    await press(guest, "Move");
    for (const [page, square] of [
      [host, "2"],
      [guest, "5"],
      [host, "3"],
    ])
      await press(page, square);
    await sees(host, "You won!");
    await sees(guest, "You lost.");

    await press(host, "Rematch");
    await press(guest, "Join the rematch", "9");
    await sees(host, "7 | 8 | X");
  });

  test("has as many seats as its options give, with bots in them", async () => {
    const page = await visit(`${server.url}/#/new/crazy-eights`);
    await page.getByLabel("Players").fill("3");
    await page.getByLabel("Seat 2").selectOption("You");
    await page.getByLabel("Seat 0").selectOption("Bot: random");
    expect(await flawsOf(page)).toEqual([]);
    await press(page, "Play");
    await sees(page, "It is your turn.");
    await page
      .getByRole("log")
      .getByText(/^The mcts bot (played|drew)/)
      .first()
      .waitFor();
    expect(await page.getByRole("listitem").allTextContents()).toEqual([
      "0The random bot",
      "1The mcts bot",
      "2Seat 2 (you)to move",
    ]);
  });

  test("keeps a half-made move while another seat moves", async () => {
    const other = await server.create("rock-paper-scissors");
    const page = await visit(`${server.url}/#/join/${other.id}/${other.invitations[0].invitation}`);
    await press(page, "Join the match");
    await page.getByText("Enter a move").click();
    await page.getByRole("combobox").selectOption("paper");
    const redrawn = page.waitForResponse(/board\?version=1/);
    await server.move(other, "rock");
    await redrawn;
    await press(page, "Move");
    await sees(page, "You won!");
    await page.getByRole("link", { name: "Review the match" }).click();
    expect(await page.getByText("As good as the best:").textContent()).toMatch(
      / of your 1 move\. /,
    );
  });

  test("with no text gets forms from its schemas, and its own words stay text", async () => {
    const page = await visit(server.url, { tolerate: /status of 422/ });
    await press(page, "Play <b>Bidding</b>");
    await page.getByLabel("Lowest bid").fill("10");
    await page.getByLabel("Lots").fill('["<u>vase</u>"]');
    await press(page, "Play");
    await sees(page, 'lots: ["<u>vase</u>"]');
    await page.getByLabel(/^Move(?! )/).selectOption("bid");
    await page.getByLabel("Amount").fill("9");
    await page.getByLabel("Is final").check();
    await press(page, "Move");
    await sees(page, "Bid at least <i>10</i>.");
    expect(await flawsOf(page)).toEqual([]);
    await page.getByLabel("Amount").fill("12");
    await press(page, "Move");
    await sees(page, "You won!");
    await page.getByRole("link", { name: "Review the match" }).click();
    await sees(page, "price: 10");
    await press(page, "Next move");
    await sees(page, "price: 12");
  });
});
