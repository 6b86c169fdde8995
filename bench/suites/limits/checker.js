import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { node } from "../../processes.js";
import { range } from "../../range.js";
import { limit, refusedCommand } from "../../scale.js";
import { inScratch } from "../../servers.js";
import { importTypeScript } from "../../typescript.js";

const { DIALOGUE, packed } = await importTypeScript("test/support/marking/course.ts");

const GIBIBYTE = 2 ** 30;
const CHECK = ["check", "mastermind", "--dialogue", DIALOGUE];

/** A run of a class whose one file has this name, and is filled by `fill`. */
const refusedClass = (name, message, fill) => () =>
  inScratch((folder) => {
    const file = join(folder, name);
    writeFileSync(file, "");
    fill(file);
    const args = [...CHECK, "--each", file, "--transcripts", join(folder, "transcripts")];
    const { seconds, megabytes, stdout, stderr } = node("dist/cli/bin.js", ...args);
    assert.match(stdout + stderr, message);
    return { value: seconds, megabytes };
  });

const refusedUpload = (name, message, contents) =>
  refusedClass("class.zip", message, (file) =>
    writeFileSync(file, packed({ [`Ada_1_assignsubmission_file/${name}`]: contents() })),
  );

const huge = (file) => truncateSync(file, 4 * GIBIBYTE);
const emptyFiles = (count) => Object.fromEntries(range(count).map((at) => [at, ""]));
/** Gzip files may be joined, so this takes no time to make. */
const zeros = (gibibytes) =>
  Buffer.concat(Array.from({ length: 64 * gibibytes }).fill(gzipSync(Buffer.alloc(2 ** 24))));
const nested = (depth) => (depth === 0 ? "" : packed({ "a.zip": nested(depth - 1) }));
const captures = (count) => (file) =>
  writeFileSync(file, `move: { Go: '{guess}' }\nwon: Yes\nread: '${"(?<black>.)".repeat(count)}'`);
const keys = (count) => (file) =>
  writeFileSync(
    file,
    range(count).reduce((text, key) => `${text}k${key}: 1\n`, ""),
  );

const FLOOD = ["python3", "-c", "while True: print('x' * 999)"];
const OWN = "check mastermind --dialogue FILE --rules";

export const cases = Object.entries({
  "an upload of 1 GiB": refusedUpload("a.txt", /more than 200 MiB/, () => ({ zeros: GIBIBYTE })),
  "an upload that unpacks to 4 GiB": refusedUpload("a.tgz", /more than 200 MiB/, () => zeros(4)),
  "a zip of 100,000 files": refusedUpload("a.zip", /20,000 files/, () => packed(emptyFiles(1e5))),
  "a tar of 100,000 files": refusedUpload("a.tgz", /20,000 files/, () =>
    packed(emptyFiles(1e5), "tar"),
  ),
  "archives 20 deep": refusedUpload("a.zip", /more than 4 deep/, () => nested(20)),
  "a class in a tar of 4 GiB": refusedClass("class.tar", /more than 1,024 MiB/, huge),
  "a class that unpacks to 4 GiB": refusedClass("class.tgz", /more than 1,024 MiB/, (file) =>
    writeFileSync(file, zeros(4)),
  ),
  "points of 4 GiB": refusedCommand([...CHECK, "--points", "FILE", "--", "true"], /1 MiB/, huge),
  "runners of 4 GiB": refusedCommand(
    [...CHECK, "--each", "FILE", "--runners", "FILE"],
    /1 MiB/,
    huge,
  ),
  "a pattern of 90,000 captures": refusedCommand(OWN, /at most 5,000 characters/, captures(9e4)),
  "a dialogue of 90,000 keys": refusedCommand(OWN, /has no key/, keys(9e4)),
  "a dialogue that nests 100,000 deep": refusedCommand(OWN, /too deep/, (file) =>
    writeFileSync(file, "[".repeat(1e5)),
  ),
  "endless output": refusedCommand([...CHECK, "--", ...FLOOD], /floods its output/),
}).map(([excess, run]) => limit(excess, run));
