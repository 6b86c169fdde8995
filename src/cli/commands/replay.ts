import type { Command } from "commander";
import { replayScreens } from "../../master/replay.js";
import { printAll } from "../../terminal/messages.js";
import { openSavedMatch } from "../saved-match.js";
import { requireSeat } from "../seats.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command);
  const { seats } = record.header;
  const { as: seat = seats === 1 ? 0 : undefined } = command.opts<{ as?: number }>();
  if (seat !== undefined) requireSeat(seat, seats);
  await printAll(replayScreens(game, record, seat ?? "spectator"));
}
