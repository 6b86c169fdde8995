import { defineConfig } from "vitest/config";

const PACKAGE_TESTS = "test/package.test.ts";
const SLOW_TESTS = "test/*.slow.test.ts";
// The examples import "turnwise". Under test that must be the source, and not a second copy in dist/.
const alias = [{ find: /^turnwise$/, replacement: `${import.meta.dirname}/src/index.ts` }];
const shared = {
  alias,
  setupFiles: ["test/support/seed.ts"],
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    coverage: { include: ["src/**"] },
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          include: ["{src,test}/**/*.test.ts"],
          exclude: [PACKAGE_TESTS, SLOW_TESTS],
        },
      },
      // These start programs by the thousand.
      { test: { ...shared, name: "slow", include: [SLOW_TESTS], testTimeout: 300_000 } },
      // These install from the registry several times over, so they have a command of their own.
      {
        test: {
          ...shared,
          name: "package",
          include: [PACKAGE_TESTS],
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
