import pg from "pg";
import type { PostgresRoute } from "./routes.js";

const UNBOUND =
  "The server did not authenticate with channel binding, which needs TLS and a SCRAM password. " +
  "To do without it, write channel_binding=prefer.";

// Behind a pooler, the process that answers is not the one that the greeting named. A setting would
// then be left to that process's other clients, and most poolers refuse one that comes at the start.
const SET_UP = `SELECT current_setting('transaction_read_only') = 'off' AS "isWritable",
  CASE WHEN pg_backend_pid() = $1 THEN set_config('statement_timeout', $2, false) END IS NULL AS "isPooled"`;

/** A client that also makes the checks which psql makes and pg does not. */
export class RouteClient extends pg.Client {
  declare readonly processID: number | null;
  isPooled = false;
  readonly #route: PostgresRoute;

  constructor(route: PostgresRoute) {
    super(route.config);
    this.#route = route;
    // pg gives a bigint as a string, but every time and count here fits a number.
    this.setTypeParser(pg.types.builtins.INT8, Number);
    // A lost connection also fails the query that is under way, which is where it is reported.
    this.on("error", () => {});
    // pg leaves the socket open when it gives up on a login.
    this.connection.on("error", () => this.connection.stream.destroy());
    if (route.mustBindChannel) this.#requireChannelBinding();
  }

  /** Must be called once it is connected. */
  async setUp(statementMs: number): Promise<void> {
    const { rows } = await this.query<{ isWritable: boolean; isPooled: boolean }>(SET_UP, [
      this.processID,
      statementMs,
    ]);
    if (this.#route.mustBeWritable && !rows[0]!.isWritable)
      throw new Error("The server is read-only. Write the primary's address.");
    this.isPooled = rows[0]!.isPooled;
  }

  /** These listeners come before pg's own, so no password goes to a server that has not proved itself. */
  #requireChannelBinding(): void {
    const { connection } = this;
    const refuse = (): void => void connection.emit("error", new Error(UNBOUND));
    connection
      .on("authenticationCleartextPassword", refuse)
      .on("authenticationMD5Password", refuse)
      .on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
        if (!mechanisms.includes("SCRAM-SHA-256-PLUS")) refuse();
      })
      .on("readyForQuery", refuse)
      .on("authenticationSASLFinal", () => connection.off("readyForQuery", refuse));
  }
}
