import assert from "node:assert/strict";
import { orThrow } from "../../../dist/base/result.js";
import { connect } from "../../../dist/client/index.js";
import { withJournal } from "../../load/database.js";
import { range } from "../../range.js";
import { limit } from "../../scale.js";
import { ourServer, secondsOf, underLoad, withSqlite } from "../../servers.js";

/** Times a call that must be refused. `prepare` gives it, from a match that waits for its second seat. */
const refused = (message, prepare) => () =>
  withSqlite((database) =>
    underLoad(ourServer(database, ["tic-tac-toe"]), async (address) => {
      const client = connect(address);
      const { id, token } = orThrow(await client.create("tic-tac-toe"));
      const call = await prepare({ client, match: client.match(id, token), id, database });
      return secondsOf(async () => assert.match((await call()).error.detail, message));
    }),
  );

// What is too large, its message, and the call.
const CALLS = [
  [
    "a clock of 30,000 years",
    /clock.seconds must be at most 7776000/,
    ({ client }) => client.create("tic-tac-toe", { clock: { seconds: 1e12 } }),
  ],
  [
    "an increment of 30,000 years",
    /clock.increment must be at most 86400/,
    ({ client }) => client.create("tic-tac-toe", { clock: { seconds: 1, increment: 1e12 } }),
  ],
  [
    "a name of 60,000 letters",
    /at most 40/,
    ({ match }) => match.join(undefined, "x".repeat(60_000)),
  ],
  [
    "9,000 open seats",
    /at most 100/,
    ({ client }) => client.create("tic-tac-toe", { seats: Array(9000).fill("open") }),
  ],
  ["a key of 10,000 letters", /at most 255/, ({ match }) => match.type("5", 0, "k".repeat(10_000))],
  [
    "a lobby's cursor of 10,000 digits",
    /the `next` of a page/,
    ({ client }) => client.lobby("9".repeat(10_000)),
  ],
  ["a log after version 999,999,999", /versions 0 to 0/, ({ match }) => match.log(999_999_999)],
];

async function afterInvitations({ match }) {
  for (const _ of range(100)) orThrow(await match.reinvite(1));
  return () => match.reinvite(1);
}

async function afterHints({ match, id, database }) {
  const body = JSON.stringify({ type: "hint", seat: 1, version: 0 });
  await withJournal(database, (journal) =>
    Promise.all(range(10_000).map((number) => journal.note({ match: id, number, body }))),
  );
  return () => match.hint();
}

export const cases = [
  ...CALLS.map(([excess, message, call]) =>
    limit(
      excess,
      refused(message, (given) => () => call(given)),
    ),
  ),
  limit("the 101st new invitation", refused(/100 new invitations/, afterInvitations)),
  limit("a hint after 10,000 others", refused(/10,000 hints/, afterHints)),
];
