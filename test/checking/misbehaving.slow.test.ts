import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { check, formatReport, program } from "../../src/check/index.js";
import { junitReport } from "../../src/check/reports/junit.js";
import { jugs } from "../../src/games/jugs/game.js";
import { folder, isRunning, startTurnwise } from "../support/cli.js";
import { lacksPython } from "../support/python.js";
import { pythonMaster } from "./python-masters.js";

const PRINT = "print(json.dumps(answer), flush=True)";
const checked = (command, timeout = 5) =>
  check(jugs, program(command, { timeout }), { steps: 1000 });
const sh = (script, ...args) => ["sh", "-c", script, ...args];

test.each([
  ["is missing", ["no-such-program"], "crash", 'there is no program "no-such-program"'],
  ["is given as one word", ["echo a; echo b"], "crash", "no shell is used"],
  ["is beneath a file", ["/dev/null/x"], "crash", 'there is no program "/dev/null/x"'],
  ["exits at once", ["true"], "crash", "exited with status 0"],
  ["crashes", sh("echo oh dear >&2; kill -SEGV $$"), "crash", "killed by SIGSEGV"],
  ["floods with lines", ["yes"], "malformed", "standard error"],
  ["floods with one line", ["cat", "/dev/zero"], "malformed", "floods"],
  ["echoes", ["cat"], "malformed", 'type must be "step" or "done", not "start"'],
  ["leaves out the view", sh(`read line; echo '{"type":"step"}'`), "malformed", "step.view"],
])("a program that %s gets a verdict", async (_, command, kind, words) => {
  const result = await checked(command);
  expect(result).toMatchObject({ verdict: "fail", failure: { kind } });
  expect(formatReport(result)).toContain(words);
});

test.each([
  ["says nothing", ["sleep", "60"], "Flush"],
  ["never ends its line", sh("printf half; sleep 60"), "no line feed"],
  ["floods with empty lines", ["yes", ""], "no answer"],
  ["floods standard error", sh("yes >&2"), "| y"],
])("a program that %s times out", async (_, command, words) => {
  const result = await checked(command, 0.1);
  expect(result.failure.kind).toBe("timeout");
  expect(formatReport(result)).toContain(words);
  expect(formatReport(result).length).toBeLessThan(3000);
});

test("its text is escaped in every report", async () => {
  const result = await checked(
    sh(String.raw`printf '\033[2J<&\n' >&2; printf '\033]0;x\007"]]>\302\233\n'; cat`),
  );
  for (const text of [formatReport(result), junitReport(result, 1)]) {
    expect(text).toContain("\\u001b[2J");
    expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
  }
  expect(junitReport(result, 1)).toContain("&lt;&amp;");
  expect(junitReport(result, 1)).toContain("&quot;]]&gt;");
});

describe("its whole process group is gone", () => {
  const PARENT = 'sleep 60 & echo $! $$ > "$0.tmp"; mv "$0.tmp" "$0"';
  const survivors = (file) => readFileSync(file, "utf8").trim().split(" ").filter(isRunning);

  test.each([
    ["after a verdict", `${PARENT}; echo nonsense; wait`],
    ["after it has exited itself", PARENT],
  ])("%s", async (_, script) => {
    const pids = join(folder(), "pids");
    await checked(sh(script, pids));
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 5000);
  });

  test.each(["SIGINT", "SIGTERM"])("after %s", async (signal) => {
    const pids = join(folder(), "pids");
    const { child, ended } = startTurnwise(["check", "jugs", "--", ...sh(`${PARENT}; wait`, pids)]);
    await vi.waitFor(() => expect(existsSync(pids)).toBe(true), 20_000);
    expect(survivors(pids)).toHaveLength(2);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stderr: "" });
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 5000);
  });
});

describe.skipIf(lacksPython)("a Python master that", () => {
  test.each([
    [
      "prints a debug line",
      [PRINT, `print("got", request["type"]); ${PRINT}`],
      { kind: "malformed", actual: "got start", hint: expect.stringContaining("standard error") },
    ],
    [
      "answers twice",
      [PRINT, `${PRINT}; ${PRINT}`],
      { kind: "malformed", moves: [], hint: expect.stringContaining("exactly one") },
    ],
    [
      "answers a refusal twice, and late",
      [PRINT, `${PRINT}\n    if rejected:\n        import time; time.sleep(0.02); ${PRINT}`],
      { kind: "malformed", moves: { length: 1 } },
    ],
    [
      "stops after one game",
      [PRINT, `${PRINT}\n    if answer["type"] == "done":\n        break`],
      { kind: "crash", earlier: [{}], hint: expect.stringContaining("also after a game") },
    ],
    [
      "throws",
      ['return "SameJug"', "raise ValueError('same jug')"],
      { kind: "crash", stderr: expect.stringContaining("ValueError: same jug") },
    ],
  ])("%s fails", async (_, edit, failure) => {
    expect((await checked(pythonMaster("jugs", edit))).failure).toMatchObject(failure);
  });

  test.each([
    ["does not flush", [", flush=True", ""], "Flush"],
    ["outlives its input", [PRINT, `${PRINT}\nwhile True:\n    pass`], "Stop at the end of input."],
  ])("%s times out", async (_, edit, hint) => {
    const command = pythonMaster("jugs", edit).toSpliced(1, 0, "-E");
    expect((await checked(command, 0.7)).failure).toMatchObject({
      kind: "timeout",
      moves: [],
      hint: expect.stringContaining(hint),
    });
  });

  test("logs, ends lines with CRLF, adds fields and fails at the end of input still passes", async () => {
    const noisy = `print(line, file=sys.stderr); print(json.dumps({**answer, "by": "me\\u2028"}, ensure_ascii=False), end="\\r\\n\\n", flush=True)\nraise EOFError`;
    expect((await checked(pythonMaster("jugs", [PRINT, noisy]))).verdict).toBe("pass");
  });
});
