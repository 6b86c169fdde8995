import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, run } from "./support/cli.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

// A snippet that begins with a file's name is a part of the tutorial, which the package's tests follow.
test("every TypeScript snippet compiles under strict, and its assertions hold", async () => {
  const snippets = PAGES.flatMap((page) =>
    Array.from(
      textOf(page).matchAll(/^```ts\n(?!\/\/ \S+\.ts)(.*?)^```$/gms),
      ([, code], index) => [`${page.replace(/\W/g, "-")}-${index}`, code],
    ),
  );
  const cwd = folder({
    "package.json": '{"type":"module"}',
    ...Object.fromEntries(snippets.map(([name, code]) => [`${name}.ts`, code])),
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/turnwise"));
  for (const name of ["@types", "zod", "fastify"])
    symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name));

  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--types",
    "node",
  ];
  expect(snippets.length).toBeGreaterThan(2);
  expect(
    await run(process.execPath, [...tsc, ...snippets.map(([name]) => `${name}.ts`)], { cwd }),
  ).toMatchObject({ stdout: "", status: 0 });
  for (const [name] of snippets) {
    expect(await run(process.execPath, [`${name}.js`], { cwd })).toMatchObject({
      stderr: "",
      status: 0,
    });
  }
});

test("every link leads to a file", () => {
  const links = PAGES.flatMap((page) =>
    Array.from(textOf(page).matchAll(/\]\((?!http)([^)#]+)/g), ([, target]) =>
      join(ROOT, dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
