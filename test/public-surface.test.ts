// Whatever is pinned here is a promise. `npm test -- public-surface -u` accepts a new export.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, turnwise } from "./support/cli.js";
import { exportsOf, withTheirParts } from "./support/declarations.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const entryPoints = Object.entries(manifest.exports)
  .flatMap(([path, target]) =>
    Object.entries(typeof target === "string" ? { default: target } : target).map(
      ([condition, file]) => ({
        name: `turnwise${path.slice(1)}${condition === "default" ? "" : ` (${condition})`}`,
        file,
      }),
    ),
  )
  .filter(({ file }) => file.endsWith(".js"))
  .map(({ name, file }) => ({
    name,
    exports: exportsOf(join(ROOT, file.replace(/\.js$/, ".d.ts"))),
  }));
const exported = entryPoints.flatMap(({ exports }) => exports);

test("every export has a doc comment", () => {
  expect(exported.length).toBeGreaterThan(100);
  expect([...new Set(exported)].filter(({ hasDoc }) => !hasDoc).map(({ name }) => name)).toEqual(
    [],
  );
});

test("the exports, and the types that they are made of, are as released", async () => {
  const lists = entryPoints.map(
    ({ name, exports }) => `${name}\n${exports.map((each) => `    ${each.name}\n`).join("")}`,
  );
  const declarations = withTheirParts(exported).map(({ text }) => text.replace(/^declare /gm, ""));
  await expect([...lists, ...declarations.toSorted()].join("\n")).toMatchFileSnapshot(
    "fixtures/public/exports.txt",
  );
});

test("the commands and their flags are as released", async () => {
  const helpOf = async (...words) => (await turnwise([...words, "--help"])).stdout;
  const commands = (await helpOf()).split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
  const uses = [
    ...commands.map((name) => [name]),
    ...["jugs", "hangman", "mastermind", "four-in-a-row"].map((game) => ["solve", game]),
    ...["tic-tac-toe", "nim", "guess-the-number", "five-letters"].map((game) => ["solve", game]),
  ];
  const lines = await Promise.all(
    uses.map(
      async (words) =>
        `${words.join(" ")}: ${(await helpOf(...words)).match(/(?<=^ {2}(-\S+, )?)--[\w-]+/gm).join(" ")}\n`,
    ),
  );
  const pinned = readFileSync(join(ROOT, "test/fixtures/public/flags.txt"), "utf8");
  // The order of a command's flags is no promise.
  const sorted = (line) => line.trim().split(" ").toSorted().join(" ");
  expect(lines.map(sorted)).toEqual(pinned.trim().split("\n").map(sorted));
});
