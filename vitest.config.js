import { availableParallelism } from "node:os";
import { delimiter, dirname } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { aliases } from "./scripts/aliases.js";
import { PYTHON } from "./test/support/python.ts";

const PACKAGE_TESTS = "test/package.test.ts";
const SLOW_TESTS = "{src,test}/**/*.slow.test.ts";

const IS_WINDOWS = process.platform === "win32";
const UNIX_TESTS = IS_WINDOWS ? [PACKAGE_TESTS, SLOW_TESTS, "test/checking/dialogue.test.ts"] : [];
if (IS_WINDOWS)
  console.warn(
    `Skipping ${UNIX_TESTS.join(", ")}: they need sh, signals and Unix terminals, so run them in WSL.`,
  );

function project(name, { exclude = [], ...settings }) {
  const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
  return {
    test: {
      name,
      alias: aliases,
      setupFiles: ["test/support/setup.ts"],
      exclude: [...exclude, ...UNIX_TESTS],
      ...timeouts,
      // A busy machine can take longer than the default of one second.
      expect: { poll: { timeout: 30_000 } },
      ...settings,
    },
  };
}

// Nothing in these speaks TLS, and reading extra certificates can triple the start of each Node.
const env = { NODE_EXTRA_CA_CERTS: "" };

// A version manager's shim takes several times as long to start as the Python behind it.
if (PYTHON && !IS_WINDOWS && !process.env.PATH.split(delimiter).includes(dirname(PYTHON)))
  env.PATH = dirname(PYTHON) + delimiter + process.env.PATH;

/** Vitest starts the largest files first. These are small, and would then run on long after the rest. */
const LONGEST = ["marking/downloads.slow", "checking/dialogue.slow"];

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) =>
      LONGEST.some((name) => moduleId.endsWith(`/test/${name}.test.ts`));
    // oxlint-disable-next-line unicorn/no-array-sort -- it is the sequencer's, and no array's
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    // Tests of processes spend a good part of their time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    passWithNoTests: IS_WINDOWS,
    coverage: { include: ["src/**"] },
    projects: [
      // The quick files share their modules, which saves loading them again for each.
      project("unit", {
        include: ["src/**/*.test.ts"],
        exclude: [SLOW_TESTS],
        isolate: false,
        env,
      }),
      project("end-to-end", {
        include: ["test/**/*.test.ts"],
        exclude: [PACKAGE_TESTS, SLOW_TESTS],
        isolate: false,
        env,
      }),
      // These would take a first `npm test` past two minutes.
      project("slow", { include: [SLOW_TESTS], testTimeout: 300_000, env }),
      // These install from the registry several times over.
      project("package", { include: [PACKAGE_TESTS], testTimeout: 300_000, hookTimeout: 300_000 }),
    ],
  },
});
