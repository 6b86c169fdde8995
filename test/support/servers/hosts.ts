import { onTestFinished } from "vitest";
import { catalogueOf } from "../../../src/host/describe-games.js";
import { inProcessEngine } from "../../../src/host/engine/in-process.js";
import { startHost } from "../../../src/host/host.js";
import { memoryJournal } from "../../../src/journal/memory.js";
import { nodeScheduler } from "../../../src/server/scheduler.js";

export const ANYONE = { client: "anyone" };

/** A host of one game in this process. What it logs is in `logged`. */
export async function hosting(game, journal = memoryJournal(), more = {}) {
  const logged = [];
  const keep = (_, message) => logged.push(message);
  const host = startHost({
    catalogue: await catalogueOf([game]),
    journal,
    engine: inProcessEngine,
    scheduler: nodeScheduler,
    log: { info: keep, warn: keep, error: keep },
    ...more,
  });
  onTestFinished(() => host.stop());
  return { ...host, logged };
}

/** Starts a match in which everyone has joined. Gives its id, and a caller for each seat. */
export async function seatedAt(host, game, options, settings) {
  const { id, token, invitations } = (await host.create({ game, options, ...settings }, ANYONE))
    .answer;
  const joins = await Promise.all(invitations.map((each) => host.join(id, ANYONE, each)));
  const tokens = [token, ...joins.map(({ answer }) => JSON.parse(answer).token)];
  return { id, seats: tokens.map((each) => ({ ...ANYONE, token: each })) };
}
