import { afterAll } from "vitest";
import { hasPostgres, postgresCluster } from "./postgres-cluster.js";

export { sql } from "./postgres-cluster.js";

export const lacksPostgres = !hasPostgres && !process.env.TURNWISE_SKIP_NOTHING;
if (lacksPostgres) console.warn("Skipping the tests that need PostgreSQL: there is no initdb.");

/** A PostgreSQL for one test file. */
export function throwawayPostgres() {
  const cluster = postgresCluster();
  afterAll(() => cluster.remove());
  return cluster;
}
