import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { folder, ROOT } from "../../test/support/cli.js";
import { opened, sqliteFile } from "../../test/support/servers/databases.js";
import { mistakeIn } from "./database-name.js";
import { openJournal } from "./open.js";

const row = { match: "a", version: 0, body: "{}" };
const contentsOf = (path) =>
  Object.fromEntries(
    readdirSync(path).map((name) => [name, readFileSync(join(path, name), "hex")]),
  );

function execute(file, text) {
  const database = new DatabaseSync(file);
  database.exec(text);
  const { user_version } = database.prepare("PRAGMA user_version").get();
  database.close();
  return user_version;
}

/** A file as a killed process leaves it, with its latest commits only in the -wal file. */
function copyWhileOpen(file) {
  const copy = folder();
  for (const suffix of ["", "-wal", "-shm"])
    copyFileSync(file + suffix, join(copy, `x.db${suffix}`));
  return copy;
}

function inEmptyFolder(files) {
  const [before, path] = [process.cwd(), folder(files)];
  process.chdir(path);
  onTestFinished(() => process.chdir(before));
  return path;
}

describe("another application's SQLite file", () => {
  const notes = "CREATE TABLE notes (text)";
  test.for([
    ...[0, 1, 2, 7].flatMap((version) =>
      ["DELETE", "WAL"].map((mode) => [
        `PRAGMA journal_mode = ${mode}; PRAGMA user_version = ${version}; ${notes}`,
        'the table "notes"',
      ]),
    ),
    ["PRAGMA user_version = 1", "user_version 1"],
    ["PRAGMA application_id = 42", "application_id 42"],
  ])("is refused untouched: %s", async ([made, sign]) => {
    const path = folder();
    const file = join(path, "a #1 100%?.db");
    execute(file, made);
    const before = contentsOf(path);
    await expect(openJournal(file)).rejects.toThrow(
      new RegExp(`another application's database.*${sign}`),
    );
    expect(contentsOf(path)).toEqual(before);
  });

  test("is refused untouched when its tables are only in its -wal file", async () => {
    const file = sqliteFile();
    const theirs = new DatabaseSync(file);
    theirs.exec(`PRAGMA journal_mode = WAL; ${notes}`);
    const path = copyWhileOpen(file);
    await expect(openJournal(file)).rejects.toThrow('the table "notes"');
    theirs.close();
    const before = contentsOf(path);
    await expect(openJournal(join(path, "x.db"))).rejects.toThrow('the table "notes"');
    // The -shm file is only an index, which any reader rebuilds.
    expect(contentsOf(path)).toEqual({ ...before, "x.db-shm": expect.any(String) });
  });

  test.for([0, 1, 2, 7])(
    "that has our released tables opens, and keeps user_version %i",
    async (version) => {
      const file = sqliteFile();
      copyFileSync(join(ROOT, "test/fixtures/format-1/turnwise.db"), file);
      execute(file, `${notes}; PRAGMA user_version = ${version}`);
      await (await openJournal(file)).close();
      const journal = await opened(file);
      expect(await journal.deleteIdle(Date.now() + 1)).toHaveLength(3);
      expect(execute(file, "SELECT * FROM notes")).toBe(version);
      execute(file, "INSERT INTO turnwise_schema VALUES (4)");
      await expect(openJournal(file)).rejects.toThrow("Its schema is version 4");
    },
  );
});

test("a folder is named as one", async () => {
  await expect(openJournal(import.meta.dirname)).rejects.toThrow("It is a folder.");
});

test("an empty file opens, and so does ours while its tables are only in its -wal file", async () => {
  const file = join(folder({ "x.db": "" }), "x.db");
  await (await opened(file)).append(row);
  expect(await (await opened(join(copyWhileOpen(file), "x.db"))).read("a", 0, 1)).toEqual([row]);
});

const URL_FORM = "postgres://USER:PASSWORD@HOST:PORT/NAME";
const HERE = "127.0.0.1:1";

test.for([
  ["host=db user=me password=hunter2", URL_FORM],
  ["password = hunter2", URL_FORM],
  ["Host=db;Username=me;Password=hunter2", URL_FORM],
  ["Data Source=x.db", URL_FORM],
  ["DATABASE_URL=postgres://me:hunter2@db/games", URL_FORM],
  ["psql 'postgres://me:hunter2@db/games'", URL_FORM],
  ["me:hunter2@db", URL_FORM],
  ["u:hunter2@db", URL_FORM],
  ["postgres//me:hunter2@db", URL_FORM],
  ["localhost:5432", URL_FORM],
  ["mysql://me:hunter2@db/games", URL_FORM],
  ["sqlite:x.db", "write only its path"],
  ["sqlite:///x.db", "write only its path"],
  ["sqlite::memory:", "write only its path"],
  ["file:x.db?mode=memory", "write only its path"],
  ["jdbc:postgresql://db/games?password=hunter2", 'Leave out "jdbc:"'],
  ["POSTGRES://me:hunter2@db/games", 'exactly "postgres://"'],
  ["postgresql+psycopg2://me:hunter2@db/games", 'exactly "postgres://"'],
  ['"postgres://me:hunter2@db/games"', "quotes or spaces"],
  [" postgres://me:hunter2@db/games", "quotes or spaces"],
  [`postgres://me:hunter2@${HERE}/games `, "quotes or spaces"],
  ["'x.db'", "quotes or spaces"],
  [":memory", '":memory:"'],
  ["${DATABASE_URL}", "the variable's value"],
  ["", "It is empty"],
  ["postgres://me:hunter2", URL_FORM],
  [`postgres://me:hunter2/x@${HERE}/games`, "write / as %2F"],
  [`postgres://me:1/hunter2@${HERE}/games`, "write / as %2F"],
  [`postgres://${HERE}/games&password=hunter2`, "must follow one ?"],
  [`postgres://${HERE}/games?user=me?password=hunter2`, "must follow one ?"],
  [`postgres://${HERE}/games?password=a@hunter2`, "ECONNREFUSED"],
  [`postgres://me:hunter2?x@${HERE}/games`, "ECONNREFUSED"],
  [`postgres://me:a@hunter2@${HERE}/games`, "ECONNREFUSED"],
])("%j makes no file, shows no password, and gets the advice %s", async ([database, advice]) => {
  const path = inEmptyFolder();
  const { message } = await openJournal(database).catch((thrown) => thrown);
  expect(message).toContain(advice);
  expect(message).not.toContain("hunter2");
  expect(readdirSync(path)).toEqual([]);
});

test.for([
  String.raw`C:\games.db`,
  "c:/Users/me@work/games.db",
  "C:games.db",
  String.raw`\\?\C:\games.db`,
  "my games.db",
  "me@home.db",
  "data/year=2026/games.db",
  "./sqlite:x.db",
])("%s is a path", (path) => {
  expect(mistakeIn(path)).toBeUndefined();
});

test.skipIf(process.platform === "win32")(
  "a file that exists opens, whatever its name",
  async () => {
    const path = inEmptyFolder({ "file:x.db": "" });
    await (await opened("./sqlite:x.db")).append(row);
    expect(await (await opened("sqlite:x.db")).read("a", 0, 1)).toEqual([row]);
    await opened("file:x.db");
    expect(readdirSync(path)).not.toContain("x.db");
  },
);
