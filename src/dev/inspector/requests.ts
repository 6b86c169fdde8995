import { ok } from "../../base/result.js";
import { type Answer, connect, type Snapshot } from "../../client/index.js";
import { request, fromServer } from "../../client/request.js";
import { savedSeat, saveSeat } from "../../web/saved/saved-seats.js";
import type { BotMove, Branch } from "../api.js";

const HERE = new URL(".", location.href);
const ONE_TRY = { patience: 0 };
const server = connect(HERE, ONE_TRY);

/** Calls one of the inspector's own routes. With a body it is a POST. */
export async function ask<Value>(path: string, body?: object): Answer<Value> {
  const text = await request({ url: `${HERE.href}dev/${path}`, body }, ONE_TRY);
  return text.ok ? ok(fromServer<Value>(text.value)) : text;
}

export function holds(id: string, seat: number): boolean {
  return savedSeat({ id, seat })?.token !== undefined;
}

/** Copies a match up to a version, and keeps all the seats of the copy. It gives a snapshot of the copy. */
export async function branch(from: string, version?: number): Answer<Snapshot> {
  const made = await ask<Branch>(`matches/${from}/branch`, { version });
  if (!made.ok) return made;
  const { id, tokens } = made.value;
  for (const token of tokens) {
    const seen = await server.match(id, token).snapshot();
    if (seen.ok) saveSeat(seen.value, { token });
  }
  return server.match(id).snapshot();
}

/** Has a bot choose the move of a seat that this browser holds, and makes it. */
export async function moveByBot(id: string, seat: number, bot: string): Answer<Snapshot> {
  const chosen = await ask<BotMove>(`matches/${id}/bot-move`, { seat, bot });
  if (!chosen.ok) return chosen;
  const { move, version } = chosen.value;
  return server.match(id, savedSeat({ id, seat })?.token).move(move, version);
}
