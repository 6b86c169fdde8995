import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished, vi } from "vitest";
import { BIN, words } from "./cli.js";

/** Runs the command line on a real pseudo-terminal. */
export function onTerminal(args, { env = {}, cwd, program } = {}) {
  const pty = spawn(program ?? process.execPath, program ? args : [BIN, ...words(args)], {
    cwd,
    env: { ...process.env, NO_COLOR: "", ...env },
  });
  let screen = "";
  let hasEnded = false;
  pty.onData((text) => (screen += text));
  onTestFinished(() => void (hasEnded || pty.kill("SIGKILL")));
  return {
    screen: () => screen,
    type: (keys) => pty.write(keys),
    shows: (text) =>
      vi.waitFor(() => expect(screen).toMatch(text), { timeout: 30_000, interval: 10 }),
    ended: new Promise((resolve) => pty.onExit(resolve)).finally(() => (hasEnded = true)),
  };
}
