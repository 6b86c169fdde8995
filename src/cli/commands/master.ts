import type { Command } from "commander";
import { answers, referenceSession } from "../../check/protocol/subjects/reference.js";
import { linesOf } from "../../programs/line-splitter.js";
import { writeAll } from "../../terminal/output.js";
import { loadGame } from "../load-game.js";

export async function run(command: Command): Promise<void> {
  const { game } = await loadGame(command.args[0]!);
  const session = referenceSession(game);
  await writeAll(
    process.stdout,
    answers(game.name, session, linesOf(process.stdin.setEncoding("utf8"))),
  );
}
