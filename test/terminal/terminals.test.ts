import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { TerminalProgram } from "../../src/programs/pty/terminal-program.js";
import { windowsLacks } from "../support/cli.js";

const descriptors = () => readdirSync("/dev/fd").length;

async function runOnTerminal(command, isDone) {
  const program = new TerminalProgram({ command });
  while (!isDone(program)) await program.waitForActivity(1000);
  await program.close();
}

const hasExited = ({ exit }) => exit !== undefined;

// macOS has 511 terminals in all, and a class check starts 40 programs for each submission.
describe.skipIf(windowsLacks("Unix terminals"))("a program's terminal", () => {
  test.each([
    ["ends by itself", ["echo", "bye"], hasExited],
    ["is killed at its prompt", ["sh", "-c", "echo ready; read line"], ({ output }) => output],
    ["is killed as it starts", ["sleep", "60"], () => true],
    ["floods", ["yes", "y".repeat(1000)], ({ isFlooding }) => isFlooding],
    ["is missing", ["no-such-program"], hasExited],
  ])("leaves no descriptor open when the program %s", async (_, command, isDone) => {
    // Node opens a few descriptors of its own on first use, and keeps them.
    await runOnTerminal(command, isDone);
    const before = descriptors();
    for (let runs = 0; runs < 20; runs++) await runOnTerminal(command, isDone);
    await vi.waitFor(() => expect(descriptors()).toBeLessThanOrEqual(before), { timeout: 10_000 });
  });

  test("is not inherited by a program that starts later", async () => {
    const first = new TerminalProgram({ command: ["sleep", "60"] });
    const script = "for fd in $(seq 3 99); do [ -t $fd ] && echo $fd; done; echo none";
    const second = new TerminalProgram({ command: ["sh", "-c", script] });
    while (!hasExited(second)) await second.waitForActivity(1000);
    await first.close();
    expect(second.output.trim()).toBe("none");
  });
});

test("on Windows, a dialogue is refused before its program starts", ({ onTestFinished }) => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  expect(() => new TerminalProgram({ command: ["true"] })).toThrow("run this check in WSL");
});
