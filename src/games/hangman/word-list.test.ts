import { expect, test } from "vitest";
import { opened } from "../../base/word-list/read-words.js";
import { wordsIn } from "./word-list.js";

function read(text) {
  const warnings = [];
  const words = wordsIn(opened({ name: "list", text, warn: (message) => warnings.push(message) }));
  return { words: words.value, warnings };
}

test.each([
  ["one a line", "cat\nbär\nice cream\n"],
  ["CRLF", "cat\r\nbär\r\nice cream"],
  ["CR", "cat\rbär\rice cream\r"],
  ["commas", "cat, bär ,ice cream,,"],
  ["semicolons and tabs", "cat;bär\tice cream"],
  ["double quotes", '"cat", "bär";" ice cream "\n"",""'],
  ["single and curly quotes", "'cat', “bär”\n‘ice cream’"],
  ["blank lines and stray spaces", "\n  cat\u00a0\n\n\tbär \n \nice cream"],
  ["comments", '# animals, and more\ncat\n  # x\n"# quoted, by a spreadsheet"\nbär\nice cream'],
  ["a spreadsheet's separator line", "sep=;\ncat;bär;ice cream"],
  ["comments after words", "cat # a pet, mostly\nbär\t# wild\nice cream #"],
  ["capitals", "CAT\nBÄR\nIce Cream"],
  ["decomposed accents", "cat\nba\u0308r\nice cream"],
])("%s", (_, text) => {
  expect(read(text)).toEqual({ words: ["cat", "bär", "ice cream"], warnings: [] });
});

test("an apostrophe is no quote, and quotes keep a separator inside a word", () => {
  expect(read(`'tis,dogs',o'clock,"yes, sir"`).words).toEqual([
    "'tis",
    "dogs'",
    "o'clock",
    "yes, sir",
  ]);
});

test("entries that cannot be words are counted, with the first line", () => {
  expect(read(`cat\n\na_b,dog,42\n${"x".repeat(101)}\nbell\u0007`)).toEqual({
    words: ["cat", "dog"],
    warnings: [expect.stringMatching(/^list: 4 entries skipped, the first on line 3: .*"_"/)],
  });
});

test("what is left of another format is skipped, and not read as words", () => {
  expect(read('["cat","dog"]\n"cat" "dog"\nowl')).toMatchObject({
    words: ["owl"],
    warnings: [expect.stringContaining("3 entries skipped, the first on line 1")],
  });
});
