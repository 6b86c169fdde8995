import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import type pg from "pg";
import { DAY_MS } from "../../base/units.js";
import { encryptions } from "./tls.js";
import type { UrlParameters } from "./url.js";

/** Long enough for a sleeping database to wake. psql would wait for ever, and so would each request. */
const CONNECT_SECONDS = 15;
/** The longest that a timer can run is about 24 days, which stands for no limit. */
const MOST_SECONDS = 2_000_000;
/** Where psql looks if no host is given, on Debian and elsewhere. */
const SOCKET_FOLDERS = ["/var/run/postgresql", "/tmp"];

/** One way to reach one host. */
export interface PostgresRoute {
  /** The host and the port. */
  readonly place: string;
  readonly config: pg.ClientConfig & { readonly connectionTimeoutMillis: number };
  readonly mustBindChannel: boolean;
  readonly mustBeWritable: boolean;
}

/** Lists the routes in the order that psql tries them. */
export function routesOf(parameters: UrlParameters): PostgresRoute[] {
  const hosts = hostsOf(parameters);
  const { channel_binding, sslnegotiation, target_session_attrs = "any" } = parameters;
  const common = commonConfig(parameters);
  return hosts.flatMap(({ name, address, port }) =>
    // psql never encrypts a Unix socket, whatever sslmode says.
    (address.startsWith("/") ? [false as const] : encryptions(parameters, name)).map((ssl) => ({
      place: `${address}:${port}`,
      config: {
        ...common,
        host: address,
        port,
        ssl,
        sslnegotiation: ssl && sslnegotiation === "direct" ? "direct" : "postgres",
        enableChannelBinding: ssl && channel_binding !== "disable",
      },
      mustBindChannel: channel_binding === "require",
      // A standby cannot store a move, so it is passed over wherever there is a choice.
      mustBeWritable: hosts.length > 1 || target_session_attrs !== "any",
    })),
  );
}

function commonConfig(parameters: UrlParameters): PostgresRoute["config"] {
  const seconds = Number(parameters.connect_timeout ?? CONNECT_SECONDS);
  // A timer that is set for too long fires at once, so none is set for more than a day.
  const milliseconds = (name: string, unit: number = 1): number | undefined =>
    Number(parameters[name]) > 0 ? Math.min(unit * Number(parameters[name]), DAY_MS) : undefined;
  return {
    user: parameters.user ?? process.env.USER ?? userInfo().username,
    password: parameters.password,
    database: parameters.dbname,
    options: parameters.options,
    application_name: parameters.application_name ?? parameters.fallback_application_name,
    // As in psql, 1 means 2, and 0 or less means no limit.
    connectionTimeoutMillis:
      1000 * (seconds > 0 ? Math.min(Math.max(seconds, 2), MOST_SECONDS) : MOST_SECONDS),
    keepAlive: parameters.keepalives !== "0",
    keepAliveInitialDelayMillis: milliseconds("keepalives_idle", 1000) ?? 0,
    // These four are pg's own.
    statement_timeout: milliseconds("statement_timeout"),
    query_timeout: milliseconds("query_timeout"),
    lock_timeout: milliseconds("lock_timeout"),
    idle_in_transaction_session_timeout: milliseconds("idle_in_transaction_session_timeout"),
  };
}

function hostsOf(parameters: UrlParameters): { name: string; address: string; port: number }[] {
  const [names, addresses] = [parameters.host?.split(","), parameters.hostaddr?.split(",")];
  const ports = (parameters.port ?? "").split(",").map((port) => Number(port || 5432));
  const { length } = names ?? addresses ?? [""];
  if (![1, length].includes(ports.length) || (addresses ?? { length }).length !== length)
    throw new Error(
      "It must have one port or a port for each host, and as many hostaddr as hosts.",
    );
  if (!ports.every((port) => Number.isInteger(port) && port > 0 && port < 65_536))
    throw new Error("Its port must be a number from 1 to 65535.");

  return Array.from({ length }).flatMap((_, index) => {
    const port = ports[index] ?? ports[0]!;
    const address = addresses?.[index] || names?.[index];
    if (address) return [{ name: names?.[index] || address, address, port }];
    const sockets = SOCKET_FOLDERS.filter((folder) => existsSync(`${folder}/.s.PGSQL.${port}`));
    return [...sockets.slice(0, 1), "localhost"].map((name) => ({ name, address: name, port }));
  });
}
