import { plainJson, readableJson } from "../../base/json.js";
import { quote } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import { writeMove } from "../../core/capabilities/text.js";
import { eventsIn, latestEntry, type Match, statusOf } from "../../core/match/match.js";
import { viewOf } from "../../core/shown/seen.js";
import type { Catalogue } from "../../host/catalogue.js";
import {
  fromHeader,
  type HostedMatch,
  readHeader,
  withStoredEntry,
} from "../../host/matches/hosted-match.js";
import type { Row } from "../../journal/journal.js";
import type { InspectedMatch, Position } from "../api.js";
import { changesBetween } from "./changes.js";

/** Every version of a match, from 0. */
export function versionsOf(catalogue: Catalogue, [first, ...rest]: readonly Row[]): HostedMatch[] {
  const versions = [fromHeader(readHeader(catalogue, first!), first!)];
  for (const row of rest) versions.push(withStoredEntry(versions.at(-1)!, row));
  return versions;
}

/** A match, at its latest version unless another is given. */
export function inspect(
  catalogue: Catalogue,
  rows: readonly Row[],
  version: number = Infinity,
): InspectedMatch {
  const versions = versionsOf(catalogue, rows);
  const past = versions.slice(0, version + 1);
  return {
    bots: catalogue.get(versions[0]!.game.name)!.info.bots,
    history: versions.map((hosted, index) => lineFor(hosted, versions[index - 1]?.match)),
    position: positionOf(past.at(-1)!, past.at(-2)?.match),
  };
}

function lineFor({ game, match }: HostedMatch, before: Match | undefined): string {
  const entry = latestEntry(match);
  if (entry === undefined || before === undefined) return "The start";
  const { seat } = entry;
  if (entry.type !== "move") return `Seat ${seat} ${entry.type === "undo" ? "undoes" : "resigns"}`;
  const typed = attempt(() =>
    writeMove(game.text, entry.move, game.view(before.state, seat), seat),
  );
  return `Seat ${seat}: ${typed.ok ? typed.value : quote(entry.move)}`;
}

function positionOf({ game, match, seats }: HostedMatch, before: Match | undefined): Position {
  const status = statusOf(game, match);
  const entry = latestEntry(match);
  return {
    version: match.version,
    state: readableJson(match.state),
    status: readableJson(status),
    seats: seats.map(({ bot }, seat) => ({
      view: readableJson(viewOf(game, match, seat)),
      isToMove: status.toMove?.includes(seat) ?? false,
      bot,
    })),
    spectatorView: readableJson(viewOf(game, match, "spectator")),
    events: entry ? eventsIn(entry).map((event) => readableJson(event)) : [],
    changes: before ? changesBetween(plainJson(before.state), plainJson(match.state), "state") : [],
  };
}
