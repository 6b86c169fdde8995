import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { dice } from "../../test/support/dice.js";
import { played } from "../../test/support/matches.js";
import { applyUndo } from "../core/match/apply.js";
import { formatLine, formatRecord, parseRecord, restoreRecord } from "./record.js";

const live = played(dice, {}, ["roll", "roll", "roll"]);
const text = formatRecord(live);
const lines = text.trimEnd().split("\n");

function load(file, game = dice) {
  const parsed = parseRecord(file);
  return parsed.ok ? restoreRecord(game, parsed.value) : parsed;
}
const withLine = (line, content) => `${lines.with(line - 1, content.trimEnd()).join("\n")}\n`;

test("a record loads as it was played", () => {
  expect(load(text).value).toEqual({
    header: live.header,
    entries: live.entries,
    match: live.match,
  });
});

test("line ends, blank lines and stray spaces do not matter", () => {
  expect(load(`\n${lines.join(" \r\n\r\n")}`).value.match).toEqual(live.match);
  expect(load(lines.join("\r")).value.match).toEqual(live.match);
});

test("nor does the order of keys", () => {
  const reversed = lines.map((line) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).toReversed())),
  );
  expect(load(reversed.join("\n")).value.match).toEqual(live.match);
});

test("a line written by hand needs no sum", () => {
  expect(load(text.replaceAll(/,"sum":"\w+"/g, "")).value.match).toEqual(live.match);
});

test("a file is printable ASCII, whatever is in the match", () => {
  const header = { ...live.header, id: "bär \u009b \u2028 🎲" };
  const file = formatRecord({ header, entries: [] });
  expect(file).toMatch(/^[ -~]+\n$/);
  expect(load(file).value.header).toEqual(header);
});

test("a cut anywhere after the header leaves the whole moves before it", () => {
  for (let length = lines[0].length; length < text.length; length++) {
    const kept = text.slice(0, length).split("\n");
    const isWhole = kept.at(-1) === "" || lines.includes(kept.at(-1));
    const { entries, cutLine } = parseRecord(kept.join("\n")).value;
    expect(entries).toHaveLength(kept.filter((line) => lines.includes(line)).length - 1);
    expect(cutLine).toBe(isWhole ? undefined : kept.length);
  }
});

test("a change to any one character loads the same match or is refused", () => {
  fc.assert(
    fc.property(
      fc.nat(text.length - 2),
      fc.constantFrom(...'0127ax"{},'.split("")),
      (at, character) => {
        const loaded = load(text.slice(0, at) + character + text.slice(at + 1));
        const isLastLine = at > text.length - lines[3].length - 3;
        const possible = [live.entries, ...(isLastLine ? [live.entries.slice(0, 2)] : [])];
        expect(possible).toContainEqual(loaded.value?.entries ?? live.entries);
      },
    ),
    { numRuns: 2000 },
  );
});

describe("damage is refused by line", () => {
  test.each([
    ["an empty file", "", 1, "The file is empty."],
    ["another kind of file", "hello\n", 1, "not a Turnwise save file"],
    ["a newer format", text.replace('"format":1', '"format":3'), 1, "format version 3"],
    ["a line that is not JSON", withLine(2, "{oops"), 2, "not JSON"],
    ["nonsense on the last line", withLine(4, "oops"), 4, "not JSON"],
    ["a plausible change", withLine(3, lines[2].replace(/"pips":\d/, '"pips":9')), 3, "its sum"],
    ["a stray byte after the last entry", `${text.trimEnd()}x`, 4, "not JSON"],
    ["entries run together", `${lines[0]}\n${lines.slice(1).join("\0")}`, 2, "not JSON"],
    ["a sum by another name", withLine(2, lines[1].replace('"sum"', '"sun"')), 2, '"sun"'],
    ["a missing line", withLine(3, ""), 4, "Entry 2 is due, but this is 3."],
    [
      "a move out of turn",
      withLine(2, formatLine({ ...live.entries[0], seat: 1 })),
      2,
      "Seat 1 is not to move.",
    ],
    [
      "a misshapen event",
      withLine(2, formatLine({ ...live.entries[0], events: [{}] })),
      2,
      "event.pips is missing",
    ],
    [
      "a misshapen setup",
      formatRecord({ ...live, header: { ...live.header, setup: { target: "x" } } }),
      1,
      "setup.target",
    ],
    [
      "a move after the end",
      formatRecord({ ...live, header: { ...live.header, setup: { target: 1 } } }),
      3,
      "over",
    ],
  ])("%s", (_, file, line, message) => {
    expect(load(file).error).toEqual({ line, message: expect.stringContaining(message) });
  });

  test("rules that throw", () => {
    const evolve = () => {
      throw new Error("No such die.");
    };
    expect(load(text, { ...dice, evolve }).error).toEqual({
      line: 2,
      message: "The rules of dice fail on what is stored here: No such die.",
    });
  });
});

describe("another version of the game", () => {
  const second = {
    ...dice,
    version: 2,
    event: z.object({ score: z.int() }),
    evolve: (state, { score }) => dice.evolve(state, { pips: score }),
  };

  test("is upgraded by the game's own function", () => {
    const upgrade = (part, stored, version) =>
      part === "event" && version === 1 ? { score: stored.pips } : stored;
    const { header, match } = load(text, { ...second, upgrade }).value;
    expect(header.gameVersion).toBe(2);
    expect(match.state).toEqual(live.match.state);
  });

  test("or else refused by name", () => {
    expect(load(text, second).error.message).toBe(
      "The match is of dice version 1, and this is version 2, which has no upgrade function.",
    );
    expect(
      load(text, { ...dice, version: 0, upgrade: (_, stored) => stored }).error.message,
    ).toContain("which is older");
    expect(load(text, { ...dice, name: "other" }).error.message).toContain(
      'of "dice", not of "other"',
    );
  });
});

test("an undo is loaded as one", () => {
  const undone = applyUndo(dice, live.match, 0).value;
  expect(load(text + formatLine(undone.entry)).value.match).toEqual(undone);
});

test("only a later format asks for a newer Turnwise", () => {
  const refusal = (format) =>
    load(withLine(1, formatLine({ format, ...live.header }))).error.message;
  expect([3, 0, "2"].map((format) => refusal(format).includes("newer"))).toEqual([
    true,
    false,
    false,
  ]);
  expect(refusal(undefined)).toMatch(/^This is not a Turnwise save file/);
});

test("a last line is cut off only if it could be the start of an entry", () => {
  const cutOf = (last) => parseRecord(text + last).value?.cutLine;
  expect(['{"version":4', '{"version":4\n', '{"a":{}', '{"a":{}\n', "null"].map(cutOf)).toEqual([
    5,
    5,
    5,
    undefined,
    undefined,
  ]);
});
