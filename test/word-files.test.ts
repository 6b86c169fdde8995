import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadWords } from "../src/games/hangman/node.js";
import { folder, turnwise } from "./support/cli.js";

const TEXT = "Œuvre\r\nŠkoda\r\nit’s\r\ncafé";
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", utf16()],
  ["UTF-16 BE", utf16().swap16()],
  ["Windows-1252", Buffer.from("\u008cuvre\r\n\u008akoda\r\nit\u0092s\r\ncaf\u00e9", "latin1")],
])("%s gives the same words", (_, bytes) => {
  expect(loadWords(join(folder({ words: bytes }), "words")).value).toEqual([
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
  ["huge", "Cannot read huge: it is larger than 64 MiB."],
  ["/dev/zero", "it is larger than 64 MiB."],
  ["comments", "comments has no words. Put one on each line."],
  ["numbers", "numbers has no words. 2 entries skipped"],
])("the file %s is refused by its cause", async (name, message) => {
  const cwd = folder({
    binary: Buffer.from([0x50, 0x4b, 3, 4, 0, 0]),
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
