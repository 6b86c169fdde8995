import { jugs } from "../../dist/games/jugs/index.js";
import { catalogueOf } from "../../dist/host/describe-games.js";
import { startHost } from "../../dist/host/host.js";
import { openJournal } from "../../dist/journal/open.js";
import { nodeScheduler } from "../../dist/server/scheduler.js";
import { range } from "../range.js";
import { ENDLESS } from "./jugs.js";

const AT_ONCE = 500;

/** Starts jug matches straight in a database, far quicker than over HTTP. `termsAt` gives each one's settings. */
export async function createMatches(database, matches, termsAt) {
  const journal = await openJournal(database);
  const catalogue = await catalogueOf([jugs]);
  const host = startHost({ catalogue, journal, log: console, scheduler: nodeScheduler });
  // Stopped, it still starts matches, but leaves their deadlines to the server that is measured.
  host.stop();
  const create = (index) =>
    host.create({ game: "jugs", options: ENDLESS, ...termsAt(index) }, { client: "" });
  for (let made = 0; made < matches; made += AT_ONCE)
    await Promise.all(
      range(Math.min(AT_ONCE, matches - made)).map((index) => create(made + index)),
    );
  await journal.close();
}

/** Gives the result of `use` on a database's journal, beside whatever server has it open. */
export async function withJournal(database, use) {
  const journal = await openJournal(database);
  return use(journal).finally(() => journal.close());
}
