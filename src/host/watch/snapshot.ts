import { endedBy, hasStandIn, resignationOf, statusOf } from "../../core/match/match.js";
import { viewOf } from "../../core/shown/seen.js";
import type { Seat, Viewer } from "../../core/vocabulary.js";
import type { Daily, SeatInfo, Snapshot, Tally } from "../api.js";
import type { JsonOf } from "../caller.js";
import { runningSeats, shownClock } from "../clocks/clocks.js";
import type { Context } from "../context.js";
import { canUndo, pendingTakeback } from "../matches/consent.js";
import {
  hasJoined,
  haveBotsStopped,
  isCalledOff,
  type SeatedMatch,
} from "../matches/seated-match.js";

/** Writes a snapshot with the clocks as they are now, in the client's share of the thread. */
export async function showSnapshot(
  { run, playClock }: Context,
  seated: SeatedMatch,
  viewer: Viewer,
  client: string,
  more?: object,
): Promise<JsonOf<Snapshot>> {
  const now = runningSeats(seated).length > 0 ? await playClock.now() : undefined;
  return run({ client, lane: seated.match.header.id }, seated.game, () =>
    JSON.stringify(Object.assign(snapshotOf(seated, viewer, now), more)),
  );
}

/** A running match leaves the host only as this, its board and its log, and each holds only what is seen. */
export function snapshotOf(seated: SeatedMatch, viewer: Viewer, now?: number): Snapshot {
  const { game, match, seats, terms } = seated;
  const status = statusOf(game, match);
  // Changed rules may end a match at a version after which it went on.
  const { outcomes, scores } = seated.isPast ? {} : status;
  return {
    id: match.header.id,
    game: game.name,
    version: match.version,
    moveCount: match.moveCount ?? 0,
    seat: viewer,
    outcome:
      outcomes === undefined ? "playing" : viewer === "spectator" ? "over" : outcomes[viewer]!,
    outcomes,
    scores,
    endedBy: outcomes && endedBy(game, match),
    calledOff: isCalledOff(seated) || undefined,
    toMove: status.toMove ?? [],
    canUndo: outcomes === undefined && viewer !== "spectator" && canUndo(seated, viewer),
    takebacks: terms.settings.takebacks,
    takeback: pendingTakeback(seated),
    hints: terms.settings.hints,
    clock: shownClock(seated, now),
    tally: terms.tally && tallyOf(seated),
    daily: dailyOf(seated),
    seats: seats.map((_, seat) => seatInfoOf(seated, seat)),
    botsStopped: (outcomes === undefined && haveBotsStopped(seated)) || undefined,
    view: viewOf(game, match, viewer),
  };
}

/** The score of the matches before this one, and of this one if it has been played to its end. */
export function tallyOf(seated: SeatedMatch): Tally {
  const { game, match, seats, terms } = seated;
  const before = terms.tally ?? { matches: 0, wins: seats.map(() => 0) };
  const { outcomes } = statusOf(game, match);
  if (outcomes === undefined || seated.isPast || isCalledOff(seated)) return before;
  return {
    matches: before.matches + 1,
    wins: before.wins.map((wins, seat) => wins + Number(outcomes[seat] === "won")),
  };
}

/** Throws unless everyone can be shown the position. A stored one that could not would lock them out. */
export function requireViews({ game, match, seats }: SeatedMatch, alreadyShown?: Viewer): void {
  for (const viewer of [...seats.keys(), "spectator" as const])
    if (viewer !== alreadyShown) JSON.stringify(viewOf(game, match, viewer));
}

function dailyOf({ terms: { daily: date }, notes }: SeatedMatch): Daily | undefined {
  if (date === undefined) return undefined;
  return { date, hints: notes.filter(({ type }) => type === "hint").length };
}

function seatInfoOf(seated: SeatedMatch, seat: Seat): SeatInfo {
  const occupant = seated.seats[seat]!;
  const joined = hasJoined(occupant);
  const left = isCalledOff(seated) ? undefined : resignationOf(seated.match, seat);
  return {
    joined,
    name: occupant.name,
    bot: occupant.bot,
    open: (occupant.isOpen && !joined && !isCalledOff(seated)) || undefined,
    left: left && (left.cause === "time" ? "time" : "resignation"),
    standIn: hasStandIn(seated.game, seated.match, seat) || undefined,
  };
}
