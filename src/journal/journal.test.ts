import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test, vi } from "vitest";
import { nextMoment, opened as open, sqliteFile } from "../../test/support/databases.js";
import { lacksPostgres, sql, throwawayPostgres } from "../../test/support/postgres.js";
import { range } from "../base/sequences.js";
import { Unavailable } from "./journal.js";
import { openJournal } from "./open.js";
import { openSqlite } from "./sqlite/file.js";

const postgres = throwawayPostgres();
const row = (version, body = "{}", match = "a") => ({ match, version, body });

describe.for([
  ["memory", () => ":memory:", false],
  ["SQLite", sqliteFile, false],
  ["PostgreSQL", () => postgres.database(), lacksPostgres],
])("the contract, in %s", ([, newDatabase, isSkipped]) => {
  describe.skipIf(isSkipped)("a journal", () => {
    test("gives back a range of one match's rows, in order and to the letter", async () => {
      const journal = await open(await newDatabase());
      const rows = [row(0, String.raw`{"b":"\u0000\ud800","a":[]}`), row(1, "[]"), row(2), row(3)];
      for (const each of [...rows, row(0, "{}", "b")])
        expect(await journal.append(each)).toBe(true);
      expect(await journal.read("a", 0, 9)).toEqual(rows);
      expect(await journal.read("a", 1, 3)).toEqual(rows.slice(1, 3));
      expect(await journal.read("c", 0, 9)).toEqual([]);
    });

    test("lets one of many racers have a version, and spares the writes beside them", async () => {
      const journal = await open(await newDatabase());
      const racers = range(20).map((racer) => journal.append(row(0, String(racer))));
      expect(await journal.append(row(0, "{}", "b"))).toBe(true);
      const won = await Promise.all(racers);
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await journal.read("a", 0, 9)).toEqual([row(0, String(won.indexOf(true)))]);
    });

    test("takes 10,000 rows at once", async () => {
      const journal = await open(await newDatabase());
      const landed = range(10_000).map((match) =>
        journal.append({ ...row(0, "{}", `m${match}`), awaitsBot: true }),
      );
      expect(new Set(await Promise.all(landed))).toEqual(new Set([true]));
      expect(await journal.awaitingBots()).toHaveLength(10_000);
    });

    test("finishes the writes that are under way before it closes", async () => {
      const journal = await open(await newDatabase());
      const landed = [];
      for (const match of range(15)) {
        landed.push(journal.append(row(0, "{}", `m${match}`)));
        await new Promise(setImmediate);
      }
      await journal.close();
      expect(await Promise.all(landed)).toEqual(range(15).map(() => true));
    });

    test("takes a row only after the one that it follows", async () => {
      const journal = await open(await newDatabase());
      await journal.append(row(0, "first"));
      const tries = [
        [2, "first"],
        [1, "other"],
        [1, "first"],
      ];
      const landed = [];
      for (const [version, follows] of tries)
        landed.push(await journal.append({ ...row(version), follows }));
      expect(landed).toEqual([false, false, true]);
      expect(await journal.read("a", 0, 9)).toEqual([row(0, "first"), row(1)]);
    });

    test("lets a seat be taken once, and counts rows and joins", async () => {
      const journal = await open(await newDatabase());
      for (const version of range(3)) await journal.append(row(version));
      const first = { match: "a", seat: 1, body: "1" };
      expect([await journal.join(first), await journal.join({ ...first, body: "2" })]).toEqual([
        true,
        false,
      ]);
      expect(await journal.joins("a")).toEqual([first]);
      expect(await journal.sizes(["a", "b"])).toEqual(
        new Map([
          ["a", 4],
          ["b", 0],
        ]),
      );
    });

    test("knows which matches await a bot, by the rows that landed", async () => {
      const journal = await open(await newDatabase());
      await journal.append({ ...row(0), awaitsBot: true });
      await journal.append({ ...row(1), awaitsBot: true });
      await journal.append({ ...row(1), awaitsBot: false });
      expect(await journal.awaitingBots()).toEqual(["a"]);
      await journal.append({ ...row(2), awaitsBot: false });
      await journal.append({ ...row(2), awaitsBot: true });
      expect(await journal.awaitingBots()).toEqual([]);
    });

    test("deletes, whole, the matches whose latest row or join is older than a time", async () => {
      const journal = await open(await newDatabase());
      const seat = (match) => ({ match, seat: 1, body: "{}" });
      for (const match of ["idle", "joined", "moved"])
        for (const version of range(60))
          await journal.append({ ...row(version, "{}", match), awaitsBot: true });
      await journal.join(seat("idle"));
      const before = await nextMoment();
      await journal.join(seat("joined"));
      await journal.append(row(60, "{}", "moved"));

      expect(await journal.deleteIdle(before - 60_000.5)).toEqual([]);
      expect(await journal.deleteIdle(before)).toEqual(["idle"]);
      expect(await journal.deleteIdle(before)).toEqual([]);
      expect(await journal.join(seat("idle"))).toBe(false);
      expect(await journal.append({ ...row(60, "{}", "idle"), follows: "{}" })).toBe(false);
      expect([await journal.read("idle", 0, 99), await journal.joins("idle")]).toEqual([[], []]);
      expect([...(await journal.sizes(["idle", "joined", "moved"])).values()]).toEqual([0, 61, 61]);
      expect((await journal.awaitingBots()).toSorted()).toEqual(["joined", "moved"]);
      expect(await journal.append(row(0, "{}", "idle"))).toBe(true);
    });

    test("lets a move that races a deletion either save its match or be refused", async () => {
      const journal = await open(await newDatabase());
      const matches = range(200).map((match) => `m${1000 + match}`);
      for (const version of range(3))
        await Promise.all(matches.map((match) => journal.append(row(version, "{}", match))));
      const swept = journal.deleteIdle(await nextMoment());
      const saved = [];
      for (const match of matches) {
        if (await journal.append({ ...row(3, "{}", match), follows: "{}" })) saved.push(match);
        expect(await journal.read(match, 0, 9)).toHaveLength(saved.includes(match) ? 4 : 0);
      }
      expect([...saved, ...(await swept)].toSorted()).toEqual(matches);
      expect(await journal.sizes(matches)).toEqual(
        new Map(matches.map((match) => [match, saved.includes(match) ? 4 : 0])),
      );
    });

    test("keeps a deadline, a listing and notes beside a match", async () => {
      const journal = await open(await newDatabase());
      const listing = {
        game: "g",
        body: '{"a":"\\u0000"}',
        open: 2,
        listedAt: 1.8e12,
        staleAt: 1.9e12,
      };
      await journal.append({ ...row(0), due: 5, listing, awaitsBot: true });
      const q = { games: ["g"], now: 1.8e12, limit: 5 };
      expect(await journal.listings(q)).toEqual([{ ...listing, match: "a" }]);
      expect((await journal.tick(2000, 3000)).heldFor).toBeGreaterThan(2000);
      expect((await journal.tick(2000, 3000)).now).toBe(0);
      await journal.join({ match: "a", seat: 0, body: "", isListed: true });
      await journal.relist("a", 2e12);
      expect(await journal.listings(q)).toEqual([
        { ...listing, match: "a", open: 1, staleAt: 2e12 },
      ]);
      await journal.join({ match: "a", seat: 1, body: "", isListed: true, due: 7e10 });
      expect(await journal.listings(q)).toEqual([]);
      await journal.reschedule({ match: "a", due: 7e10 }, 9);
      expect(await journal.deadlines(3)).toEqual([{ match: "a", due: 9 }]);
      await journal.append({ ...row(1), due: null, listing: null });
      expect(await journal.deadlines(3)).toEqual([]);
      expect(await journal.note({ match: "a", number: 0, body: "x" })).toBe(true);
      expect(await journal.notes("a", 0)).toEqual([{ match: "a", number: 0, body: "x" }]);
    });
    test("stops deleting when it closes", async () => {
      const journal = await open(await newDatabase());
      await Promise.all(range(5000).map((match) => journal.append(row(0, "{}", `m${match}`))));
      const swept = journal.deleteIdle(await nextMoment());
      await journal.close();
      expect((await swept).length).toBeLessThan(5000);
    });
  });
});

describe("SQLite", () => {
  test("is in WAL mode with synchronous=FULL and fullfsync, also when it is opened again", async () => {
    const file = sqliteFile();
    (await openSqlite(file)).close();
    const database = await openSqlite(file);
    expect(
      database
        .prepare("SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync")
        .get(),
    ).toEqual({ journal_mode: "wal", synchronous: 2, fullfsync: 1 });
    database.close();
  });

  test("appends that come at once share a commit", async () => {
    const file = sqliteFile();
    const journal = await open(file);
    const before = readFileSync(`${file}-wal`).length;
    await Promise.all(range(50).map((version) => journal.append(row(version))));
    // Each commit adds at least one page of 4 KiB to the log.
    expect(readFileSync(`${file}-wal`).length - before).toBeLessThan(3 * 4096);
  });

  test("a newer schema is refused, and the file is left as it was", async () => {
    const file = sqliteFile();
    const newer = await openSqlite(file);
    newer.exec("PRAGMA user_version = 4");
    newer.close();
    const bytes = readFileSync(file);
    await expect(openJournal(file)).rejects.toThrow("Its schema is version 4");
    expect(readFileSync(file)).toEqual(bytes);
  });

  test("a lock is waited for, and one that stays makes it unavailable", async () => {
    const file = sqliteFile();
    const journal = await open(file);
    const other = new DatabaseSync(file);
    other.exec("BEGIN IMMEDIATE");
    await expect(journal.append(row(0))).rejects.toThrow(Unavailable);
    const waiting = journal.append(row(0));
    setTimeout(() => other.close(), 20);
    expect(await waiting).toBe(true);
  });
});

describe.skipIf(lacksPostgres)("PostgreSQL", () => {
  test("is migrated once when many open it at once, and a newer schema is refused", async () => {
    const url = await postgres.database();
    await Promise.all(range(6).map(() => open(url)));
    expect(await sql(url, "SELECT * FROM turnwise_schema")).toEqual([
      { version: 1 },
      { version: 2 },
      { version: 3 },
    ]);
    await sql(url, "INSERT INTO turnwise_schema VALUES (4)");
    await expect(openJournal(url)).rejects.toThrow("Its schema is version 4");
  });

  test("tells of others' writes, also after its listening connection has dropped", async () => {
    const url = await postgres.database();
    const [writer, watcher] = [await open(url), await open(url)];
    const heard = new Set();
    watcher.watch((match) => heard.add(match));
    const hears = (match, version = 0) =>
      vi.waitFor(async () => {
        await writer.append(row(version++, "{}", match));
        expect(heard).toContain(match);
      }, 10_000);
    await hears("before");
    expect(
      await sql(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'",
      ),
    ).toHaveLength(1);
    await hears("after");
  });
});

test.each([
  [
    "postgres://me:hunter2@127.0.0.1:1/games?password=hunter2",
    "postgres://127.0.0.1:1/games: connect ECONNREFUSED",
  ],
  ["mysql://127.0.0.1/games", "a postgres:// URL"],
  ["README.md", "not a database"],
])("%s is refused by its cause, without its password", async (database, message) => {
  const error = await openJournal(database).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain("hunter2");
});

test("a mistyped URL is refused without its password", async () => {
  await expect(openJournal("postgres:/user:secret@host/games")).rejects.toThrow(
    "Cannot open the database postgres:/host/games: It must be a file's path, or a postgres:// URL.",
  );
});
