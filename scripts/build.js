// Compiles src/ into a fresh dist/. Its output goes to standard error, since `npm start` calls it.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { build, normalizePath } from "vite";
import { aliases } from "./aliases.js";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");

rmSync(dist, { recursive: true, force: true });
const tsc = join(root, "node_modules/typescript/bin/tsc");
// What boards and built sites import is compiled apart, since only it may use the DOM.
for (const project of [".", "src/board", "src/site/browser"]) {
  const { status } = spawnSync(process.execPath, [tsc, "--project", project], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// Our boards ship as sources, and `turnwise serve` bundles them as it does anyone's.
for (const board of globSync("games/*/board", {
  cwd: join(root, "src"),
  onlyDirectories: true,
  expandDirectories: false,
}))
  cpSync(join(root, "src", board), join(dist, board), { recursive: true });

// Under any other NODE_ENV, Vite would build the page for development.
process.env.NODE_ENV = "production";
const common = { configFile: false, logLevel: "warn" };
const output = (folder) => ({
  outDir: join(dist, folder),
  emptyOutDir: true,
  license: { fileName: "LICENSES.md" },
});

function buildPage(mode, folder, rolldownOptions, plugins) {
  return build({
    ...common,
    mode,
    plugins,
    root: join(root, "src/web"),
    // Relative addresses let the page stand under any path behind a proxy.
    base: "./",
    build: {
      ...output(folder),
      // The page's content security policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: mode === "server" && { polyfill: false },
      cssCodeSplit: false,
      rolldownOptions,
    },
  });
}
// A site soon has all its chunks offline, so Vite's code for preloading them would be a kilobyte for nothing.
const noPreloading = {
  name: "no preloading",
  enforce: "pre",
  load: (id) =>
    id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null,
};
await buildPage("server", "web");
await buildPage(
  "site",
  "site/page",
  {
    input: {
      index: join(root, "src/web/index.html"),
      preact: join(root, "src/web/one-device/preact.ts"),
    },
    preserveEntrySignatures: "allow-extension",
  },
  [noPreloading],
);

// The inspector is no part of the page, so that `serve` cannot hand it out.
await build({
  ...common,
  root: join(root, "src/dev/inspector"),
  build: {
    ...output("dev/inspector"),
    modulePreload: false,
    rolldownOptions: {
      input: { inspector: join(root, "src/dev/inspector/main.tsx") },
      output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
    },
  },
});

// Loading some 150 small modules took most of a command's time, so the command line is bundled, with
// the libraries that every command needs. The package's entry points stay as tsc wrote them.
const input = {
  bin: "src/cli/bin.ts",
  hosted: "src/cli/hosted.ts",
  "module-child": "src/cli/module-child.ts",
  "player-child": "src/cli/players/child.ts",
  "tournament-job": "src/cli/tournament/job.ts",
  worker: "src/server/threads/worker.ts",
};
const groups = [
  // Only a user's own game is handed all of zod. These parts are half of it, and we use none.
  {
    name: "zod-rest",
    test: /zod[/\\](.*[/\\])?(locales[/\\](?!en\.js)|(index|external|from-json-schema)\.js)/,
  },
  { name: "zod", test: /node_modules[/\\]zod[/\\]/ },
  { name: "core", test: /src[/\\](base|core|record|master|terminal[/\\](?!progress))/ },
  // Each file costs a start about a millisecond, so the small ones that `play` needs are kept together.
  {
    name: "play",
    test: /src[/\\](games[/\\]list|cli[/\\](assistant|files|load-game|notes|players[/\\](kinds|seats)|commands[/\\]play))\.ts/,
  },
];
// A game finds its board from its own URL, which in the bundle would be that of some chunk.
const gameUrls = {
  name: "game URLs",
  transform: {
    filter: { id: /src\/games\/[^/]+\/game\.ts$/ },
    handler(code, id) {
      const compiled = `../${normalizePath(relative(join(root, "src"), id)).replace(/ts$/, "js")}`;
      return code.replaceAll(
        "import.meta.url",
        `new URL(${JSON.stringify(compiled)}, import.meta.url).href`,
      );
    },
  },
};
await build({
  ...common,
  root,
  plugins: [gameUrls],
  resolve: { alias: aliases },
  ssr: { noExternal: ["zod", "commander"] },
  build: {
    ...output("cli"),
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input,
      output: {
        chunkFileNames: "[name]-[hash].js",
        comments: false,
        // V8 takes a const for a constant, which the solvers' inner loops need.
        topLevelVar: false,
        codeSplitting: { groups, includeDependenciesRecursively: false },
      },
    },
  },
});
chmodSync(join(dist, "cli/bin.js"), 0o755);
