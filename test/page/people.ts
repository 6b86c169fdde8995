import { expect } from "vitest";
import { press, sees, visit } from "../support/browser.js";

/** Games whose moves are buttons, for two seats and for any number. */
export const PLAIN_GAMES = [
  "test/fixtures/boardless/tic-tac-toe.ts",
  "test/fixtures/boardless/crazy-eights.ts",
];

export const link = (page, name) => page.getByRole("link", { name });
export const idOf = (page) => page.url().match(/[\da-f]{24}/)[0];
export const rowsOf = (page, name) => page.getByRole("region", { name }).getByRole("listitem");
export const termsOf = async (page) => {
  const terms = page.getByRole("list", { name: "Terms" });
  await terms.waitFor();
  return terms.getByRole("listitem").allTextContents();
};

/** Ada's browser, in the waiting room of a match of tic-tac-toe for a friend, and its link. */
export async function inviting(server, settings) {
  const ada = await visit(`${server.url}/#/challenge/tic-tac-toe`, settings);
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Make the link");
  return { ada, invitation: await ada.getByLabel("The link for seat 1").inputValue() };
}

/** Joins a match that was made through the API, and gives that seat. */
export async function joinByApi(server, { id, invitations }, name) {
  const body = { invitation: invitations[0]?.invitation, name };
  return (await server.call(`/api/matches/${id}/join`, { body })).json;
}

/** Gives a browser these seats, as their links to another device do. */
export async function holding(server, seats, settings) {
  const page = await visit(server.url, settings);
  for (const { id, token } of seats) {
    await page.goto(`${server.url}/#/seat/${id}/${token}`);
    await page.waitForURL(/#\/match\//);
  }
  return page;
}

/** The next join reaches the server, and its answer never reaches the page. */
export async function loseJoinAnswer(page, join) {
  let done;
  const joined = new Promise((resolve) => (done = resolve));
  await page.route("**/join", async (route) => done(await route.fetch()), { times: 1 });
  await join();
  await joined;
}

/** A browser that has been invited to a match with these options. */
export async function invited(server, game, options, settings) {
  const { id, invitations } = await server.create(game, { options, seats: ["invite"] });
  const page = await visit(`${server.url}/#/join/${id}/${invitations[0].invitation}`, settings);
  await press(page, "Join the match");
  await sees(page, "How to play");
  return page;
}

/**
 * Gives the page a clock of the test's own, and returns a function that moves it on. That waits while
 * a request is open, which a jump would time out.
 */
export async function fakeClock(page) {
  const open = new Set();
  page.on("request", (sent) => sent.url().includes("/stream") || open.add(sent));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (sent) => open.delete(sent));
  await page.clock.install();
  return async (milliseconds) => {
    await expect.poll(() => open.size).toBe(0);
    await page.clock.fastForward(milliseconds);
  };
}
