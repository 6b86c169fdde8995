import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { packTar } from "modern-tar";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { messageOf } from "../../src/base/result.js";
import { place } from "../../src/check/class/downloads/place.js";
import { layoutOf } from "../../src/check/class/downloads/platforms.js";
import { pointsFor, pointsInFile, pointsInFlag } from "../../src/check/class/marks/points.js";
import { readSpec } from "../../src/check/dialogue/spec.js";
import {
  parseMasterAnswer,
  parseMasterRequest,
} from "../../src/check/protocol/subjects/messages.js";
import { answers, referenceSession } from "../../src/check/protocol/subjects/reference.js";
import { readTurn } from "../../src/check/reading/turns.js";
import { RefereedGame } from "../../src/check/referee/refereed-game.js";
import { listedAt } from "../../src/check/referee/rulebook.js";
import { rulingOn } from "../../src/check/referee/ruling.js";
import { nim } from "../../src/games/nim/game.js";
import { textEntry } from "../../src/programs/archives/entries.js";
import { Unsafe } from "../../src/programs/archives/unpack.js";
import { zipOf } from "../../src/programs/archives/zip.js";
import { compilePattern, endsWith, matchesOf } from "../../src/programs/dialogue/pattern.js";
import { replyOf } from "../../src/programs/dialogue/reading.js";
import { screenText } from "../../src/programs/pty/screen-text.js";
import { parseRunners } from "../../src/programs/runners/runners-file.js";
import { withScratch } from "../../src/programs/scratch.js";
import { effort } from "../support/effort.js";
import { COURSEWORK, dialogueOf, RIGHT } from "../support/marking/students.js";
import { damaged, expectClear, forAll, pieces } from "./fuzzing.js";

/** For parsers that take milliseconds: they get so many runs, where `forAll` has 200. */
const forSome = (runs, arbitrary, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { numRuns: effort(runs, 10 * runs) },
  );

const GAMES = { ...RIGHT, ...COURSEWORK };
const specFor = (program, text) => readSpec(GAMES[program], [{ name: "file", text }]);

describe.each(["keypad.py", "sticks.py", "tap.py", "marks.c", "pendu.pl", "tiles.py"])(
  "the dialogue of %s",
  (program) => {
    test("is read or names its line, however it is damaged", () =>
      forSome(3, damaged(parse(dialogueOf(program))), async (text) => {
        const { value, error } = await specFor(program, text);
        if (error) expectClear(error);
        expect(error ?? value.referee.moveWords[0]).toMatch(/^file(:\d+)?: |^[a-z]+$/);
      }));

    test("has whatever it captures judged, or says why that cannot be read", async () => {
      const { referee } = (await specFor(program, dialogueOf(program))).value;
      const text = fc
        .array(fc.constantFrom(..."0 1 3 -1 1e9 X o _ | A é You cat \ufdd2A 🟩".split(" "), " "), {
          maxLength: 9,
        })
        .map((all) => all.join(""));
      const find = fc.oneof(
        {
          arbitrary: fc.record({
            name: fc.constantFrom(...referee.terms.captured),
            text,
            isCapture: fc.constant(true),
          }),
          weight: 6,
        },
        fc.record({ name: fc.constantFrom("won", "lost", "drawn", "refused") }),
      );
      const replies = fc.array(fc.array(find, { maxLength: 3 }), { minLength: 1, maxLength: 4 });
      await forSome(10, replies, (all) => {
        const game = new RefereedGame(referee, {});
        for (const finds of all) {
          const [fit] = game.fits;
          const [move] = fit ? listedAt(referee, fit.deal, fit.moments.at(-1)) : [];
          const turn = readTurn(referee, game.turns, fit, { move, typed: "" }, replyOf(finds, {}));
          if (!turn.ok) expectClear(turn.error);
          if (!turn.ok || !game.hear(turn.value) || !game.goesOn || turn.value.ending) break;
        }
        const { faults } = rulingOn(game);
        expect(faults.length > 0).toBe(game.clashes.length > 0);
        for (const { message } of faults) {
          expectClear(message);
          expect(message).not.toMatch(/undefined|NaN/);
        }
      });
    });
  },
);

test("a pattern is refused, or finds only what the screen has", () => {
  const source = pieces(
    ..."( ) (?<a> (?P<b> (?i) <red> \\k<a> \\ [ ] ^ $ . + ? | {2} x".split(" "),
  );
  const output = pieces(..."x|\x1b[31m|\x1b[38;5;m|\x1b[|\x1b]|\b|\r|\n| |😀".split("|"));
  forAll(fc.tuple(source, output), ([written, printed]) => {
    const { value: pattern, error } = compilePattern(written);
    if (error) return expectClear(error);
    const text = screenText(printed);
    expect(text).not.toContain("\x1b");
    expect(endsWith(pattern, text)).toBeTypeOf("boolean");
    for (const match of matchesOf(pattern, text))
      for (const span of [match, ...match.captures])
        expect(text.startsWith(span.text, span.index)).toBe(true);
  });
});

describe("in protocol 2", () => {
  test.each([
    { type: "step", toMove: [1], views: [{ piles: [1] }], rejected: "NotYourTurn" },
    { type: "done", outcomes: ["won", "lost"], scores: [1, 0], views: [{}] },
  ])("an answer like %j is read or refused", (answer) => {
    forAll(damaged(answer), (line) => {
      const { value, error } = parseMasterAnswer(line, 2);
      if (error) return expectClear(error);
      expect(value.toMove ?? value.outcomes).toBeInstanceOf(Array);
    });
  });

  test("the game's own master answers each request, or says what is wrong with it", async () => {
    const [setup, viewers] = [nim.deal(nim.options.parse({})).value, [0, "spectator"]];
    const requests = [
      { type: "start", protocol: 2, game: "nim", seats: 2, setup, viewers },
      { type: "move", seat: 0, move: { pile: 1, take: 1 }, chance: [], viewers },
    ];
    const lines = requests.map((request) => JSON.stringify(request));
    expect(lines.map((line) => parseMasterRequest(line).ok)).toEqual([true, true]);
    const edits = requests.map((request, at) => damaged(request).map((one) => lines.with(at, one)));
    await forSome(100, fc.oneof(...edits), async (sent) => {
      for await (const line of answers("nim", referenceSession(nim), sent)) {
        const { type, message } = JSON.parse(line);
        if (type === "error") expectClear(message);
        expect(["step", "done", "error"]).toContain(type);
      }
    });
  });
});

test("points are positive numbers for rules that are checked, or are refused", () => {
  const syllabus = { on: ["basics", "secret"], off: ["capitals"], unseen: [] };
  const flag = pieces(..."basics secret capitals all = =1 =0 .5 1e3 - , __proto__".split(" "));
  const given = fc.oneof(
    flag.map((text) => ({ ok: true, value: pointsInFlag(text) })),
    damaged({ basics: 4, all: 0.5 }).map((text) => pointsInFile({ name: "file", text })),
  );
  return forSome(40, given, (read) => {
    const { value, error } = read.ok ? pointsFor(read.value, syllabus) : read;
    if (error) return expectClear(error);
    for (const [rule, points] of value.worth)
      expect([syllabus.on.includes(rule), points > 0 && points < Infinity]).toEqual([true, true]);
  });
});

test("a file of runners gives commands that can be started, or is refused", () => {
  const runners = [{ match: "*.c", contains: "", build: ["cc", "{files}"], run: "./{stem} -q" }];
  const files = [{ path: "./a.c", stem: "a", text: "" }];
  return forSome(20, damaged(runners), (text) => {
    const { value, error } = parseRunners({ name: "file", text });
    if (error) return expectClear(error);
    for (const { build = ["true"], run } of value.runners[0].commandsFor(files, "nim"))
      for (const words of [build, run]) expect(words.join("\n")).toMatch(/^[^\n\0][^\0]*$/);
  });
});

test("a download's names each get a label, and a file's own name stays a name", () => {
  const name = pieces(
    ..."ada _ _LATE _123 _456789 _assignsubmission_file _question_1 anon_x .py -1 /a".split(" "),
  );
  const metadata = damaged({ submission_1: { ":submitters": [{ ":name": "Ada", ":sid": "07" }] } });
  const download = fc.oneof(
    fc.array(name).map((names) => names.map((each) => textEntry(each, ""))),
    metadata.map((text) => [
      textEntry("submission_metadata.yml", text),
      textEntry("submission_1/a.py", ""),
    ]),
  );
  return forSome(30, download, async (entries) => {
    const layout = await layoutOf(entries, "class");
    for (const { path } of entries) {
      const { label = "none", ownName = "none" } = layout?.shareOf(path.split("/")[0]) ?? {};
      expect([label, ownName]).toEqual([expect.stringMatching(/./s), expect.stringMatching(/./s)]);
    }
  });
});

describe("an archive is unpacked within its folder, or is refused,", () => {
  const FORMATS = {
    "a.zip": (paths) => zipOf(paths.map((path) => textEntry(path, "print(1)"))),
    "a.tar": (paths) =>
      packTar(paths.map((name) => ({ header: { name, size: 8 }, body: "print(1)" }))),
    "a.tgz": async (paths) => gzipSync(await FORMATS["a.tar"](paths)),
  };
  const format = fc.constantFrom(...Object.keys(FORMATS));

  const expectContained = (name, bytes) =>
    withScratch(async (folder) => {
      const entries = () => [{ ...textEntry(name, ""), read: async () => bytes }];
      const placing = { included: [], words: [], trustsLinks: false, onDoubt: expectClear };
      await place({ entries }, join(folder, "work"), placing).catch((thrown) => {
        expect(thrown).toBeInstanceOf(Unsafe);
        expectClear(messageOf(thrown));
      });
      expect(readdirSync(folder).filter((each) => each !== "work")).toEqual([]);
    });

  test("whatever its paths", () => {
    const part = fc.constantFrom("a", "b.py", "/", "/", "\\", "..", ".", "C:", "\0", "x.zip", "é");
    const path = fc.array(part, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(""));
    return forSome(15, fc.tuple(format, fc.uniqueArray(path)), async ([name, paths]) => {
      // The writers refuse some paths themselves.
      const bytes = await FORMATS[name](paths).catch(() => new Uint8Array());
      await expectContained(name, bytes);
    });
  });

  test("whatever bytes of it are changed or cut off", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
    const cut = fc.oneof(fc.constant(Infinity), fc.nat(1500));
    return forSome(15, fc.tuple(format, changes, cut), async ([name, edits, length]) => {
      const bytes = await FORMATS[name](["game/a.py", "game/b.py"]);
      for (const [at, byte] of edits) bytes[at % Math.min(bytes.length, 1500)] = byte;
      await expectContained(name, bytes.subarray(0, length));
    });
  });
});
