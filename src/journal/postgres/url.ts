import { unescape } from "node:querystring";

/** The parameters that count, by psql's names, each with the variable that stands in for it. */
const VARIABLES = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  channel_binding: "PGCHANNELBINDING",
  sslmode: "PGSSLMODE",
  requiressl: "PGREQUIRESSL",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslcrl: "PGSSLCRL",
  sslnegotiation: "PGSSLNEGOTIATION",
  ssl_min_protocol_version: "PGSSLMINPROTOCOLVERSION",
  ssl_max_protocol_version: "PGSSLMAXPROTOCOLVERSION",
  sslsni: "PGSSLSNI",
  sslcertmode: "PGSSLCERTMODE",
  gssencmode: "PGGSSENCMODE",
  sslcrldir: "PGSSLCRLDIR",
  requirepeer: "PGREQUIREPEER",
  require_auth: "PGREQUIREAUTH",
  service: "PGSERVICE",
};

/** The values that can work. */
const CHOICES = {
  sslmode: ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "no-verify"],
  channel_binding: ["disable", "prefer", "require"],
  target_session_attrs: ["any", "read-write", "primary", "prefer-standby"],
  sslnegotiation: ["postgres", "direct"],
  sslsni: ["1"],
  sslcertmode: ["allow"],
  gssencmode: ["disable", "prefer"],
};

const TIMES = {
  connect_timeout: "seconds",
  keepalives_idle: "seconds",
  statement_timeout: "milliseconds",
  query_timeout: "milliseconds",
  lock_timeout: "milliseconds",
  idle_in_transaction_session_timeout: "milliseconds",
};

/** What pg cannot do, with what to write instead. */
const UNSUPPORTED = {
  sslcrldir: "Put the lists in one file, and write sslcrl=FILE.",
  requirepeer: "Leave it out, and keep the socket in a folder that only the server can write to.",
  require_auth: "Write channel_binding=require, which allows only SCRAM.",
  service: "Write the service's settings in the URL.",
  passfile: "Name the file in PGPASSFILE.",
};

/** What the `ssl` of other drivers' URLs stands for. psql knows only the first. */
const SSL_MODES = new Map([
  ["true", "require"],
  ["1", "verify-full"],
  ["no-verify", "no-verify"],
  ["false", "disable"],
  ["0", "disable"],
]);

// Hosts hand out URLs with parameters for other drivers, so an unknown one is ignored, unless its
// name is about safety. `HARMLESS` has the known ones that would match.
const ABOUT_SAFETY = /ssl|tls|gss|auth|cert|crypt|secur|verif|requir|channel|binding|target/i;
const HARMLESS = ["ssl", "sslpassword", "sslcompression", "gsslib", "gssdelegation"];

// Neither `URL` nor pg's parser takes several hosts, or a password with # or ? in it, as psql does.
const PARTS = /^\w+:\/\/(?:((?:(?!\?\w+=)[^/])*)@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[(.*)\]|([^:]*))(?::(.*))?$/s;

/** None is empty. `host`, `hostaddr` and `port` may be lists, separated by commas. */
export type UrlParameters = Readonly<Partial<Record<string, string>>>;

/** Reads a URL and the PG variables as psql does. No error quotes a value, which may be a password. */
export function parsePostgresUrl(url: string, env: NodeJS.ProcessEnv): UrlParameters {
  const inUrl = withoutEmpty(partsOf(url));
  const inEnv = withoutEmpty(Object.entries(VARIABLES).map(([name, key]) => [name, env[key]]));
  for (const name of Object.keys(inUrl)) {
    if (ABOUT_SAFETY.test(name) && !(name in VARIABLES) && !HARMLESS.includes(name))
      throw new Error(
        `There is no parameter ${name}. TLS is set with sslmode, sslrootcert, sslcert and sslkey.`,
      );
  }
  if (inUrl.ssl !== undefined && !SSL_MODES.has(inUrl.ssl))
    throw new Error("Write sslmode=require or sslmode=verify-full instead of its ssl parameter.");

  const sslmode = modeIn(inUrl) ?? modeIn(inEnv) ?? defaultMode(inUrl);
  const parameters: UrlParameters = { ...inEnv, ...inUrl, sslmode };
  const variables: UrlParameters = VARIABLES;
  const source = (name: string): string =>
    name in inUrl ? name : `${name}, which ${variables[name]} sets,`;
  for (const [name, choices] of Object.entries(CHOICES)) {
    if (!choices.includes(parameters[name] ?? choices[0]!))
      throw new Error(`Its ${source(name)} must be left out, or be one of: ${choices.join(", ")}.`);
  }
  for (const [name, instead] of Object.entries(UNSUPPORTED)) {
    if (name in parameters) throw new Error(`Its ${source(name)} is not supported. ${instead}`);
  }
  for (const [name, unit] of Object.entries(TIMES)) {
    if (!/^\s*[-+]?\d+\s*$/.test(parameters[name] ?? "0"))
      throw new Error(`Its ${source(name)} must be a whole number of ${unit}.`);
  }
  return parameters;
}

type Pair = readonly [name: string, value: string | undefined];

function withoutEmpty(pairs: readonly Pair[]): UrlParameters {
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

function partsOf(url: string): Pair[] {
  const [, credentials, hosts = "", dbname = "", query = ""] = PARTS.exec(url)!;
  const places = hosts.split(",").map((place) => HOST_AND_PORT.exec(place)!);
  const ports = places.map(([, , , port]) => port ?? "").join();
  // A slash in a password ends the host early, and the rest would be shown as the database's name.
  if (!/^[\d,]*$/.test(ports) || (hosts.includes(":") && dbname.includes("@")))
    throw new Error(
      "It must be postgres://USER:PASSWORD@HOST:PORT/NAME, with an IPv6 host in brackets. " +
        "In a password or a name, write / as %2F, ? as %3F and @ as %40.",
    );
  if (/[&;\s]\w+=/.test(hosts + dbname) || /\?\w+=/.test(query))
    throw new Error("Its parameters must follow one ?, and be separated by &.");

  const [user, ...password] = credentials?.split(":") ?? [];
  const pairs: Pair[] = [
    ["user", user],
    ["password", password.join(":")],
    ["host", places.map(([, address, name]) => address ?? name).join()],
    ["port", ports],
    ["dbname", dbname],
    ...query.split("&").filter(Boolean).map(pairIn),
  ];
  return pairs.map(([name, value = ""]) => [unescape(name), unescape(value)]);
}

function pairIn(parameter: string): Pair {
  const [name = "", ...rest] = parameter.split("=");
  // A name alone, such as `?ssl`, asks for something, so it is checked like a wrong value.
  const value = rest.length > 0 ? rest.join("=") : name;
  // For psql a plus is a plus, but other drivers' URLs have it for the spaces in `options`.
  return [name, name === "options" ? value.replaceAll(/(?<=-c)\+|\+(?=-[c-])/g, " ") : value];
}

function modeIn({ sslmode, ssl = "", requiressl }: UrlParameters): string | undefined {
  return sslmode ?? SSL_MODES.get(ssl) ?? (requiressl === "1" ? "require" : undefined);
}

/** Unlike psql, a URL that names a certificate does not fall back on plain text unless it says so. */
function defaultMode({ sslrootcert, sslcert, sslcrl }: UrlParameters): string {
  return (sslrootcert ?? sslcert ?? sslcrl) ? "require" : "prefer";
}
