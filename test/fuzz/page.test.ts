import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { quote } from "../../src/base/phrases.js";
import { writeSite } from "../../src/site/write-site.js";
import { dateInWords } from "../../src/web/daily/dates.js";
import { longestStreak, streakOn } from "../../src/web/daily/streaks.js";
import * as summary from "../../src/web/home/summary.js";
import { decodeOptions, encodeOptions } from "../../src/web/puzzle/encoding.js";
import { linkTo, routeOf } from "../../src/web/route.js";
import { withFieldLabels, withLabels } from "../../src/web/wording/refusals.js";
import { folder } from "../support/cli.js";
import { damaged, expectClear, forAll, pieces } from "./fuzzing.js";

describe("a puzzle's link", () => {
  test("gives back the options that it was made of", () => {
    forAll(fc.jsonValue({ stringUnit: "binary" }), (options) => {
      const { encoded } = routeOf(linkTo.play("jugs", encodeOptions(options)));
      expect(JSON.stringify(decodeOptions(encoded).value)).toBe(JSON.stringify(options));
    });
  });

  test("gives, if it is damaged, options that can be sent on, or none", () => {
    const good = { jugs: [{ capacity: 8 }], goal: { jug: 0, amount: 4 } };
    const encoded = damaged(good).map((json) => Buffer.from(json).toString("base64url"));
    forAll(fc.oneof(encoded, pieces("e30", "W10", "-", "_", "=", "%20", "/w")), (text) => {
      const options = decodeOptions(text);
      expect(options.ok ? JSON.stringify(options.value) : options.error).toMatch(/./);
    });
  });
});

test("any address is a screen, whose own link leads to the same screen", () => {
  const linkOf = (route) => {
    const { screen, game, place, id } = route;
    if (screen === "review") return linkTo.reviewAt(place, route.version);
    if (screen === "play") return linkTo.play(game, route.encoded);
    if (screen === "seat") return linkTo.seat(id, route.token);
    if (screen === "join")
      return route.invitation === undefined ? linkTo.take(id) : linkTo.join(id, route.invitation);
    return { home: linkTo.home, lost: "#/?" }[screen] ?? linkTo[screen](game ?? place);
  };
  const screen = fc.constantFrom(...Object.keys(linkTo), "__proto__", "");
  const part = fc.oneof(
    fc.constantFrom("jugs", "0", "007", "9".repeat(25), "9".repeat(400), "spectator"),
    pieces("a", "1", "..", "%2F", "?", "/"),
  );
  forAll(fc.tuple(screen, fc.array(part, { maxLength: 4 })), ([first, rest]) => {
    const route = routeOf(["#", first, ...rest].join("/"));
    expect(routeOf(linkOf(route))).toEqual(route);
    expect(route.place?.id ?? route.id ?? route.game ?? "none").toMatch(/^[\w-]+$/);
  });
});

describe("a refusal's new labels", () => {
  const NAMES = ["topFloor", "most"];
  const odd = pieces(
    ...NAMES,
    "options",
    ".",
    "[",
    "0]",
    " must ",
    " under ",
    '"',
    "\\",
    "“",
    "$&",
  );

  test("leave a sentence, whatever the path", () => {
    forAll(odd, (path) => expectClear(withLabels(`options${path} must be a number, not 1.`)));
  });

  test("leave what the player typed as it is", () => {
    forAll(odd, (typed) => {
      const quoted = quote(typed, Infinity);
      expect(withFieldLabels(`topFloor cannot be ${quoted}.`, NAMES)).toBe(
        `“Top floor” cannot be ${quoted}.`,
      );
    });
  });
});

describe("what is read back from the browser's storage", async () => {
  const stored = Object.create({ getItem: (key) => stored[key] ?? null });
  vi.stubGlobal("localStorage", stored).stubGlobal("history", {});
  const { listedSeats } = await import("../../src/web/saved/saved-seats.js");
  const { attemptsAt } = await import("../../src/web/daily/attempts.js");
  const textsLike = (good) => fc.oneof(damaged(good), damaged(good), fc.json(), fc.string());
  const DATE = "2027-01-31";

  test("is a seat that the home page can list, or none", () => {
    const good = {
      id: "abc",
      seat: 0,
      token: "t",
      game: "nim",
      version: 3,
      outcome: "won",
      at: 1,
      seats: [
        { joined: true, name: "Ada" },
        { joined: true, bot: "random" },
      ],
      toMove: [0],
      scores: [1, 2],
      daily: { date: DATE, hints: 0 },
    };
    stored["turnwise:good/0"] = JSON.stringify({ ...good, id: "good" });
    forAll(textsLike(good), (text) => {
      stored["turnwise:abc/0"] = text;
      const listed = listedSeats();
      expect(listed.map(({ id }) => id)).toContain("good");
      for (const saved of listed) {
        expect(new Headers({ token: saved.token ?? "" }).get("token")).toMatch(/^[\w-]*$/);
        const { badgeOf, describeOthers, describeScores } = summary;
        const row = [badgeOf(saved).label, describeOthers(saved), describeScores(saved)];
        expect(`${row.join()} ${dateInWords(saved.daily?.date ?? DATE)}`).toMatch(/^[A-Z]/);
        expect(row.join()).not.toMatch(/\[object|NaN|undefined/);
      }
    });
  });

  test("is a day's puzzle that can be counted, or none", () => {
    const good = { id: "a", game: "jugs", date: DATE, result: "won", moves: 5, undos: 0, hints: 0 };
    stored["turnwise-daily:jugs/2027-01-30"] = JSON.stringify({ ...good, date: "2027-01-30" });
    forAll(textsLike(good), (text) => {
      stored[`turnwise-daily:jugs/${DATE}`] = text;
      const attempts = attemptsAt("jugs");
      expect(longestStreak(attempts)).toBeOneOf([1, 2]);
      expect(streakOn(DATE, attempts)).toBe(attempts.length);
    });
  });
});

test("whatever the list of a site's files says, a build removes only listed files of its own folders", () => {
  const FILES = ["outside", "site/CNAME", "site/scripts/own.js", "site/scripts/old.js"];
  const root = folder();
  const site = join(root, "site");
  const line = pieces("..", "/", "\\", "*", "outside", "CNAME", "scripts", "own.js", "\0", root);
  const lines = fc.array(
    fc.oneof(
      line,
      fc.constantFrom("scripts/old.js", "../outside", "scripts/../CNAME", "scripts/*"),
    ),
    { maxLength: 5 },
  );
  forAll(fc.tuple(lines, fc.constantFrom("\n", "\r\n")), ([listed, end]) => {
    for (const file of FILES) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), "");
    }
    rmSync(join(site, "index.html"), { force: true });
    writeFileSync(join(site, "turnwise-files.txt"), listed.join(end));
    writeSite(new Map([["index.html", "new"]]), site);
    expect(FILES.filter((file) => !existsSync(join(root, file)))).toEqual(
      FILES.slice(2).filter((file) => listed.includes(file.slice("site/".length))),
    );
    expect(readFileSync(join(site, "turnwise-files.txt"), "utf8")).toBe("index.html\n");
  });
});
