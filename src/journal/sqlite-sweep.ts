import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import type { Batches } from "./batches.js";
import { available } from "./sqlite-file.js";
import {
  deleteBeside,
  deleteFirstRows,
  insertEmptyRow,
  search,
  type SweepSteps,
} from "./sweeper.js";

/** SQLite works on the server's own thread, so a commit deletes at most `WIDTH` × `PURGE_ROWS` rows. */
const WIDTH = 8;
const PURGE_ROWS = 25;

/** The steps go through the journal's batches, so that those of a group share one sync to disk. */
export function sqliteSweepSteps(
  database: DatabaseSyncInstance,
  writes: Batches<() => boolean>,
): SweepSteps {
  const searches = {
    rows: database.prepare(search("rows", "?1", "?2")),
    joins: database.prepare(search("joins", "?1", "?2")),
  };
  const end = database.prepare(insertEmptyRow("?1", "?2"));
  const deleteHeader = database.prepare(
    "DELETE FROM turnwise_rows WHERE match = ? AND version = 0",
  );
  const unjoin = database.prepare(deleteBeside("joins", "?1"));
  const release = database.prepare(deleteBeside("awaiting_bots", "?1"));
  const deleteRows = database.prepare(deleteFirstRows("?1", PURGE_ROWS));

  return {
    width: WIDTH,
    search: (table, after, before) => available(() => searches[table].all(after, before)),
    retire: (match, before) =>
      writes.add(() => {
        if (end.run(match, before).changes === 0) return false;
        for (const statement of [deleteHeader, unjoin, release]) statement.run(match);
        return true;
      }),
    purge: (match) =>
      writes.add(() => {
        for (const statement of [unjoin, release]) statement.run(match);
        return deleteRows.run(match).changes > 0;
      }),
  };
}
