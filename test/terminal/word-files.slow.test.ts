import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { loadWords } from "../../src/games/hangman/node.js";
import { BIN, folder, run, turnwise } from "../support/cli.js";

/** The warnings of a guessed encoding are tested on the command line, and kept quiet here. */
function wordsAt(path) {
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  try {
    return loadWords(path).value;
  } finally {
    written.mockRestore();
  }
}

const TEXT = "Œuvre\r\nŠkoda\r\nit’s\r\ncafé";
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", utf16()],
  ["UTF-16 BE", utf16().swap16()],
  ["Windows-1252", Buffer.from("\u008cuvre\r\n\u008akoda\r\nit\u0092s\r\ncaf\u00e9", "latin1")],
])("%s gives the same words", (_, bytes) => {
  expect(wordsAt(join(folder({ words: bytes }), "words"))).toEqual([
    "œuvre",
    "škoda",
    "it’s",
    "café",
  ]);
});

test("skipped entries get one warning, with the count and the first line", async () => {
  const cwd = folder({ words: "cat\n1\n2\na_b\n" });
  expect(await turnwise("play hangman --words words", { cwd })).toMatchObject({
    status: 0,
    stderr: "warning: words: 3 entries skipped, the first on line 2: a word must have a letter.\n",
  });
});

test.each([
  ["missing", "Cannot read missing: there is no such file or folder."],
  [".", "Cannot read .: it is a folder."],
  ["binary", "binary is a binary file"],
  ["noise", "noise is a binary file"],
  ["huge", "Cannot read huge: it is larger than 64 MiB."],
  ["/dev/zero", "it is larger than 64 MiB."],
  ["comments", "comments has no words. Put one on each line."],
  ["numbers", "numbers has no words. 2 entries skipped"],
])("the file %s is refused by its cause", async (name, message) => {
  const cwd = folder({
    binary: Buffer.from([0x50, 0x4b, 3, 4, 0, 0]),
    noise: Buffer.from(Array.from({ length: 255 }, (_, index) => index + 1)),
    huge: "",
    comments: "# none\n",
    numbers: "1,2",
  });
  truncateSync(join(cwd, "huge"), 64 * 2 ** 20 + 1);
  expect(await turnwise(`play hangman --words ${name}`, { cwd })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

const latin1 = (text) => Buffer.from(text, "latin1");
/** кошка and собака. */
const RUSSIAN = Buffer.from("eaeef8eae00d0af1eee1e0eae00d0a", "hex");
/** łąka in Windows-1250, which only a person can tell from Windows-1252. */
const POLISH = Buffer.from("b3b96b61", "hex");

test.each([
  "é",
  "à",
  "café",
  "Bär",
  "ÜBUNG",
  "niño",
  "año\nñu",
  "été\nmaïs\noù",
  "BMW\nGröße",
  "çà",
  "créé",
  "è\nsì\npiù",
  "à\né\nè",
  "BISOÑÉ",
])("a file as short as %j is read rightly in each encoding", (text) => {
  const marked = `\ufeff${text}`;
  const files = {
    plain: text,
    marked,
    little: Buffer.from(marked, "utf16le"),
    big: Buffer.from(marked, "utf16le").swap16(),
    western: latin1(text),
  };
  const cwd = folder(files);
  for (const name of Object.keys(files))
    expect(wordsAt(join(cwd, name))).toEqual(text.toLowerCase().split("\n"));
});

test.each([
  ["a stray control code", latin1("café\nthé\n\x03"), ["café", "thé"]],
  ["a no-break space before an accent", latin1("\x95\xa0è\n\x95\xa0più"), ["è", "più"]],
  [
    "bytes that the detector's first choice lacks",
    Buffer.from(
      "f1ebe8e2e00af1e5f1f2f0e00aefeee5e7e40aece0ece00af7e0e90af0e5eae00aebe8f1e00aeef1e5edfc",
      "hex",
    ),
    ["слива", "сестра", "поезд", "мама", "чай", "река", "лиса", "осень"],
  ],
])("a file with %s is read rightly", (_, words, expected) => {
  expect(wordsAt(join(folder({ words }), "words"))).toEqual(expected);
});

test.each([
  [RUSSIAN, "", "кошабс", "words is not UTF-8, and was read as windows-1251, which is a guess"],
  [Buffer.concat([Buffer.from("bär\n"), latin1("naïve")]), "", "", "read as windows-1252"],
  [POLISH, "", "", "name its encoding with --encoding"],
  [
    Buffer.concat([Buffer.from("bär\n"), latin1("naïve")]),
    " --encoding utf8",
    "bär",
    "not valid utf-8 on line 2",
  ],
])("an encoding that may be wrong is named (%#)", async (words, flags, letters, warning) => {
  const { stdout, stderr } = await turnwise(`play hangman --words words${flags}`, {
    cwd: folder({ words }),
    input: Array.from(letters).join("\n"),
  });
  expect(stderr).toContain(warning);
  expect(stdout.includes("You won")).toBe(letters !== "");
});

test.each([
  ["CP1250", POLISH],
  ["utf-16le", Buffer.from("łąka", "utf16le")],
  ["koi8-r", Buffer.from("\ufeffłąka")],
])("--encoding %s reads a file without a guess", async (name, words) => {
  expect(
    await turnwise(`play hangman --words words --encoding ${name}`, {
      cwd: folder({ words }),
      input: "ł\ną\nk\na\n",
    }),
  ).toMatchObject({ stdout: expect.stringContaining("You won"), stderr: "" });
});

test.each([
  ["--words words --encoding klingon", 'There is no encoding "klingon". Give one such as utf-8,'],
  ["--encoding utf-8", "--encoding is for the file of --words, but none is given."],
  ["--words words", "UTF-16 without a byte order mark. If it is text, name its encoding with"],
])("%s is wrong usage", async (flags, message) => {
  const cwd = folder({ words: Buffer.from("cat\n", "utf16le") });
  expect(await turnwise(`play hangman ${flags}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["--encoding windows-1250", POLISH],
  ["--language tr", "IŞIK"],
])("a match saved with %s is resumed with the same words for its hints", async (flags, words) => {
  const cwd = folder({ words });
  await turnwise(`play hangman --words words --save match ${flags}`, { cwd });
  expect(await turnwise("resume match", { cwd, input: "hint\n" })).toMatchObject({
    stdout: expect.stringContaining("is in the only word that fits"),
    stderr: "",
  });
});

test("a list in Turkish capitals is won with --language tr, which a warning names", async () => {
  const settings = { cwd: folder({ words: "IŞIK\n" }), input: "ı\nş\nk\n" };
  expect(await turnwise("play hangman --words words --language tr", settings)).toMatchObject({
    stdout: expect.stringContaining("You won"),
    stderr: "",
  });
  expect((await turnwise("play hangman --words words", settings)).stderr).toBe(
    'warning: words: the I of "IŞIK" is read as i. If it is the Turkish ı, add --language tr.\n',
  );
});

test.each([
  ["a plain list", '"bär",cat', []],
  ["Windows-1251", RUSSIAN, ["chardet"]],
  ["CSV with quotes", 'word,hint\ncat,"small, soft"', ["csv-parse"]],
])("%s loads only the libraries that it needs", async (_, words, needed) => {
  const spy = 'process.on("exit", () => console.log(Object.keys(require.cache).join()));';
  const cwd = folder({ words, "spy.cjs": spy });
  const args = ["--require", "./spy.cjs", BIN, "play", "hangman", "--words", "words"];
  const { stdout } = await run(process.execPath, args, { cwd });
  const libraries = ["chardet", "csv-parse", "isbinaryfile"];
  expect(libraries.filter((name) => stdout.includes(`/${name}/`))).toEqual(needed);
});
