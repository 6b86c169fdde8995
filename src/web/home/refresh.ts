import { useState } from "preact/hooks";
import type { GameInfo } from "../../client/index.js";
import { usePolling } from "../hooks/polling.js";
import { isPassedRound } from "../match/standing.js";
import { server } from "../requests/connection.js";
import {
  amendSeat,
  listedSeats,
  type SavedSeat,
  savedSeat,
  saveSeat,
} from "../saved/saved-seats.js";
import { finishJoins } from "../seating/joining.js";
import { hasCompany } from "./summary.js";

/** A round is followed by a pause, which is longer after a long round. */
const SHORTEST_PAUSE_MS = 5000;
const PAUSE_PER_MATCH_MS = 2000;
/** How many of the latest matches are followed: with other people, without, and for a rematch. */
const MOST = { shared: 50, alone: 6, finished: 6 };

export interface FreshSeats {
  readonly all: readonly SavedSeat[];
  /** The ids of the matches that the server no longer has. */
  readonly gone: ReadonlySet<string>;
  /** Reads the saved seats again. */
  readonly reread: () => void;
}

/** The saved seats in these games, which are brought up to date one request at a time. */
export function useFreshSeats(games: readonly GameInfo[]): FreshSeats {
  const read = (): SavedSeat[] =>
    listedSeats().filter(({ game }) => games.some(({ name }) => name === game));
  const [all, setAll] = useState(read);
  const [gone] = useState(() => new Set<string>());
  const [seen] = useState(() => new Set<string>());
  const reread = (): void => setAll(read());

  async function refreshAll(signal: AbortSignal): Promise<number> {
    await finishJoins();
    reread();
    const due = dueAmong(
      read().filter(({ id }) => !gone.has(id)),
      seen,
    );
    for (const saved of due) {
      if (signal.aborted) break;
      const code = await (saved.outcome === "playing" ? refresh(saved) : findRematch(saved));
      (code === "NoSuchMatch" ? gone : seen).add(saved.id);
      reread();
    }
    return Math.max(SHORTEST_PAUSE_MS, due.length * PAUSE_PER_MATCH_MS);
  }
  usePolling(refreshAll, [games]);
  return { all, gone, reread };
}

/** Without other people, a match changes only on another device, so one look at it is enough. */
function dueAmong(all: readonly SavedSeat[], seen: ReadonlySet<string>): SavedSeat[] {
  const unfinished = all.filter(({ outcome }) => outcome === "playing");
  const alone = unfinished.filter((saved) => !hasCompany(saved)).slice(0, MOST.alone);
  const finished = all.filter((saved) => saved.outcome !== "playing" && mayGetRematch(saved));
  return [
    ...unfinished.filter(hasCompany).slice(0, MOST.shared),
    ...finished.slice(0, MOST.finished),
    ...alone.filter((saved) => !seen.has(saved.id) || isBotToMove(saved)),
  ];
}

function mayGetRematch(saved: SavedSeat): boolean {
  return (
    saved.token !== undefined &&
    hasCompany(saved) &&
    !isPassedRound(saved) &&
    !saved.calledOff &&
    !saved.hasRematch
  );
}

function isBotToMove({ seat, toMove = [] }: SavedSeat): boolean {
  return seat !== "spectator" && !toMove.includes(seat);
}

/** Gives the code of the problem, if there was one. */
async function refresh(saved: SavedSeat): Promise<string | undefined> {
  const snapshot = await server.match(saved.id, saved.token).snapshot();
  if (!snapshot.ok) return snapshot.error.code;
  if (savedSeat(saved) !== undefined) saveSeat(snapshot.value);
  return undefined;
}

/** Saves a seat in the rematch, if there is one. Gives the code of the problem, if there was one. */
async function findRematch(saved: SavedSeat): Promise<string | undefined> {
  const { id, token, options } = saved;
  const match = server.match(id, token);
  const state = await match.rematchState();
  if (!state.ok) return state.error.code;
  const next = state.value.started ? await match.rematchSnapshot() : undefined;
  if (next?.ok) {
    if (savedSeat(next.value) === undefined)
      saveSeat(next.value, { token, options, rematchOf: id });
    amendSeat(saved, { hasRematch: true });
  }
  return undefined;
}
