import { expect, test } from "vitest";
import { crashIn } from "./crash.js";

test("Python's syntax error is named, though it has no traceback", () => {
  const text = '  File "/a/game.py", line 3\n    if x\n        ^\nSyntaxError: expected a colon\n';
  expect(crashIn({ status: 1 }, text, false).message).toBe(
    "The program exited with status 1, after SyntaxError: expected a colon",
  );
});
