import { sees, visit } from "../browser.js";

const NAMES = ["Ada", "Bob", "Cleo", "Dev"];

/** Starts a match and fills its invited seats through the API. Gives `{ id, token }` for each person. */
export async function seatPeople(server, game, terms) {
  const { id, token, invitations } = await server.create(game, { name: NAMES[0], ...terms });
  const people = [{ id, token }];
  for (const { seat, invitation } of invitations) {
    const body = { invitation, name: NAMES[seat] };
    people.push({ id, token: (await server.call(`/api/matches/${id}/join`, { body })).json.token });
  }
  return people;
}

/** A browser of that person's own, on their match. */
export async function sitDown(server, { id, token }, options) {
  const page = await visit(`${server.url}/#/seat/${id}/${token}`, options);
  await sees(page, /^(How to play|This match|Download the record)$/);
  return page;
}

export const post = (server, { id, token }, path, body = {}) =>
  server.call(`/api/matches/${id}${path}`, { body, token });

/** The lines of the log, the latest first. They come after the position, so poll for them. */
export const logOf = (page) => page.getByRole("log").locator("p").allTextContents();

/** A headless browser's tabs are all visible, so the page is told otherwise. */
export const setHidden = (page, isHidden) =>
  page.evaluate(`{
    Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }`);
