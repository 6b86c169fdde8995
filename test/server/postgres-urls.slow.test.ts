import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { openJournal } from "../../src/journal/open.js";
import { run, turnwise } from "../support/cli.js";
import { lacks } from "../support/installed.js";
import { freePort, postgresCluster, PSQL } from "../support/servers/postgres-cluster.js";
import { lacksPostgres, sql } from "../support/servers/postgres.js";
import { startServer } from "../support/servers/server.js";
import { makeCertificates } from "./certificates.js";

const PASSWORD = "hunter2#?+:é";
/** Each user is let in by one rule. */
const ACCESS = `
  local all test trust
  host all test all trust
  hostssl all tls all trust
  hostnossl all plain all trust
  host all scram all scram-sha-256
  host all clear all password
  hostssl all holder all cert`;
const USERS = ["tls", "plain", "scram", "clear", "holder"].map(
  (user) => `CREATE ROLE ${user} SUPERUSER LOGIN PASSWORD '${PASSWORD}'`,
);

const [TLS, PLAIN, REFUSED] = ["encrypted", "plain text", "refused"];
const MODES = ["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const BY_CA = "sslmode=verify-full&sslrootcert={files}/ca.crt";

// In the URLs, {signed}, {self} and {bare} are the ports of servers with a certificate for localhost,
// a self-signed one for 127.0.0.1, and none. Nothing listens at {dead}.
const places = {};
const clusters = [];
const filled = (text) => text.replaceAll(/\{(\w+)\}/g, (_, name) => places[name]);

async function startClusters() {
  places.files = mkdtempSync(join(tmpdir(), "turnwise-certificates-"));
  const file = makeCertificates(places.files);
  const tls = (name) => ({
    files: {
      "server.crt": file(`${name}.crt`),
      "server.key": file(`${name}.key`),
      ca: file("ca.crt"),
    },
    settings: "ssl = on\nssl_ca_file = 'ca'\nssl_max_protocol_version = 'TLSv1.2'",
  });
  const bare = { settings: "listen_addresses = '127.0.0.1,::1'" };
  for (const [name, own] of Object.entries({ signed: tls("server"), self: tls("self"), bare })) {
    const cluster = postgresCluster({ ...own, files: { ...own.files, "pg_hba.conf": ACCESS } });
    clusters.push(cluster);
    const url = await cluster.database();
    for (const text of [...USERS, "CREATE DATABASE games", 'CREATE DATABASE "a b/c"'])
      await sql(url, text);
    places[name] = new URL(url).port;
    await sql(url, "CREATE DATABASE split");
    if (name === "self")
      await sql(url, "ALTER DATABASE split SET default_transaction_read_only = on");
  }
  places.dead = await freePort();
  places.socket = clusters[2].socketFolder();
  places.encodedSocket = encodeURIComponent(places.socket);
  places.password = encodeURIComponent(PASSWORD);
  mkdirSync(join(places.files, "home/.postgresql"), { recursive: true });
  const home = {
    ".postgresql/root.crt": file("other.crt"),
    ".pgpass": `*:*:*:scram:${PASSWORD.replace(":", "\\:")}\n`,
  };
  for (const [name, contents] of Object.entries(home))
    writeFileSync(join(places.files, "home", name), contents, { mode: 0o600 });
}

/** Sets the only PG variables, and a home with none of psql's files. */
function useVariables(variables) {
  for (const name of Object.keys(process.env))
    if (name.startsWith("PG")) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ HOME: "{files}", ...variables }))
    vi.stubEnv(name, filled(value));
}

const SESSION = `CASE WHEN (SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()) THEN '${TLS}' ELSE '${PLAIN}' END
  || '|' || concat_ws(' ', current_user, current_database(), current_setting('port'),
    coalesce(host(inet_client_addr()), 'socket'), current_setting('work_mem'))`;

async function byPsql(url) {
  const { stdout } = await run(PSQL, ["-XAtw", "-c", `SELECT ${SESSION}`, filled(url)]);
  const [outcome, session] = stdout.trim().split("|");
  return { outcome: outcome || REFUSED, session };
}

let matches = 0;
/** A trigger puts the description of the session that stores a row into that row. */
async function byTurnwise(url) {
  const journal = await openJournal(filled(url)).catch((error) => error);
  expect(String(journal.message)).not.toContain("hunter2");
  if (journal instanceof Error) return { outcome: REFUSED, message: journal.message };
  const match = `m${matches++}`;
  await journal.append({ match, version: 0, body: "{}" });
  const [{ body }] = await journal.read(match, 0, 1);
  await journal.close();
  const [outcome, session] = body.split("|");
  return { outcome, session };
}

async function addTriggers() {
  const names = ["games", "a%20b%2Fc", "split"];
  for (const port of [places.signed, places.self, places.bare]) {
    for (const name of port === places.self ? ["games"] : names) {
      const url = `postgres://test@127.0.0.1:${port}/${name}`;
      await (await openJournal(url)).close();
      await sql(
        { user: "test", host: "127.0.0.1", port, database: decodeURIComponent(name) },
        `CREATE FUNCTION describe() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.body = ${SESSION}; RETURN NEW; END $$;
         CREATE TRIGGER describe BEFORE INSERT ON turnwise_rows FOR EACH ROW EXECUTE FUNCTION describe()`,
      );
    }
  }
}

const at = (user, place, query = "") => `postgres://${user}@${place}/games?${query}`;
const signed = (query, user = "test") => at(user, "localhost:{signed}", query);
const self = (query, user = "test") => at(user, "127.0.0.1:{self}", query);
const bare = (query, user = "test") => at(user, "127.0.0.1:{bare}", query);

describe.skipIf(lacksPostgres || lacks("openssl"))("a PostgreSQL URL", () => {
  beforeAll(async () => {
    await startClusters();
    await addTriggers();
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => {
    for (const cluster of clusters) cluster.remove();
    rmSync(places.files, { recursive: true });
  });

  const servers = [
    "localhost:{signed}",
    "127.0.0.1:{signed}",
    "127.0.0.1:{self}",
    "127.0.0.1:{bare}",
  ];
  test.for(servers.flatMap((place) => ["test", "tls", "plain"].map((user) => [user, place])))(
    "for %s at %s does what psql does, in each sslmode and with each root",
    async ([user, place]) => {
      useVariables({});
      for (const root of ["", "ca", "self", "other"]) {
        for (const mode of root ? MODES.slice(1) : MODES) {
          const query = [mode && `sslmode=${mode}`, root && `sslrootcert={files}/${root}.crt`];
          const url = at(user, place, query.filter(Boolean).join("&"));
          const [ours, theirs] = await Promise.all([byTurnwise(url), byPsql(url)]);
          expect(ours.outcome, `${url}: ${ours.message}`).toBe(theirs.outcome);
        }
      }
    },
  );

  test.for([
    [self("sslmode=require"), TLS],
    [self("", "tls"), TLS],
    [self("ssl=true"), TLS],
    [bare("ssl=true"), REFUSED],
    [bare("requiressl=1"), REFUSED],
    [self("sslmode=verify-full&sslrootcert={files}/self.crt"), TLS],
    [self(""), PLAIN, { PGSSLMODE: "disable" }],
    [bare(""), REFUSED, { PGSSLMODE: "require" }],
    [bare(""), REFUSED, { PGREQUIRESSL: "1" }],
    [bare("sslmode=disable"), PLAIN, { PGSSLMODE: "require" }],
    [self("sslmode=require"), REFUSED, { PGSSLROOTCERT: "{files}/ca.crt" }],
    [self("sslmode=require"), REFUSED, { HOME: "{files}/home" }],
    [bare("", "scram"), PLAIN, { HOME: "{files}/home" }],
    [bare("", "scram"), PLAIN, { PGPASSWORD: PASSWORD }],
    [bare("", "scram"), REFUSED],
    [bare("", "scram:hunter2"), REFUSED],
    [bare("", `scram:${PASSWORD}`), PLAIN],
    [bare("", "scram:{password}"), PLAIN],
    [bare("password=hunter2%23%3F+:é", "scram"), PLAIN],
    [
      "postgres://",
      TLS,
      { PGHOST: "localhost", PGPORT: "{signed}", PGUSER: "tls", PGDATABASE: "games" },
    ],
    ["postgresql://?host=localhost&port={signed}&user=tls&dbname=games", TLS],
    ["postgres://test@127.0.0.1:{bare}/a%20b%2Fc", PLAIN],
    [bare("options=-c%20work_mem%3D7MB"), PLAIN],
    [bare(""), PLAIN, { PGOPTIONS: "-c work_mem=9MB" }],
    [bare("application_name=a&keepalives_idle=9&keepalives_count=2&gssencmode=disable"), PLAIN],
    [bare("connect_timeout=0&client_encoding=UTF8&sslcompression=0"), PLAIN],
    [bare("connect_timeout=soon"), REFUSED],
    [bare("gssencmode=require"), REFUSED],
    [bare("sslmode=required"), REFUSED],
    [bare("sslMode=require"), REFUSED],
    [bare("sslmode"), REFUSED],

    [at("test", "{encodedSocket}:{bare}", "sslmode=require"), PLAIN],
    ["postgres://test@/games?host={socket}&port={bare}", PLAIN],
    ["postgres://test@:{bare}/games", PLAIN, { PGHOST: "{socket}" }],
    [at("test", "%6cocalhost:{signed}", BY_CA), TLS],
    [at("test", "127.0.0.1:{dead},127.0.0.1:{bare},localhost:{signed}"), PLAIN],
    ["postgres://test@/games?host=127.0.0.1,localhost&port={dead},{signed}", TLS],
    ["postgres://test@/games?host=127.0.0.1&port={bare},{signed}", REFUSED],
    [signed(`hostaddr=127.0.0.1&${BY_CA}`), TLS],
    [at("test", "wrong.invalid:{signed}", `hostaddr=127.0.0.1&${BY_CA}`), REFUSED],
    [
      "postgres://test@127.0.0.1:{self},127.0.0.1:{bare}/split?target_session_attrs=read-write",
      PLAIN,
    ],
    ["postgres://test@127.0.0.1:{self}/split?target_session_attrs=read-write", REFUSED],
    [bare("target_session_attrs=primary"), PLAIN],
    [bare("target_session_attrs=standby"), REFUSED],

    [signed("sslcert={files}/client.crt&sslkey={files}/client.key", "holder"), TLS],
    [
      signed("sslcert={files}/client.crt&sslkey={files}/locked.key&sslpassword=sesame", "holder"),
      TLS,
    ],
    [
      signed("sslcert={files}/client.crt&sslkey={files}/locked.key&sslpassword=hunter2", "holder"),
      REFUSED,
    ],
    [
      signed("", "holder"),
      TLS,
      { PGSSLCERT: "{files}/client.crt", PGSSLKEY: "{files}/client.key" },
    ],
    [signed("", "holder"), REFUSED],
    [signed(`${BY_CA}&sslcrl={files}/clean.crl`), TLS],
    [signed(`${BY_CA}&sslcrl={files}/revoked.crl`), REFUSED],
    [signed("sslmode=require&ssl_min_protocol_version=TLSv1.2"), TLS],
    [signed("sslmode=require&ssl_min_protocol_version=TLSv1.3"), REFUSED],

    [self("sslmode=require&channel_binding=require", "scram:{password}"), TLS],
    [self("channel_binding=disable", "scram:{password}"), TLS],
    [self("sslmode=disable&channel_binding=require", "scram:{password}"), REFUSED],
    [bare("channel_binding=require", "scram:{password}"), REFUSED],
    [self("channel_binding=require", "clear:{password}"), REFUSED],
    [self("channel_binding=require"), REFUSED],
    [self(""), REFUSED, { PGCHANNELBINDING: "require" }],
  ])("%s is %s, as in psql, with %j", async ([url, outcome, variables = {}]) => {
    useVariables(variables);
    const [ours, theirs] = await Promise.all([byTurnwise(url), byPsql(url)]);
    expect(theirs.outcome).toBe(outcome);
    expect(ours).toEqual({ ...theirs, message: ours.message });
  });

  test("that verifies without a root of its own trusts the authorities that Node does", async () => {
    useVariables({ NODE_EXTRA_CA_CERTS: "{files}/ca.crt" });
    const server = await startServer(filled(signed("sslmode=verify-full")), ["jugs"]);
    expect((await server.call("/healthz")).status).toBe(200);
    const wrongName = at("test:hunter2", "127.0.0.1:{signed}", "sslmode=verify-ca");
    const { stderr } = await turnwise([
      "serve",
      "jugs",
      "--port",
      "0",
      "--database",
      filled(wrongName),
    ]);
    expect(stderr).toContain("not 127.0.0.1");
    expect(stderr).not.toContain("hunter2");
  });

  test("with an IPv6 host does what psql does", async () => {
    useVariables({});
    const url = at("test", "[::1]:{bare},127.0.0.1:{bare}");
    expect(await byTurnwise(url)).toEqual(await byPsql(url));
  });

  test.for([
    [self("sslmode=no-verify&sslrootcert={files}/ca.crt"), TLS],
    [self("ssl=no-verify"), TLS],
    [self("ssl=0"), PLAIN],
    [at("test", "127.0.0.1:{bare},localhost:{signed}", "sslmode=require"), TLS],
    [self("uselibpqcompat=true&sslmode=require"), TLS],
    [signed("ssl=1&sslrootcert={files}/ca.crt"), TLS],
    [bare("schema=public&pgbouncer=true&connection_limit=1&statement_timeout=9000"), PLAIN],
    [bare("options=-c+work_mem%3D7MB+-c+timezone=Etc/GMT+1"), PLAIN],
    [`${bare("sslmode=disable")}\r\n`, PLAIN],
    ["postgres://test@:{bare}/games", PLAIN],
    ["postgres://test@127.0.0.1:{self},127.0.0.1:{bare}/split", PLAIN],
  ])("%j, with which psql would do less, is %s", async ([url, outcome]) => {
    useVariables({});
    expect(await byTurnwise(url)).toMatchObject({ outcome });
  });

  test.for([
    [self("sslmode=verify-full"), "Name its authority with sslrootcert=FILE."],
    [self("sslrootcert=system"), "Name its authority with sslrootcert=FILE."],
    [signed("sslmode=verify-ca"), "Name its authority with sslrootcert=FILE."],
    [self("sslrootcert={files}/ca.crt"), "Name its authority with sslrootcert=FILE."],
    [
      at("test", "127.0.0.1:{signed}", BY_CA),
      "name is DNS:localhost, not 127.0.0.1. Write that name",
    ],
    [bare("sslmode=require"), "To allow plain text, write sslmode=prefer."],
    [self("sslmode=disable", "tls"), "write sslmode=require."],
    [
      self("sslmode=require&sslrootcert={files}/none.crt"),
      "sslrootcert must name a PEM file: ENOENT",
    ],
    [self("sslmode=require&sslrootcert={files}/index"), "holds no PEM text"],
    [self("sslmode=require&sslcrl={files}/clean.crl"), "Add sslmode=verify-full&sslrootcert=FILE."],
    [signed("", "holder"), "Name one with sslcert=FILE&sslkey=FILE."],
    [signed("sslcert={files}/client.crt&sslkey={files}/locked.key"), "with sslpassword."],
    [self("channel_binding=require"), "write channel_binding=prefer."],
    [bare("", "scram"), "or set PGPASSWORD."],
    [bare("", "scram:hunter2"), 'games: password authentication failed for user "scram".'],
    [bare("service=games"), "Write the service's settings in the URL."],
    [bare("require_auth=scram-sha-256"), "Write channel_binding=require"],
    [bare("sslcrldir=lists"), "write sslcrl=FILE."],
    [bare("requirepeer=postgres"), "Its requirepeer is not supported."],
    [bare("sslaccept=strict"), "There is no parameter sslaccept. TLS is set with sslmode"],
  ])("%s is refused with: %s", async ([url, advice]) => {
    useVariables({});
    expect((await byTurnwise(url)).message).toContain(advice);
  });
});
