import type { Snapshot } from "../../client/index.js";
import { loneScore } from "../../core/match/scores.js";
import { hasFields, isDate, isNumber, isOneOf, isSafeName } from "../saved/checks.js";
import { storeAt } from "../saved/storage.js";
import { type Attempt, RESULTS } from "./streaks.js";

const isAttempt = hasFields(
  {
    id: isSafeName,
    date: isDate,
    result: isOneOf(...RESULTS),
    moves: isNumber,
    undos: isNumber,
    hints: isNumber,
  },
  { token: isSafeName, score: isNumber },
);
const store = storeAt<Attempt>("turnwise-daily:", isAttempt);

export function attemptAt(game: string, date: string): Attempt | undefined {
  return store.get(`${game}/${date}`);
}

export function attemptsAt(game: string): Attempt[] {
  return store.all(`${game}/`);
}

/** Keeps how a puzzle of the day stands. The first result for a date is the one that counts. */
export function noteAttempt(snapshot: Snapshot, token: string | undefined): void {
  const { id, game, daily, seat, seats, version, moveCount: moves = 0 } = snapshot;
  if (daily === undefined || seat === "spectator") return;
  const { date, hints } = daily;
  if ((attemptAt(game, date)?.result ?? "playing") !== "playing") return;
  const gaveUp = seats[0]?.left !== undefined;
  // Each undo makes a version, and so did the move that it took back.
  const undos = (version - moves - Number(gaveUp)) / 2;
  const score = gaveUp ? undefined : loneScore(snapshot);
  const result = gaveUp ? "gave up" : score === undefined ? resultOf(snapshot) : "scored";
  store.set(`${game}/${date}`, { id, token, game, date, result, score, moves, undos, hints });
}

function resultOf({ outcome }: Snapshot): Attempt["result"] {
  return outcome === "playing" || outcome === "won" ? outcome : "lost";
}
