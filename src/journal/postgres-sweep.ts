import { setTimeout } from "node:timers/promises";
import {
  deleteBeside,
  deleteFirstRows,
  insertEmptyRow,
  search,
  type SweepSteps,
} from "./sweeper.js";

const PURGE_ROWS = 5000;
const WRITERS_POLL_MS = 5;

const RETIRE = `WITH
  ended AS (${insertEmptyRow("$1::text", "$2::bigint")} RETURNING match),
  unjoined AS (DELETE FROM turnwise_joins WHERE match = (SELECT match FROM ended)),
  released AS (DELETE FROM turnwise_awaiting_bots WHERE match = (SELECT match FROM ended))
  DELETE FROM turnwise_rows WHERE match = (SELECT match FROM ended) AND version = 0 RETURNING match`;
const PURGE = `WITH
  unjoined AS (${deleteBeside("joins", "$1")}),
  released AS (${deleteBeside("awaiting_bots", "$1")}),
  purged AS (${deleteFirstRows("$1", PURGE_ROWS)} RETURNING 1)
  SELECT FROM purged LIMIT 1`;
// A write takes this lock before its snapshot, and holds it until it ends.
const WRITERS = `SELECT virtualtransaction AS writer FROM pg_locks
  WHERE mode = 'RowExclusiveLock' AND relation IN ('turnwise_rows'::regclass, 'turnwise_joins'::regclass)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

type Query = <Found extends object>(sql: string, ...values: unknown[]) => Promise<Found[]>;

export function postgresSweepSteps(query: Query): SweepSteps {
  const writers = async (): Promise<string[]> =>
    (await query<{ writer: string }>(WRITERS)).map(({ writer }) => writer);

  return {
    // Most of the pool's connections are left to the players.
    width: 3,
    search: (table, after, before) => query(search(table, "$1", "$2::bigint"), after, before),
    retire: async (match, before) => (await query(RETIRE, match, before)).length > 0,
    // A write that began earlier cannot see the deletion. Only the empty row keeps its move out.
    async outwaitWrites(isStopped) {
      const earlier = new Set(await writers());
      for (let left = [...earlier]; left.length > 0 && !isStopped();) {
        await setTimeout(WRITERS_POLL_MS);
        left = (await writers()).filter((writer) => earlier.has(writer));
      }
    },
    purge: async (match) => (await query(PURGE, match)).length > 0,
  };
}
