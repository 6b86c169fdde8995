import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { node, ROOT } from "../../processes.js";
import { range } from "../../range.js";
import { growth } from "../../scale.js";
import { inScratch } from "../../servers.js";
import { importTypeScript } from "../../typescript.js";

const { DIALOGUE, packed } = await importTypeScript("test/support/marking/course.ts");
const PROGRAM = readFileSync(join(ROOT, "test/fixtures/dialogues/digits.py"), "utf8");
const ESSAY = "My game is on my other laptop.";

/** Writes files, and times a check of Mastermind. In `flags`, `@` stands for their folder. */
const checking = (filesOf, flags, verify) => (size) => () =>
  inScratch((folder) => {
    const files = { "game.py": PROGRAM, "game.yaml": readFileSync(DIALOGUE), ...filesOf(size) };
    for (const [name, contents] of Object.entries(files))
      writeFileSync(join(folder, name), contents);
    const args = `check mastermind --dialogue @/game.yaml --json --games 4 ${flags}`.split(" ");
    const { seconds, megabytes, stdout } = node(
      "dist/cli/bin.js",
      ...args.map((word) => word.replace("@", folder)),
    );
    verify(JSON.parse(stdout), size);
    return { value: seconds, megabytes };
  });

const EACH = "--each @/class.zip --transcripts @/transcripts";
const ONE = "-- python3 @/game.py";
const passes = ({ verdict }) => assert.equal(verdict, "pass");
const filesNamed = (names) => Object.fromEntries(names.map((name) => [name, ESSAY]));

// Nothing in these classes runs, so that the time is that of the download and the reports.
const classOf = (namesOf, outputs) =>
  checking(
    (size) => ({ "class.zip": packed(filesNamed(range(size).flatMap(namesOf))) }),
    `${EACH} --points all=1 --csv @/class.csv --html @/class.html ${outputs}`,
    ({ submissions }, size) => assert.equal(new Set(submissions.map(({ id }) => id)).size, size),
  );
const moodle = classOf(
  (id) => range(5).map((page) => `Ada ${id}_${id}_assignsubmission_file/essay${page}.txt`),
  "--moodle @/moodle.csv --feedback @/feedback.zip",
);
const clones = classOf(
  (id) => [`game-ada${id}/essay.txt`, ...range(10).map((file) => `game-ada${id}/.git/${file}`)],
  "--feedback @/feedback",
);

const archive = checking(
  (size) => {
    const work = { "game.py": PROGRAM, ...filesNamed(range(size).map((at) => `data/${at}.txt`)) };
    const upload = "Ada_1_assignsubmission_file/work.tar.gz";
    return { "class.zip": packed({ [upload]: packed(work, "tar") }) };
  },
  EACH,
  passes,
);

const dialogue = checking(
  (size) => {
    const questions = range(size).map((at) => `  'Question ${at}\\?': yes\n`);
    const text = readFileSync(DIALOGUE, "utf8");
    return { "game.yaml": text.replace("answers:\n", `$&${questions.join("")}`) };
  },
  ONE,
  passes,
);

const flood = checking(
  (size) => {
    const banner = `print("".join(f"{at}\\n" for at in range(${size})), end="")`;
    const source = `read = input\ndef input(prompt):\n    ${banner}\n    return read(prompt)\n`;
    return { "game.py": source + PROGRAM };
  },
  ONE,
  passes,
);

export const cases = [
  growth("mark a Moodle download of", 800, "students", moodle),
  growth("mark a zip of", 800, "clones", clones),
  growth("check an archive of", 1000, "files", archive),
  growth("check through a dialogue of", 1000, "questions", dialogue),
  growth("check a program whose every reply has", 30_000, "lines", flood),
];
