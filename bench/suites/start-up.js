import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { MEASURED, ROOT } from "../processes.js";

/** The milliseconds until Node has shown this prompt, or without one until it has ended. */
const until = (prompt, args) => async () => {
  const began = performance.now();
  const child = spawn(process.execPath, [...MEASURED.flags, ...args], {
    cwd: ROOT,
    env: MEASURED.env,
    stdio: ["pipe", "pipe", "inherit", "pipe"],
  });
  const kilobytes = child.stdio[3].toArray();
  let [shown, prompted] = ["", undefined];
  child.stdout.on("data", (text) => {
    shown += text;
    if (prompted !== undefined || !shown.endsWith(prompt)) return;
    prompted = performance.now();
    child.stdin.end();
  });
  await once(child, "exit");
  const ended = performance.now();
  assert.equal(prompted !== undefined, prompt !== undefined);
  return {
    value: (prompted ?? ended) - began,
    megabytes: Number((await kilobytes).join("")) / 1024,
  };
};

const PROMPTS = {
  jugs: "Pour (from to): ",
  hangman: "Guess a letter: ",
  mastermind: "Guess 1 of 12: ",
};

export const cases = Object.entries(PROMPTS).map(([game, prompt]) => ({
  name: `start-up: play ${game}, to its first prompt`,
  unit: "ms",
  runs: 21,
  run: until(prompt, ["dist/cli/bin.js", "play", game]),
  peers: [{ name: "node -e 0", run: until(undefined, ["-e", "0"]) }],
}));
