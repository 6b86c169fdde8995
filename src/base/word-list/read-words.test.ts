import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvRows } from "../../terminal/csv.js";
import { readWords } from "./read-words.js";

function read(text, name = "list") {
  const warnings = [];
  const file = { name, text, warn: (message) => warnings.push(message), parseCsv: csvRows };
  const { value: words, error } = readWords(file);
  return error === undefined ? { words, warnings } : { error };
}

const WORDS = ["apple", "x-ray", "ice cream"];
const warned = (words, part) => ({ words, warnings: [expect.stringContaining(part)] });

test.each([
  ["a Hunspell dictionary", "4\n1th/tc\napple/SM\nx-ray\nice cream/M\n"],
  [
    "one with comments and fields",
    "3\n\tA licence, or so\napple/12,7 po:noun\nx-ray\tst:ray\nice cream po:noun",
  ],
  ["a part of one", "apple/SM\nx-ray/M\nice cream"],
  ["counts after tabs", "apple\t120\nx-ray\t30\nice cream\t7"],
  ["counts before commas", "120,apple\n30,x-ray\n7,ice cream"],
  ["counts with decimal commas", "apple;1,5\nx-ray;0,25\nice cream;7"],
  ["counts under a header", "word count\napple 1,200\nx-ray 3e-5\nice cream 7%"],
  ["ranks and counts", "1\tapple\t120\n2\tx-ray\t30\n3\tice cream\t7"],
  ["bare numerals", "1 apple\n2 x-ray\n3 ice cream"],
  ["numerals", "1. apple\n2)x-ray\n(3) ice cream"],
  ["numerals before tabs", "1.\tapple\n2.\tx-ray\n3.\tice cream"],
  ["numerals on one line", "1. apple, 2. x-ray, 3. ice cream"],
  ["numerals and counts", "1. apple, 120\n2. x-ray, 30\n3. ice cream, 7"],
  ["numerals from the middle of a list", "7. apple\n8. x-ray\n11. ice cream"],
  ["letters", "a) apple\nb) x-ray\nc) ice cream"],
  ["Roman numerals", "I. apple\nII. x-ray\nIII. ice cream"],
  ["bullets", "- apple\n* [x] x-ray\n•ice cream"],
  ["bullets before tabs", "•\tapple\n•\tx-ray\n•\tice cream"],
  ["bullets and quotes", "- 'apple'\n- \"x-ray\"\n- ice cream"],
  ["CSV", "word,pos,frequency\napple,noun,120\nx-ray,verb,30\nice cream,noun,7"],
  ["TSV", "Rank\tPart of speech\tLemma\n1\tn\tapple\n2\t\tx-ray\n3\tn\tice cream"],
  ["semicolons", "sep=;\nHinweis;Wort\nrot, rund;apple\n;x-ray\n;;\nkalt;ice cream"],
  ["quotes", '"hint","word"\n"red, ""round""","apple"\n"two\nlines", "x-ray"\n5" tall,ice cream'],
  ["a header over numbers", "thing,price,count\napple,1.5,1\nx-ray,30,2\nice cream,2,3"],
  ["a semicolon in a heading", "word,hint (short; optional)\napple,a\nx-ray,b\nice cream,c"],
  [
    "JSON records with a term too",
    '[{"term":"fall","word":"apple"},{"id":"a","word":null},{"word":["x-ray","ice cream"]}]',
  ],
  ["a repeated header", "word,hint\napple,a\nword,hint\nx-ray,b\nice cream,c"],
  ["JSON on one line", '["apple","x-ray","ice cream"]'],
  ["JSON on many", '[\n  "\\u0061pple",\n  "x-ray",\n  null,\n  "ice cream"\n]\n'],
  ["JSON with a comma too many", '[\n"apple",\n"x-ray",\n"ice cream",\n]'],
  ["JSON from a web page", '```json\n// Things\n["apple","x-ray","ice cream"]\n```'],
  ["Python's list", "['apple', 'x-ray', 'ice cream']"],
  ["JSON records", '[{"pos":"n","word":"apple"},{"name":"x-ray","n":3},["ice cream",7]]'],
  ["a JSON object of lists", '{"about":"things","a":["apple"],"b":["x-ray","ice cream"]}'],
  ["a JSON object of counts", '{"apple":120,"x-ray":30,"ice cream":7}'],
])("%s gives the plain words", (_, text) => {
  expect(read(text)).toEqual({ words: WORDS, warnings: [] });
});

describe.each([
  ["after a space", (word, count) => `${word} ${count}`],
  ["as uniq writes them", (word, count) => `   ${count} ${word}`],
  ["after a colon", (word, count) => `${word}: ${count}`],
  ["in brackets", (word, count) => `${word} (${count})`],
  ["with ranks", (word, count) => `${count + 5} ${word} ${count}`],
])("counts %s", (_, line) => {
  const listOf = (words) => words.map((word, index) => line(word, 900 - index)).join("\n");

  test("are left out", () => {
    const words = Array.from({ length: 7 }, () => WORDS).flat();
    expect(read(listOf(words))).toEqual({ words, warnings: [] });
  });

  test("are left out of a few lines with a warning, since those may be phrases", () => {
    expect(read(listOf(WORDS))).toEqual(warned(WORDS, "taken for a count"));
  });
});

test.each([
  ["catch 22"],
  ["catch 22", "cat", "10 downing street", "dog"],
  ["AC/DC", "and/or", "km/h"],
  ["1. FC Köln", "E. coli", "J. Smith", "3.5 inch", "-ing"],
  ["word", "count", "level"],
  ["covid-19", "r2d2", "mp3"],
])("%s and its like stay words", (...words) => {
  expect(read(words.join("\n"))).toEqual({ words, warnings: [] });
});

test("quotes keep the numbers of phrases", () => {
  expect(read('"Apollo 13"\n"Area 51"')).toEqual({ words: ["Apollo 13", "Area 51"], warnings: [] });
});

test.each([
  "cat,dog\nowl,hen",
  "weight,length,height\nred,green,blue\ncat,dog,fish",
  "mother,father,sister\nword,number,letter\nred,green,blue",
  "class,grade,teacher,school\npencil,desk,book,ruler",
  "cat,dog\nfish,bird\ndate,note\nfig,pear",
  "cat,dog,fig\npear,plum,1984",
])("the rows of words %j are read row by row", (text) => {
  expect(read(text).words).toEqual(text.split(/[,\n]/));
});

test.each([
  ["English,German\ncat,Katze", ["English", "German", "cat", "Katze"], "may be a header"],
  ["category,thing,hint\na,cat,b\nc,dog,d", ["cat", "dog"], "only column 2 was read"],
  ["Week,Word 1,Word 2\n1,cat,dog\n2,owl,", ["cat", "dog", "owl"], "2 columns are headed"],
])("the .csv file %j is read with a warning", (text, words, part) => {
  expect(read(text, "a.csv")).toEqual(warned(words, part));
});

test("a row of words that could be headings stays words", () => {
  expect(read("secret,answer,cat\nowl,hen,pig", "a.csv")).toEqual(
    warned(["secret", "answer", "cat", "owl", "hen", "pig"], "may be a header"),
  );
});

test("in a .csv file, one heading makes a header", () => {
  expect(read("Word\ncat\ndog", "a.csv")).toEqual({ words: ["cat", "dog"], warnings: [] });
  expect(read("German,Word\nHund,dog", "a.csv")).toEqual({ words: ["dog"], warnings: [] });
});

test.each([
  ["word,play\ncat,dog", ["word", "play", "cat", "dog"], "line 1 may be a header"],
  ["cat,n/a\ndog,3\nowl,4", ["dog", "owl"], "line 1 has no number, so it was taken for a header"],
  ["cat,3\ndog,4\nTotal,7", ["cat", "dog"], "line 3: a word must not be the name of a row"],
  ["cat,noun,3\nrun,verb,4", ["cat", "run"], "only column 1 was read"],
  ["cat NN 30\nrun VB 4", ["cat NN", "run VB"], "If these are columns"],
  ["1 the 50 0.5\n2 of 40 0.4", ["the 50", "of 40"], "If these are columns"],
  ["word pos freq\ncat noun 3", ["cat noun"], "If these are columns"],
  ["cat 3, dog 4", ["cat 3", "dog 4"], "If they are counts"],
  ["cat\ncatch 22\narea 51", ["cat", "catch 22", "area 51"], "kept as part of a phrase"],
  ["a\nb\nc\n1. Mai\n2. Liga", ["a", "b", "c", "1. Mai", "2. Liga"], "begin with a numeral"],
  ["Week three\n1. cat\n2. dog", ["cat", "dog"], "line 1: a word must be an item of the list"],
  ["My list\n\nword,hint\ncat,pet", ["cat"], "line 1: a word must be in the table"],
  ['hint,word\n"a\nb",cat\nc,', ["cat"], "line 4: a word must be in column 2"],
  ['["cat","<b>"]', ["cat"], "at item 2: a word must not hold quotes"],
])("%j is read with a warning", (text, words, part) => {
  expect(read(text)).toEqual(warned(words, part));
});

test.each([
  ["en,de,count\ncat,Katze,3", 'which column has the words: "en", "de" or "count". Head that one'],
  [
    'word,hint\ncat,"pet\ndog,pet',
    "list is not valid CSV. Quote Not Closed, in the row that begins on line 2.",
  ],
  ['[{"en":"cat","de":"Katze"}]', 'what the word is in {"en":"cat","de":"Katze"}'],
  ['[{"word":"cat"},', "list is not valid JSON"],
  ["word,pos\n,noun\n,verb", "a word must be in column 1"],
  ["pos,count\nnoun,3", "not clear which column"],
  ["[]", "list has no words"],
])("%j is refused by its cause", (text, part) => {
  expect(read(text).error).toContain(part);
});

test("a file that brings no parser is refused if it needs one", () => {
  const byHand = (text) => readWords({ name: "list", text, warn() {} });
  expect(byHand("hint,word\npet,cat").value).toEqual(["cat"]);
  expect(byHand('hint,word\n"a,b,c",cat').error).toContain("openTextFile");
});

test("any text gives words or an error that names the file, and never throws", () => {
  const unit = fc.constantFrom(...'\n\n\n,,;\t|" /[]{}#-1'.split(""), "word", "hint", "cat", "1. ");
  const names = fc.constantFrom("a.txt", "a.csv", "a.dic", "a.json");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20, size: "max" }), names, (text, name) => {
      const { words, error } = read(text, name);
      expect(words?.every((word) => word !== "") ?? error.startsWith(name)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test("a table that is wider than any spreadsheet is refused", () => {
  expect(read(`word,count${",".repeat(20_000)}\ncat,1\ndog,2`).error).toContain("16,384 columns");
});
