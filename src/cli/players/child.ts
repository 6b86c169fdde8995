// The process of a player that is a module. It speaks the line protocol for it.
import { isObject } from "../../base/json.js";
import { seededRandom } from "../../base/random.js";
import { explain } from "../../base/result.js";
import type { AsyncPlayer } from "../../core/agents/agent.js";
import { shareOf, type TimeControl } from "../../core/agents/clock.js";
import { linesOf } from "../../programs/line-splitter.js";
import { formatMessage } from "../../programs/protocol.js";
import { EXIT } from "../../terminal/exit-status.js";
import { claimStandardOutput } from "../../terminal/output.js";
import { loadSource } from "../load-game.js";
import { importUserModule } from "../user-module.js";

const [path = "", game = ""] = process.argv.slice(2);
const output = claimStandardOutput();

async function loadPlayer(): Promise<AsyncPlayer> {
  const { default: exported } = await importUserModule(path);
  // A function of several parameters is a bare `choose`, and would fail obscurely on the game.
  const player: unknown =
    typeof exported === "function" && exported.length < 2
      ? await exported(await loadSource(JSON.parse(game)))
      : exported;
  if (isPlayer(player)) return player;
  throw new Error(
    `${path} is no player. Its default export must have choose(view, seat, random), or make that from the game.`,
  );
}

function isPlayer(value: unknown): value is AsyncPlayer {
  return isObject(value) && typeof value.choose === "function";
}

async function play(player: AsyncPlayer): Promise<void> {
  let random = seededRandom(0);
  let clock: TimeControl | undefined;
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    const { type, seat, view, seconds, ...rest } = JSON.parse(line);
    if (type === "start") [random, clock] = [seededRandom(rest.seed), rest.clock];
    if (type !== "step") continue;
    const move = await player.choose(view, seat, random, shareOf(clock, seconds), () => rest);
    if (move === undefined) throw new Error(`The choose of ${path} returned no move.`);
    output.write(formatMessage({ type: "move", move }));
  }
}

try {
  await play(await loadPlayer());
} catch (thrown) {
  process.stderr.write(`${explain(thrown)}\n`);
  process.exitCode = EXIT.fault;
}
// A timer or a socket of the module's would keep the process alive.
output.end(() => process.stderr.write("", () => process.exit()));
