import { defineConfig } from "vitest/config";

const PACKAGE_TESTS = "test/package.test.ts";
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
          exclude: [PACKAGE_TESTS],
        },
      },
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
