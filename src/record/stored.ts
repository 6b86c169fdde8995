import * as z from "zod";
import { jsonCopy } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { attempt, err, mapError, messageOf, ok, orThrow, type Result } from "../base/result.js";
import { present, validate } from "../base/validate.js";
import type { Game } from "../core/game.js";
import { applyEntry, foldEntry } from "../core/match/apply.js";
import {
  type AnyEntry,
  type Header,
  latestEntry,
  type Match,
  MOST_SEATS,
  openMatch,
  statusOf,
} from "../core/match/match.js";
import type { GameTypes } from "../core/vocabulary.js";

/** The shape of any game's header. What belongs to the game is checked by `restoreHeader`. */
export const storedHeader: z.ZodType<Header> = z.strictObject({
  game: z.string(),
  gameVersion: z.int(),
  id: z.string(),
  seats: z.int().min(1).max(MOST_SEATS),
  seed: z.string().optional(),
  setup: present,
  notes: z.record(z.string(), z.unknown()).optional(),
});

/** The shape of any game's entry. What belongs to the game is checked by `restoreEntry`. */
export const storedEntry: z.ZodType<AnyEntry> = z.discriminatedUnion("type", [
  z.strictObject({
    version: z.int(),
    type: z.literal("move"),
    seat: z.int(),
    move: present,
    events: z.tuple([present], present),
  }),
  z.strictObject({ version: z.int(), type: z.literal("undo"), seat: z.int() }),
  z.strictObject({
    version: z.int(),
    type: z.literal("resign"),
    seat: z.int(),
    cause: z.enum(["time", "called-off"]).optional(),
    events: z.array(present).optional(),
  }),
]);

/** Opens a stored match in today's version of its game. */
export function restoreHeader<T extends GameTypes>(
  game: Game<T>,
  header: Header,
): Result<Match<T>, string> {
  const { gameVersion } = header;
  if (header.game !== game.name) {
    return err(`This is a match of ${quote(header.game)}, not of ${quote(game.name)}.`);
  }
  if (gameVersion > game.version || (gameVersion < game.version && game.upgrade === undefined)) {
    const remedy = gameVersion > game.version ? "which is older" : "which has no upgrade function";
    return err(
      `The match is of ${game.name} version ${gameVersion}, and this is version ${game.version}, ${remedy}.`,
    );
  }
  return survive(game, () => {
    const setup = restorePart(game, "setup", header.setup, gameVersion);
    return ok(openMatch(game, { ...header, gameVersion: game.version, setup }));
  });
}

/** Applies an entry that `gameVersion` of the game stored. */
export function restoreEntry<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  stored: AnyEntry,
  gameVersion: number,
): Result<Match<T>, string> {
  return survive(game, () => {
    const entry = entryToday(game, stored, gameVersion);
    return mapError(applyEntry(game, match, entry), ({ message }) => message);
  });
}

/** As `restoreEntry`, for an entry that is known to have been accepted. It never asks for a status. */
export function foldStoredEntry(
  game: Game,
  match: Match,
  stored: AnyEntry,
  gameVersion: number,
): Result<Match, string> {
  return attempt(() => orThrow(foldEntry(game, match, entryToday(game, stored, gameVersion))));
}

function entryToday<T extends GameTypes>(
  game: Game<T>,
  stored: AnyEntry,
  gameVersion: number,
): AnyEntry<T> {
  const event = (value: unknown): T["event"] => restorePart(game, "event", value, gameVersion);
  switch (stored.type) {
    case "undo":
      return stored;
    case "resign":
      return stored.events ? { ...stored, events: stored.events.map(event) } : stored;
    case "move":
      return {
        ...stored,
        move: restorePart(game, "move", stored.move, gameVersion),
        events: [event(stored.events[0]), ...stored.events.slice(1).map(event)],
      };
  }
}

/** Why the newest part of a match would not load again, if it would not. It is asked before storing. */
export function whyUnstorable(game: Game, match: Match): string | undefined {
  const entry = latestEntry(match);
  if (entry?.type === "undo") return undefined;
  const parts = entry === undefined ? [match.header.setup] : (entry.events ?? []);
  const part = entry === undefined ? "setup" : "event";
  for (const value of parts) {
    const valid = validate(
      game[part] ?? present,
      value === undefined ? value : jsonCopy(value),
      part,
    );
    if (!valid.ok)
      return `${game.name} made what its own schema refuses, and so could not load again: ${valid.error}`;
  }
  return undefined;
}

/** What this or an older `version` of the game stored, in today's shape. */
export function upgraded(
  game: Game,
  part: Parameters<NonNullable<Game["upgrade"]>>[0],
  stored: unknown,
  version: number,
): unknown {
  return version === game.version ? stored : game.upgrade?.(part, stored, version);
}

function restorePart<T extends GameTypes, Part extends "setup" | "move" | "event">(
  game: Game<T>,
  part: Part,
  stored: unknown,
  version: number,
): T[Part] {
  const current = upgraded(game, part, stored, version);
  const valid = validate<unknown>(game[part] ?? present, current, part);
  if (!valid.ok) throw new Misshapen(valid.error);
  return valid.value;
}

/** A stored value does not fit its game's schema. */
class Misshapen extends Error {}

/** Stored values can be well shaped and still impossible, and rules may then throw. */
function survive<T extends GameTypes>(
  game: Game<T>,
  restore: () => Result<Match<T>, string>,
): Result<Match<T>, string> {
  try {
    const match = restore();
    if (match.ok) statusOf(game, match.value);
    return match;
  } catch (thrown) {
    if (thrown instanceof Misshapen) return err(thrown.message);
    return err(`The rules of ${game.name} fail on what is stored here: ${messageOf(thrown)}`);
  }
}
