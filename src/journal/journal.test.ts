import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test, vi } from "vitest";
import { nextMoment, opened as open, sqliteFile } from "../../test/support/servers/databases.js";
import { lacksPostgres, sql, throwawayPostgres } from "../../test/support/servers/postgres.js";
import { range } from "../base/sequences.js";
import { DAILY_SECRET_ID, Unavailable } from "./journal.js";
import { openJournal } from "./open.js";
import { openSqlite } from "./sqlite/file.js";

const postgres = throwawayPostgres();
const row = (version, body = "{}", match = "a") => ({ match, version, body });
const note = (number, body = "{}", match = "a") => ({ match, number, body });

const ODD_JSON = String.raw`{"b":"\u0000\ud800","a":[]}`;
const HOUR = 3_600_000;
const NOW = Date.UTC(2030, 0);
const LOBBY = { games: ["go"], now: NOW, limit: 9 };
const listing = (more) => ({
  game: "go",
  body: "{}",
  open: 2,
  listedAt: NOW - 1,
  staleAt: NOW + 1,
  ...more,
});
const listed = async (journal) => (await journal.listings(LOBBY)).map(({ match }) => match);

describe.for([
  ["memory", () => ":memory:", false],
  ["SQLite", sqliteFile, false],
  ["PostgreSQL", () => postgres.database(), lacksPostgres],
])("the contract, in %s", ([, newDatabase, isSkipped]) => {
  describe.skipIf(isSkipped)("a journal", () => {
    test("gives back a range of one match's rows, in order and to the letter", async () => {
      const journal = await open(await newDatabase());
      const rows = [row(0, ODD_JSON), row(1, "[]"), row(2), row(3)];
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

    test("never deletes the secret of the puzzles of the day", async () => {
      const journal = await open(await newDatabase());
      for (const match of ["idle", DAILY_SECRET_ID]) await journal.append(row(0, "{}", match));
      expect(await journal.deleteIdle(await nextMoment())).toEqual(["idle"]);
      expect(await journal.read(DAILY_SECRET_ID, 0, 9)).toHaveLength(1);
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

    test("spares a match with a deadline or a late note, and deletes the rest with their notes and listings", async () => {
      const journal = await open(await newDatabase());
      for (const match of ["clocked", "idle", "noted"]) {
        await journal.append({ ...row(0, "{}", match), listing: listing() });
        await Promise.all(range(60).map((number) => journal.note(note(number, "{}", match))));
      }
      await journal.append({ ...row(1, "{}", "clocked"), due: 5 });
      const before = await nextMoment();
      await journal.note(note(60, "{}", "noted"));

      expect(await journal.deleteIdle(before)).toEqual(["idle"]);
      expect(await listed(journal)).toEqual(["noted", "clocked"]);
      expect(await journal.note(note(60, "{}", "idle"))).toBe(false);
      await journal.append(row(0, "{}", "idle"));
      expect(await journal.notes("idle", 0)).toEqual([]);
      await journal.reschedule({ match: "clocked", due: 5 }, null);
      expect(await journal.deleteIdle(before)).toEqual(["clocked"]);
    });

    test("stops deleting when it closes", async () => {
      const journal = await open(await newDatabase());
      await Promise.all(range(5000).map((match) => journal.append(row(0, "{}", `m${match}`))));
      const swept = journal.deleteIdle(await nextMoment());
      await journal.close();
      expect((await swept).length).toBeLessThan(5000);
    });

    test("takes each note once, only for a match that it has, and counts them", async () => {
      const journal = await open(await newDatabase());
      expect(await journal.note(note(0))).toBe(false);
      await journal.append(row(0));
      const notes = [note(0, ODD_JSON), note(1), note(2)];
      for (const each of notes) expect(await journal.note(each)).toBe(true);
      const won = await Promise.all(range(8).map((racer) => journal.note(note(3, String(racer)))));
      expect(won.filter(Boolean)).toHaveLength(1);
      notes.push(note(3, String(won.indexOf(true))));
      expect(await journal.notes("a", 0)).toEqual(notes);
      expect(await journal.notes("a", 2)).toEqual(notes.slice(2));
      expect(await journal.notes("b", 0)).toEqual([]);
      expect(await journal.sizes(["a"])).toEqual(new Map([["a", 5]]));
    });

    test("changes a deadline and a listing only by a row that lands and names them", async () => {
      const journal = await open(await newDatabase());
      const first = listing({ body: ODD_JSON });
      await journal.append({ ...row(0), due: 0, listing: first });
      for (const refused of [row(0), { ...row(1), follows: "other" }]) {
        await journal.append({ ...refused, due: null, listing: null });
        await journal.append({ ...refused, due: 9, listing: listing({ open: 9 }) });
      }
      await journal.append(row(1));
      expect(await journal.deadlines(9)).toEqual([{ match: "a", due: 0 }]);
      expect(await journal.listings(LOBBY)).toEqual([{ match: "a", ...first }]);
      expect(await journal.read("a", 0, 9)).toEqual([row(0), row(1)]);

      const second = listing({ open: 1, staleAt: NOW + 9 });
      await journal.append({ ...row(2), due: 2 ** 40, listing: { ...second, listedAt: 0 } });
      expect(await journal.deadlines(9)).toEqual([{ match: "a", due: 2 ** 40 }]);
      expect(await journal.listings(LOBBY)).toEqual([{ match: "a", ...second }]);
      await journal.append({ ...row(3), due: null, listing: null });
      expect([await journal.deadlines(9), await listed(journal)]).toEqual([[], []]);
    });

    test("lets the last word stand when rows of one match come at once", async () => {
      const journal = await open(await newDatabase());
      const on = (due) => ({ awaitsBot: true, due, listing: listing({ open: due }) });
      const off = { awaitsBot: false, due: null, listing: null };
      const changes = { a: [on(1), on(2), {}], b: [on(3), off], c: [off, on(4)] };
      await Promise.all([
        ...Object.entries(changes).flatMap(([match, each]) =>
          each.map((change, version) =>
            journal.append({ ...row(version, "{}", match), ...change }),
          ),
        ),
        journal.append({ ...row(1), ...off }),
      ]);
      expect((await journal.awaitingBots()).toSorted()).toEqual(["a", "c"]);
      expect(await journal.deadlines(9)).toEqual([
        { match: "a", due: 2 },
        { match: "c", due: 4 },
      ]);
      expect((await journal.listings(LOBBY)).map((each) => each.open)).toEqual([4, 2]);
    });

    test("changes a deadline and a listing only by a join that lands", async () => {
      const journal = await open(await newDatabase());
      const join = (seat, more) => journal.join({ match: "a", seat, body: "{}", ...more });
      await join(0, { due: 1 });
      await journal.append({ ...row(0), listing: listing({ open: 2 }) });
      await join(0);
      await join(1, { isListed: true });
      await join(1, { isListed: true, due: 2 });
      expect(await journal.listings(LOBBY)).toEqual([{ match: "a", ...listing({ open: 1 }) }]);
      expect(await journal.deadlines(9)).toEqual([]);

      await join(2, { isListed: true, due: 2 ** 40 });
      await join(3, { isListed: true });
      expect(await listed(journal)).toEqual([]);
      expect(await journal.deadlines(9)).toEqual([{ match: "a", due: 2 ** 40 }]);
      expect(await journal.joins("a")).toContainEqual({ match: "a", seat: 2, body: "{}" });
    });

    test("counts every one of the joins that come at once", async () => {
      const journal = await open(await newDatabase());
      for (const [match, seats] of [
        ["full", 8],
        ["open", 9],
      ]) {
        await journal.append({ ...row(0, "{}", match), listing: listing({ open: seats }) });
        await Promise.all(
          range(8).map((seat) => journal.join({ match, seat, body: "{}", isListed: true })),
        );
      }
      expect(await journal.listings(LOBBY)).toEqual([{ match: "open", ...listing({ open: 1 }) }]);
    });

    test("gives the earliest deadlines, and moves only one that is as it was read", async () => {
      const journal = await open(await newDatabase());
      for (const [match, due] of Object.entries({ d: 9, a: 100, c: 9, b: 20 }))
        await journal.append({ ...row(0, "{}", match), due });
      const earliest = async (limit) =>
        (await journal.deadlines(limit)).map(({ match, due }) => match + due);
      expect(await earliest(3)).toEqual(["c9", "d9", "b20"]);
      await journal.reschedule({ match: "a", due: 99 }, 1);
      await journal.reschedule({ match: "b", due: 21 }, null);
      await journal.reschedule({ match: "c", due: 9 }, 50);
      await journal.reschedule({ match: "d", due: 9 }, null);
      await journal.reschedule({ match: "d", due: 9 }, 2);
      expect(await earliest(9)).toEqual(["b20", "c50", "a100"]);
    });

    test("pages through the fresh listings of some games, the newest first", async () => {
      const journal = await open(await newDatabase());
      const all = range(900).map((index) => ({
        match: `${"aB_-"[index % 4]}${index}`,
        ...listing({
          game: ["chess", "go", "nim"][index % 3],
          listedAt: NOW - Math.floor(index / 10),
          staleAt: index > 100 && index < 700 ? NOW : NOW + 1,
        }),
      }));
      await Promise.all(
        all.map(({ match, ...rest }) => journal.append({ ...row(0, "{}", match), listing: rest })),
      );
      const query = { games: ["go", "nim"], now: NOW, limit: 25 };
      const pages = [await journal.listings(query)];
      while (pages.at(-1).length === query.limit)
        pages.push(await journal.listings({ ...query, after: pages.at(-1).at(-1) }));
      expect(pages.flat()).toEqual(
        all
          .filter(({ game, staleAt }) => game !== "chess" && staleAt > NOW)
          .toSorted((a, b) => b.listedAt - a.listedAt || (a.match < b.match ? 1 : -1)),
      );
      expect(await journal.listings({ ...query, games: [] })).toEqual([]);
    });

    test("revives a stale listing in its old place, but not one that is gone", async () => {
      const journal = await open(await newDatabase());
      await journal.append({ ...row(0), listing: listing({ staleAt: NOW }) });
      await journal.append(row(0, "{}", "b"));
      expect(await listed(journal)).toEqual([]);
      for (const match of ["a", "b"]) await journal.relist(match, NOW + 7);
      expect(await journal.listings(LOBBY)).toEqual([
        { match: "a", ...listing({ staleAt: NOW + 7 }) },
      ]);
    });

    test("counts the time between ticks once, and none of an outage", async () => {
      const journal = await open(await newDatabase());
      const began = Date.now();
      expect(await journal.tick(HOUR, HOUR)).toEqual({ now: 0, heldFor: 0 });
      await setTimeout(20);
      await Promise.all(range(8).map(() => journal.tick(HOUR, HOUR)));
      const { now, heldFor } = await journal.tick(HOUR, HOUR);
      expect(heldFor).toBe(0);
      expect(now).toBeGreaterThanOrEqual(18);
      expect(now).toBeLessThanOrEqual(Date.now() - began + 1);
      await setTimeout(20);
      expect(await journal.tick(10, HOUR)).toEqual({ now, heldFor: 0 });
    });

    test("holds play time after an outage that a deadline lay in, and then lets it go on", async () => {
      const journal = await open(await newDatabase());
      await journal.append({ ...row(0), due: 5 });
      const first = await journal.tick(10, HOUR);
      await setTimeout(20);
      const second = await journal.tick(10, HOUR);
      expect([first.now, second.now]).toEqual([0, 0]);
      expect(first.heldFor).toBeLessThanOrEqual(HOUR);
      expect(second.heldFor).toBeLessThan(HOUR - 10);
      expect(second.heldFor).toBeGreaterThan(HOUR / 2);

      // To a shorter grace, the hold looks like a wall clock that has been set back by an hour.
      expect((await journal.tick(HOUR, 5)).now).toBe(0);
      await setTimeout(20);
      const { now, heldFor } = await journal.tick(HOUR, 5);
      expect([now > 0, heldFor]).toEqual([true, 0]);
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
    await setTimeout(20);
    other.close();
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
    heard.clear();
    await writer.note(note(0, "{}", "before"));
    await vi.waitFor(() => expect(heard).toContain("before"), 10_000);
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
