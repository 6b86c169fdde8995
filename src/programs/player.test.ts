import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder, isRunning, windowsLacks } from "../../test/support/cli.js";
import { scriptedPlayer, stallingPlayer } from "../../test/support/players.js";
import { programAgent } from "./player.js";

const prompt = { seat: 0, view: {}, brief: () => ({ moves: [1] }) };

function agentOf(command, settings) {
  const agent = programAgent({ command }, settings);
  onTestFinished(() => agent.close());
  agent.begin(() => ({}));
  return agent;
}

test("one that is closed in thought quits at once, and starts no process again", async () => {
  const { command, stalled } = stallingPlayer();
  const agent = agentOf(command, { timeout: 3600 });
  const answer = agent.choose(prompt);
  const pid = await stalled();
  await agent.close();
  expect([await answer, isRunning(pid)]).toEqual([{ type: "quit" }, false]);
  expect(await agent.choose(prompt)).toEqual({ type: "quit" });
});

test.skipIf(windowsLacks("links to programs"))(
  "one that could not be started is tried again",
  async () => {
    const [node, script] = scriptedPlayer();
    const link = join(folder(), "node");
    const agent = agentOf([link, script], { timeout: 30 });
    await expect(agent.choose(prompt)).rejects.toThrow("there is no program");
    symlinkSync(node, link);
    expect(await agent.choose(prompt)).toEqual({ type: "move", move: 1 });
  },
);

test("one whose clock runs out after an answer is not told to flush", async () => {
  const once = scriptedPlayer("if (start.hasMoved) return; start.hasMoved = true;");
  const agent = agentOf(once, { timeout: 30, clock: { perMove: 0.05 } });
  await agent.choose(prompt);
  expect((await agent.choose(prompt)).forfeit).toMatchObject({
    kind: "timeout",
    message: "The program's clock ran out. It had 0.05 s for this move.",
    hint: undefined,
  });
});
