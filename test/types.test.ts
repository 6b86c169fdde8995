import { expect, test } from "vitest";
import { run } from "./support/cli.js";

test("what must compile does, and each line marked as an error is one", async () => {
  const result = await run(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "-p",
    "test/types",
  ]);
  expect(result).toMatchObject({ stdout: "", status: 0 });
});
