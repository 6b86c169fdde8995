import type { Command } from "commander";
import { requireSeat } from "../../core/match.js";
import { replayScreens } from "../../master/replay.js";
import { print, printAll } from "../../terminal/messages.js";
import { notesOf } from "../notes.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command);
  const { seats } = record.header;
  const { as: seat = seats === 1 ? 0 : undefined } = command.opts<{ as?: number }>();
  if (seat !== undefined) requireSeat(seat, seats);
  const { players } = notesOf(record.header);
  if (players) print(players.map((name, each) => `Seat ${each}: ${name}`).join("\n"));
  await printAll(replayScreens(game, record, seat ?? "spectator"));
}
