import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, run } from "./support/cli.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map(
    (name) => `docs/${name.replaceAll("\\", "/")}`,
  ),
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
    "all.js": snippets.map(([name]) => `await import("./${name}.js");`).join("\n"),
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
  // One process runs them all, since loading the package is most of a snippet's time.
  expect(await run(process.execPath, ["all.js"], { cwd })).toMatchObject({ stderr: "", status: 0 });
});

const proseOf = (page) => textOf(page).replace(/^ *```.*?^ *```$/gms, "");

/** Where a page's links and pictures lead within the repository, as paths from its root. */
function linksOf(page) {
  const targets = proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?/g);
  return Array.from(targets, ([, path, anchor]) => ({
    page,
    file: path === "" ? page : posix.join(posix.dirname(page), path),
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const LINKS = PAGES.flatMap(linksOf);

test("every link leads to a file", () => {
  expect(LINKS.length).toBeGreaterThan(5);
  expect(LINKS.filter(({ file }) => !existsSync(join(ROOT, file)))).toEqual([]);
});

test("every link with an anchor leads to a heading", () => {
  const anchored = LINKS.filter(({ anchor }) => anchor !== undefined);
  expect(anchored.length).toBeGreaterThan(5);
  expect(anchored.filter(({ file, anchor }) => !anchorsOf(file).includes(anchor))).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached)
    for (const link of LINKS) if (link.page === page) reached.add(link.file);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
