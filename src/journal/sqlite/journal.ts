import { batches } from "../batches.js";
import type { Journal, PlayTime } from "../journal.js";
import { type Query, reads } from "../reads.js";
import { sweeper } from "../sweeper.js";
import { DROP_DEADLINE, MOVE_DEADLINE, RELIST, tick } from "../writes.js";
import { available, inTransaction, openSqlite } from "./file.js";
import { statementsOf } from "./statements.js";
import { sqliteSweepSteps } from "./sweep.js";
import { addJoin, addNote, appendRow } from "./writes.js";

const TICK = tick("$3");

/** A journal in one SQLite file. */
export async function sqliteJournal(path: string): Promise<Journal> {
  const database = await openSqlite(path);
  const statement = statementsOf(database);
  const query: Query = (sql, ...values) => available(() => statement(sql).all(...values));

  // One failed write fails its whole batch, because a full disk rolls back the whole transaction.
  const writes = batches<() => boolean>((acts) =>
    available(() => inTransaction(database, () => acts.map((act) => act()))),
  );
  const sweeps = sweeper(sqliteSweepSteps(statement, writes));

  async function change(sql: string, ...values: (string | number)[]): Promise<void> {
    await writes.add(() => statement(sql).run(...values).changes > 0);
  }

  return {
    ...reads(query, "SELECT value FROM json_each($1)"),
    append: (row) => writes.add(() => appendRow(statement, row)),
    join: (join) => writes.add(() => addJoin(statement, join)),
    note: (note) => writes.add(() => addNote(statement, note)),
    reschedule: ({ match, due }, next) =>
      next === null ? change(DROP_DEADLINE, match, due) : change(MOVE_DEADLINE, match, due, next),
    // The wall clock is read under the lock, so that the ticks of two servers are in order.
    tick: (longestGap, grace) =>
      available(() =>
        inTransaction(
          database,
          (): PlayTime => statement(TICK).all(longestGap, grace, Date.now())[0],
        ),
      ),
    relist: (match, staleAt) => change(RELIST, match, staleAt),
    deleteIdle: sweeps.deleteIdle,
    async close() {
      await sweeps.stop();
      await writes.drain();
      if (database.isOpen) database.close();
    },
  };
}
