import type { Command } from "commander";
import { plainJson } from "../../base/json.js";
import type { Game } from "../../core/game.js";
import { type Match, openMatch, requireSeat } from "../../core/match/match.js";
import { replayScreens } from "../../master/replay.js";
import { changesOf, historyOf, type MatchRecord } from "../../record/record.js";
import { print, printAll, printJson } from "../../terminal/messages.js";
import { notesOf } from "../notes.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command);
  const { seats } = record.header;
  const { as: seat = seats === 1 ? 0 : undefined, state } = command.opts<{
    as?: number;
    state?: number;
  }>();
  if (state !== undefined) return printJson(plainJson(matchAt(game, record, state).state));
  if (seat !== undefined) requireSeat(seat, seats);
  const { players } = notesOf(record.header);
  if (players) print(players.map((name, each) => `Seat ${each}: ${name}`).join("\n"));
  await printAll(replayScreens(game, record, seat ?? "spectator"));
}

function matchAt(game: Game, record: MatchRecord, version: number): Match {
  if (version === 0) return openMatch(game, record.header);
  for (const [, after] of changesOf(game, record)) if (after.version === version) return after;
  throw new Error(
    `--state must be from 0 to ${historyOf(record).length}, the last move, not ${version}.`,
  );
}
