import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { node } from "../../processes.js";
import { range } from "../../range.js";
import { growth } from "../../scale.js";
import { inScratch } from "../../servers.js";

const wordAt = (index) =>
  `word${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;

// Each format, the name of its file, and its lines for some words.
const FORMATS = [
  [
    "CSV",
    "list.csv",
    (words) => ["id,word,hint", ...words.map((word, at) => `${at},${word},"a, b"`)],
  ],
  ["JSON", "list.json", (words) => [JSON.stringify(words.map((word) => ({ word })))]],
  ["Hunspell", "list.dic", (words) => [words.length, ...words.map((word) => `${word}/MS`)]],
  ["a numbered list", "list.txt", (words) => words.map((word, at) => `${at + 1}. ${word}`)],
];

const playFrom = (name, linesFor) => (size) => () =>
  inScratch((folder) => {
    const file = join(folder, name);
    writeFileSync(file, linesFor(range(size).map(wordAt)).join("\n"));
    const run = node("dist/cli/bin.js", "play", "hangman", "--words", file);
    assert.match(run.stdout, /(_ ){4}.*Good bye/s);
    // An entry that was misread would be warned of.
    assert.equal(run.stderr, "");
    return { value: run.seconds, megabytes: run.megabytes };
  });

export const cases = FORMATS.map(([format, name, linesFor]) =>
  growth(`play from ${format} with`, 300_000, "words", playFrom(name, linesFor)),
);
