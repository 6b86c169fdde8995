import { listOf } from "../../base/phrases.js";
import { nameOf } from "../../board/index.js";
import type { Snapshot } from "../../client/index.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";

export function isWaiting({ outcome, seats }: Snapshot): boolean {
  return outcome === "playing" && seats.some(({ joined }) => !joined);
}

/** Whether the viewer has a seat in a match that goes on, and has not left it. */
export function isPlaying({ seat, seats, outcome }: Snapshot): boolean {
  return outcome === "playing" && seat !== "spectator" && !seats[seat]?.left;
}

export function isToMove(snapshot: Snapshot): boolean {
  return isPlaying(snapshot) && snapshot.toMove.some((seat) => seat === snapshot.seat);
}

export function isAsked({ takeback, seat }: Snapshot): boolean {
  return takeback?.awaiting.some((each) => each === seat) ?? false;
}

/** Whether one version came from the one before it by an undo. Nothing else lowers the count of moves. */
export function isUndo(before: Snapshot, after: Snapshot): boolean {
  return (after.moveCount ?? 0) < (before.moveCount ?? 0);
}

export function isBetweenPeople({ seats = [] }: Partial<Pick<Snapshot, "seats">>): boolean {
  return seats.filter(({ bot }) => bot === undefined).length > 1;
}

/** Whether several people play the match on this one device. */
export function isPassedRound(match: Partial<Pick<Snapshot, "seats">>): boolean {
  return IS_ONE_DEVICE && isBetweenPeople(match);
}

/** Whether the page calls this seat "you". Where people share the device, it names each of them. */
export function isYou(snapshot: Snapshot, seat: Snapshot["seat"]): boolean {
  return seat === snapshot.seat && !isPassedRound(snapshot);
}

export function namesOf(snapshot: Snapshot, seats: readonly number[]): string {
  return listOf(
    seats.map((seat) => nameOf(snapshot, seat)),
    "and",
  );
}

/** What the others are waiting for the viewer to do, in words for a tab. It is empty if there is nothing. */
export function callOf(snapshot: Snapshot): string {
  if (snapshot.seats.length === 1 || isWaiting(snapshot)) return "";
  if (isAsked(snapshot)) return "Allow a takeback?";
  return isToMove(snapshot) ? "Your turn" : "";
}

/** Whose turn it is. */
export function describeTurn(snapshot: Snapshot): string {
  const { seat, seats, toMove, outcome, botsStopped } = snapshot;
  if (outcome !== "playing" || botsStopped) return "";
  if (seats.length === 1)
    return seat === "spectator" ? `You are watching ${seats[0]?.name ?? "the player"} live.` : "";
  if (isToMove(snapshot))
    return `It is your turn${isYou(snapshot, seat) ? "" : `, ${nameOf(snapshot, seat)}`}.`;
  const names = toMove.map((each) =>
    seats[each]?.left ? `${nameOf(snapshot, each)}’s bot` : nameOf(snapshot, each),
  );
  return `${listOf(names, "and")} ${names.length > 1 ? "are" : "is"} to move.`;
}

/** Why a match that goes on has no controls. */
export function noticeOf(snapshot: Snapshot): string {
  const { seat, seats, outcome, botsStopped } = snapshot;
  if (outcome !== "playing") return "";
  if (botsStopped) return "This match went on for so long that the bots have stopped.";
  if (seat === "spectator")
    return seats.length > 1 ? "You are watching. This browser has no seat in the match." : "";
  const { left, standIn } = seats[seat]!;
  if (left === undefined) return "";
  const how = left === "time" ? "ran out of time" : "resigned";
  return `You ${how}. The others play on${standIn ? ", and a bot plays your seat" : ""}.`;
}
