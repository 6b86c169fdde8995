import { count } from "../../base/phrases.js";
import { seatName, type Styled, styled } from "../../base/styled.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import { writeMove } from "../../core/capabilities/text.js";
import { latestEntry, type Match, moversUndone } from "../../core/match/match.js";
import { seenEvents, seenTurn, seesMove } from "../../core/shown/seen.js";
import { tellEntry } from "../../core/shown/telling.js";
import type { Viewer } from "../../core/vocabulary.js";
import type { Log, LogItem } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import type { Context } from "../context.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { viewerOf } from "../seating/tokens.js";
import { type Tolerate, runTolerantly } from "./tolerate.js";

const MOST_VERSIONS = 100;
/** An answer ends with the version that takes it past this many characters. */
const LONGEST_ANSWER = 1_000_000;

/** The log is not stored. It is told afresh from the entries, joins and notes, as the viewer saw them. */
export async function readLog(
  context: Context,
  id: string,
  { client, token }: Caller,
  from?: number,
): Promise<JsonOf<Log>> {
  const { store } = context;
  const latest = await store.load(id, client);
  const viewer = viewerOf(latest, token);
  const after = from ?? Math.max(0, latest.match.version - MOST_VERSIONS);
  const first = await store.at(latest, after, client);
  const asides = asidesOf(latest).filter(({ version }) => version >= after);
  const asidesAt = (version: number): string[] =>
    asides.filter((item) => item.version === version).map((item) => JSON.stringify(item));

  const items = asidesAt(after);
  let [before, length] = [first.match, 0];
  for await (const hosted of store.history(latest, first, client)) {
    const item = await runTolerantly(context, hosted, client, "log", (tolerate) =>
      JSON.stringify(entryItem(before, hosted, viewer, tolerate)),
    );
    before = hosted.match;
    items.push(item, ...asidesAt(before.version));
    length += item.length;
    if (before.version === after + MOST_VERSIONS || length > LONGEST_ANSWER) break;
  }
  return `{"after":${after},"version":${before.version},"items":[${items.join()}]}`;
}

function entryItem(
  before: Match,
  hosted: HostedMatch,
  viewer: Viewer,
  tolerate: Tolerate,
): LogItem {
  const { game, match, isTimeout } = hosted;
  const entry = latestEntry(match)!;
  const { version, type, seat } = entry;
  const turn = tolerate(() => seenTurn(game, before, match, viewer));
  const events = turn?.events ?? tolerate(() => seenEvents(game, entry, viewer));

  const told = tolerate(() => tellEntry(game, before, match, viewer)) ?? [
    seatName(seat),
    " has moved.",
  ];
  // A game for one answers a move without repeating it, as in "Good guess.", which a log must do.
  const isBareAnswer =
    match.header.seats === 1 && !hasNoSecrets(game) && game.text?.describe !== undefined;
  const typed =
    isBareAnswer && turn && "move" in turn
      ? tolerate(() => writeMove(game.text, turn.move, turn.before, seat))
      : undefined;
  const prefix: Styled[] = [
    ...(isTimeout ? [seatName(seat), " ran out of time. "] : []),
    ...(typed === undefined ? [] : [styled("bold", typed), ": "]),
  ];
  const later = type === "undo" ? moversUndone(before, seat).length - 1 : 0;
  const suffix = later > 0 ? [` That also undid ${count(later, "later move")}.`] : [];
  return {
    id: `entry-${version}`,
    version,
    type,
    seat,
    text: prefix.length + suffix.length > 0 ? [prefix, told, suffix] : told,
    move: entry.type === "move" && seesMove(game, entry, viewer) ? entry.move : undefined,
    events: events?.length ? events : undefined,
  };
}

/** What happened between the entries. */
function asidesOf({ seats, notes }: HostedMatch): LogItem[] {
  const joins = seats.flatMap(({ joinVersion: version }, seat): LogItem[] =>
    version === undefined
      ? []
      : [{ id: `join-${seat}`, version, type: "join", seat, text: [seatName(seat), " joined."] }],
  );
  let asker: number | undefined;
  const noted = notes.flatMap(({ type, seat, version }, number): LogItem[] => {
    if (type === "invitation" || type === "clock-restart") return [];
    if (type === "takeback-asked") asker = seat;
    const did = {
      hint: "took a hint",
      "takeback-asked": "asked to take a move back",
      "takeback-agreed": "agreed to the takeback",
      "takeback-refused": seat === asker ? "withdrew the request" : "refused the takeback",
    }[type];
    return [{ id: `note-${number}`, version, type, seat, text: [seatName(seat), ` ${did}.`] }];
  });
  return [...joins, ...noted];
}
