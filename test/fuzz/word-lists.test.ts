import fc from "fast-check";
import { expect, test } from "vitest";
import { readWords } from "../../src/base/word-list/read-words.js";
import { csvRows } from "../../src/terminal/csv.js";
import { decodeAs, encodingNamed } from "../../src/terminal/encoding.js";
import { damaged, expectClear, forAll, pieces } from "./fuzzing.js";

const read = (name, text) => readWords({ name, text, warn: expectClear, parseCsv: csvRows });

const names = fc.constantFrom("list.txt", "list.csv", "list.tsv", "list.json", "list.dic");
const WORDS = ["apple", "pear", "plum", "café", "груша", "fig", "lime", "kiwi", "melon"];

/** Each format's name for its file, and its text for some words. */
const FORMATS = [
  ["list.csv", (words) => ["id,word,hint", ...words.map((word, at) => `${at},${word},"a, b"`)]],
  ["list.tsv", (words) => words.map((word, at) => `${word}\t${10 * at}`)],
  ["list.txt", (words) => words.map((word, at) => `${word} ${900 - at}`)],
  ["list.txt", (words) => words.map((word, at) => `${at + 1}. ${word}`)],
  ["list.txt", (words) => words.map((word) => `- ${word}`)],
  ["list.dic", (words) => [words.length, ...words.map((word) => `${word}/MS`)]],
  ["list.json", (words) => [JSON.stringify({ words: words.map((word) => ({ word, rank: 1 })) })]],
];

const written = fc
  .tuple(
    fc.constantFrom(...FORMATS),
    fc.shuffledSubarray(WORDS, { minLength: 3 }),
    fc.constantFrom("\n", "\r\n", "\r"),
  )
  .map(([[name, linesFor], words, ending]) => ({
    name,
    words,
    text: linesFor(words).join(ending),
  }));

function expectWordsOrReason(name, text) {
  const { value: words = [], error } = read(name, text);
  if (error !== undefined) expectClear(error);
  for (const word of words) expect(word).toMatch(/^(?!\s)[^"[\]{}]+(?<!\s)$/);
}

test("each format gives back the words that were written in it", () => {
  forAll(written, ({ name, text, words }) => expect(read(name, text).value).toEqual(words));
});

test("a list that is damaged or misnamed gives words or a reason", () => {
  const junk = pieces(
    ...'" , ; | \t \n / \\ # [ ] { } 1 1. a) word count total po:x'.split(" "),
    " ",
  );
  forAll(fc.tuple(written, names, fc.nat(), fc.nat(20), junk), ([{ text }, name, at, cut, put]) => {
    const from = at % text.length;
    expectWordsOrReason(name, text.slice(0, from) + put + text.slice(from + cut));
  });
});

test("any JSON gives words or a reason", () => {
  const nested = fc.constant(`[${'{"word":'.repeat(20_000)}"a"${"}".repeat(20_000)}]`);
  const json = fc.oneof(
    { arbitrary: damaged({ words: [{ word: "fig", rank: 1 }, ["lime", 2], "kiwi"] }), weight: 50 },
    nested,
  );
  forAll(fc.tuple(names, json), ([name, text]) => expectWordsOrReason(name, text));
});

test("any bytes are decoded, in any encoding whose name is taken", () => {
  const label = fc.oneof(
    fc.constantFrom(
      undefined,
      "UTF-16",
      "cp1251",
      "latin1",
      "sjis",
      "gb18030",
      "iso-2022-kr",
      "x-user-defined",
    ),
    pieces("utf", "-", "8", "16", "le"),
  );
  const mark = fc.constantFrom("", "efbbbf", "fffe", "feff");
  forAll(fc.tuple(mark, fc.uint8Array({ maxLength: 40 }), label), ([start, bytes, name]) => {
    const { value: given, error } = name === undefined ? {} : encodingNamed(name);
    if (error !== undefined) return expectClear(error);
    const { text, encoding } = decodeAs(Buffer.concat([Buffer.from(start, "hex"), bytes]), given);
    expect(encodingNamed(encoding).value).toBe(encoding);
    return expectWordsOrReason("list.txt", text);
  });
});
