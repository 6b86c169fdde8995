import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { jugs } from "../../../dist/games/jugs/index.js";
import { applyMove, formatRecord, startMatch } from "../../../dist/index.js";
import { ENDLESS, pourAt } from "../../load/jugs.js";
import { node } from "../../processes.js";
import { range } from "../../range.js";
import { growth } from "../../scale.js";
import { inScratch } from "../../servers.js";

/** Writes a file, and times a command on it. */
const onFile = (contents, command, verify) => () =>
  inScratch((folder) => {
    const file = join(folder, "input");
    writeFileSync(file, contents());
    const { seconds, megabytes, stdout } = node("dist/cli/bin.js", ...command, file);
    verify(stdout);
    return { value: seconds, megabytes };
  });

/** Every tenth has an accent, which takes the slower path. */
function wordFile(words) {
  const letters = (index) => index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  return range(words)
    .map((index) => `${index % 10 === 0 ? "é" : "e"}word${letters(index)}\n`)
    .join("");
}

function saveFile(moves) {
  let { value: match } = startMatch(jugs, ENDLESS);
  const entries = range(moves).map((version) => {
    match = applyMove(jugs, match, 0, pourAt(version)).value;
    return match.entry;
  });
  return formatRecord({ header: match.header, entries });
}

const playFrom = (words) =>
  onFile(
    () => wordFile(words),
    ["play", "hangman", "--words"],
    (shown) => assert.match(shown, /(_ ){5}.*Good bye/s),
  );
const resumeAfter = (moves) =>
  onFile(
    () => saveFile(moves),
    ["resume"],
    (shown) => assert.match(shown, /1\/1 +0\/1.*Pour/s),
  );
const reviewOf = (moves) =>
  onFile(
    () => saveFile(moves),
    ["review", "--json"],
    (json) => assert.equal(JSON.parse(json).moves.length, moves),
  );

export const cases = [
  growth("play from a file of", 1_000_000, "words", playFrom),
  growth("resume a match of", 100_000, "moves", resumeAfter),
  growth("review a match of", 100_000, "moves", reviewOf),
];
