import { existsSync, realpathSync } from "node:fs";
import type { Command } from "commander";
import { count, quote } from "../base/phrases.js";
import { mapError, orThrow } from "../base/result.js";
import type { Game } from "../core/game.js";
import type { Header, Match } from "../core/match/match.js";
import { type MatchRecord, restoreRecord } from "../record/record.js";
import { note, warn } from "../terminal/messages.js";
import { type LoadedSave, loadSave, locate } from "../terminal/save-file.js";
import { BUILT_IN_NAMES, loadGame, withFile } from "./load-game.js";
import { notesOf } from "./notes.js";

export interface SavedMatch {
  readonly game: Game;
  /** The real path of a user's game. */
  readonly module?: string;
  readonly file: LoadedSave;
  readonly record: MatchRecord;
  readonly match: Match;
}

/** Reads a save file, finds its game, and replays it. */
export async function openSavedMatch(command: Command): Promise<SavedMatch> {
  const path = command.args[0]!;
  const file = orThrow(loadSave(path));
  const { header, lines, cutLine } = file.record;
  const name = command.opts<{ game?: string }>().game ?? nameOfGame(header);
  if (name === undefined) {
    const message = `This is a match of ${quote(header.game)}. Give that game's module with --game.`;
    throw new Error(locate(path, { line: lines[0]!, message }));
  }
  const { game: loaded, module } = await loadGame(name);
  const game = asSaved(loaded, header);
  const { match, warning, ...record } = orThrow(
    mapError(restoreRecord(game, file.record), (error) => locate(path, error)),
  );
  if (warning !== undefined) warn(locate(path, warning));
  if (cutLine !== undefined) {
    const message = `The line is cut off, so it is left out. That leaves ${count(match.version, "whole move")}.`;
    warn(locate(path, { line: cutLine, message }));
  }
  return { game, module, file, record, match };
}

/** A match needs no file to go on, since its setup is stored. Only its hints and bots would use it. */
function asSaved(game: Game, header: Header): Game {
  const { source } = notesOf(header);
  const made = source === undefined ? undefined : withFile(game, source);
  if (made?.ok === false) warn(`${made.error} Hints and bots will do without it.`);
  return made?.ok ? made.value : game;
}

/**
 * A save file may come from anyone, and loading a module runs it. So a noted module is trusted only
 * at its real, absolute path: a relative one could name a file that came along with the save.
 */
function nameOfGame(header: Header): string | undefined {
  const { module } = notesOf(header);
  if (module === undefined) return BUILT_IN_NAMES.includes(header.game) ? header.game : undefined;
  if (!existsSync(module) || realpathSync(module) !== module) return undefined;
  note(`The rules are those of ${module}.`);
  return module;
}
