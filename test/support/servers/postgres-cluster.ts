import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

// Debian keeps the server's programs off the PATH.
const BIN = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim() ?? "";

export const hasPostgres = existsSync(join(BIN, "initdb"));

export const PSQL = join(BIN, "psql");

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** PostgreSQL refuses to run as root. */
function asOwner(program, ...args) {
  const command = [
    ...(process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : []),
    join(BIN, program),
    ...args,
  ];
  execFileSync(command[0], command.slice(1), { cwd: tmpdir(), stdio: "ignore" });
}

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/**
 * A throwaway PostgreSQL on a free loopback port. It starts when first needed. `files` go into its
 * data folder, and `settings` at the end of its postgresql.conf.
 */
export function postgresCluster({ files = {}, settings = "" } = {}) {
  let root;
  let port;
  let databases = 0;
  const control = (...args) =>
    asOwner("pg_ctl", "-D", join(root, "data"), "-l", join(root, "log"), "-w", ...args);
  function configure() {
    const data = join(root, "data");
    appendFileSync(
      join(data, "postgresql.conf"),
      `port = ${port}\nunix_socket_directories = '${root}'\nlisten_addresses = '127.0.0.1'\n${settings}`,
    );
    const { uid, gid } = statSync(data);
    for (const [name, contents] of Object.entries(files)) {
      writeFileSync(join(data, name), contents, { mode: 0o600 });
      chownSync(join(data, name), uid, gid);
    }
  }
  const cluster = {
    socketFolder: () => root,
    start: () => control("start"),
    crash: () => control("-m", "immediate", "stop"),
    /** The URL of a new, empty database. */
    async database() {
      if (root === undefined) {
        root = mkdtempSync(join(tmpdir(), "turnwise-postgres-"));
        chmodSync(root, 0o777);
        port = await freePort();
        asOwner(
          "initdb",
          "-D",
          join(root, "data"),
          "-U",
          "test",
          "--auth=trust",
          "--no-sync",
          "--encoding=UTF8",
          "--locale=C",
        );
        configure();
        cluster.start();
      }
      const name = `test${++databases}`;
      await sql(`postgres://test@127.0.0.1:${port}/postgres`, `CREATE DATABASE ${name}`);
      return `postgres://test@127.0.0.1:${port}/${name}`;
    },
    remove() {
      if (root === undefined) return;
      if (existsSync(join(root, "data/postmaster.pid"))) cluster.crash();
      rmSync(root, { recursive: true, force: true });
    },
  };
  return cluster;
}
