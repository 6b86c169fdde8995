import type { Game } from "../core/game.js";
import type { Match } from "../core/match.js";
import { count, quote } from "../core/phrases.js";
import { type MatchRecord, restoreRecord } from "../core/record.js";
import { mapError } from "../core/result.js";
import { warn } from "../terminal/messages.js";
import { type LoadedSave, loadSave, locate } from "../terminal/save-file.js";
import { BUILT_IN_NAMES, loadLauncher } from "./registry.js";
import { orComplain } from "./usage.js";

export interface SavedMatch {
  readonly game: Game;
  readonly file: LoadedSave;
  readonly record: MatchRecord;
  readonly match: Match;
}

/** Reads a save file, finds its game, and replays it. */
export async function openSavedMatch(path: string): Promise<SavedMatch> {
  const file = orComplain(loadSave(path));
  const { header, lines, cutLine } = file.record;
  if (!BUILT_IN_NAMES.includes(header.game)) {
    throw new Error(
      locate(path, { line: lines[0]!, message: `There is no game ${quote(header.game)}.` }),
    );
  }
  const { game } = await loadLauncher(header.game);
  const { match, ...record } = orComplain(
    mapError(restoreRecord(game, file.record), (error) => locate(path, error)),
  );
  if (cutLine !== undefined) {
    const message = `The line is cut off, so it is left out. That leaves ${count(match.version, "whole move")}.`;
    warn(locate(path, { line: cutLine, message }));
  }
  return { game, file, record, match };
}
