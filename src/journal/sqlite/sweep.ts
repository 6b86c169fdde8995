import type { Batches } from "../batches.js";
import {
  BESIDE,
  deleteBeside,
  deleteFirstNotes,
  deleteFirstRows,
  insertEmptyRow,
  search,
  type SweepSteps,
} from "../sweeper.js";
import { available } from "./file.js";
import type { Statements } from "./statements.js";

/** SQLite works on the server's own thread, so a commit deletes at most `WIDTH` × `PURGE_ROWS` rows. */
const WIDTH = 8;
const PURGE_ROWS = 25;

const END = insertEmptyRow("$1", "$2");
const DELETE_HEADER = "DELETE FROM turnwise_rows WHERE match = $1 AND version = 0";
const DELETE_BESIDE = BESIDE.map((table) => deleteBeside(table, "$1"));
const DELETE_PAGE = [deleteFirstNotes("$1", PURGE_ROWS), deleteFirstRows("$1", PURGE_ROWS)];

/** The steps go through the journal's batches, so that those of a group share one sync to disk. */
export function sqliteSweepSteps(
  statement: Statements,
  writes: Batches<() => boolean>,
): SweepSteps {
  return {
    width: WIDTH,
    search: (table, after, before) =>
      available(() => statement(search(table, "$1", "$2")).all(after, before)),
    retire: (match, before) =>
      writes.add(() => {
        if (statement(END).run(match, before).changes === 0) return false;
        for (const sql of [DELETE_HEADER, ...DELETE_BESIDE]) statement(sql).run(match);
        return true;
      }),
    purge: (match) =>
      writes.add(() => {
        for (const sql of DELETE_BESIDE) statement(sql).run(match);
        return DELETE_PAGE.some((sql) => statement(sql).run(match).changes > 0);
      }),
  };
}
