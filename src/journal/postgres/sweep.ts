import { setTimeout } from "node:timers/promises";
import type { Query } from "../reads.js";
import {
  BESIDE,
  deleteBeside,
  deleteFirstNotes,
  deleteFirstRows,
  insertEmptyRow,
  search,
  type SweepSteps,
} from "../sweeper.js";

const PURGE_ROWS = 5000;
const WRITERS_POLL_MS = 5;

const ENDED = "match = (SELECT match FROM ended)";
const RETIRE = `WITH
  ended AS (${insertEmptyRow("$1::text", "$2::bigint")} RETURNING match),
  ${BESIDE.map((table) => `${table} AS (DELETE FROM turnwise_${table} WHERE ${ENDED})`).join()}
  DELETE FROM turnwise_rows WHERE ${ENDED} AND version = 0 RETURNING match`;
const PURGE = `WITH
  ${BESIDE.map((table) => `${table} AS (${deleteBeside(table, "$1")})`).join()},
  notes AS (${deleteFirstNotes("$1", PURGE_ROWS)} RETURNING 1),
  purged AS (${deleteFirstRows("$1", PURGE_ROWS)} RETURNING 1)
  SELECT FROM notes UNION ALL SELECT FROM purged LIMIT 1`;
// A write takes this lock before its snapshot, and holds it until it ends.
const WRITERS = `SELECT virtualtransaction AS writer FROM pg_locks
  WHERE mode = 'RowExclusiveLock'
    AND relation IN ('turnwise_rows'::regclass, 'turnwise_joins'::regclass, 'turnwise_notes'::regclass)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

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
