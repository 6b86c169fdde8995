import { afterAll } from "vitest";
import { lacks } from "../installed.js";
import { hasPostgres, postgresCluster } from "./postgres-cluster.js";

export { sql } from "./postgres-cluster.js";

export const lacksPostgres = lacks("PostgreSQL's initdb", hasPostgres);

/** A PostgreSQL for one test file. */
export function throwawayPostgres() {
  // Tests kill PostgreSQL but never the machine, so nothing is lost without fsync.
  const cluster = postgresCluster({ settings: "fsync = off" });
  afterAll(() => cluster.remove());
  return cluster;
}

/** The tables as the first release makes them. */
export const SCHEMA_1 = `
  CREATE TABLE turnwise_schema (version integer PRIMARY KEY);
  CREATE TABLE turnwise_rows (
    match text COLLATE "C" NOT NULL, version integer NOT NULL, body text NOT NULL, PRIMARY KEY (match, version));
  CREATE TABLE turnwise_joins (
    match text COLLATE "C" NOT NULL, seat integer NOT NULL, body text NOT NULL, PRIMARY KEY (match, seat));
  CREATE TABLE turnwise_awaiting_bots (match text COLLATE "C" PRIMARY KEY);
  INSERT INTO turnwise_schema VALUES (1)`;
