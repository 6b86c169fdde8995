import { useEffect, useMemo } from "preact/hooks";
import { ok } from "../../../base/result.js";
import type { Answer, LogItem, MatchClient, Snapshot } from "../../../client/index.js";
import type { KnownLog } from "../log/log.js";
import { isPlaying } from "../standing.js";
import type { Command } from "./queue.js";

/** Whether a match for one has a move to make again, and the command that makes it. */
export function useRedo(match: MatchClient, snapshot: Snapshot, log: KnownLog): [boolean, Command] {
  const { items, loadEarlier, loadWhole } = log;
  // The move that was taken back can be any way back, as it is after Restart.
  const lacksStart = hasUndone(snapshot) && loadEarlier !== undefined;
  useEffect(() => void (lacksStart && loadWhole(snapshot.version)), [lacksStart]);
  const canRedo = useMemo(() => moveToRedo(items) !== undefined, [items]);

  async function redo(latest: Snapshot): Answer<Snapshot> {
    const whole = await loadWhole(latest.version);
    if (!whole.ok) return whole;
    const move = moveToRedo(whole.value);
    return move === undefined ? ok(latest) : match.move(move, latest.version);
  }
  return [
    canRedo,
    { send: (latest) => (isPlaying(latest) && hasUndone(latest) ? redo(latest) : undefined) },
  ];
}

function hasUndone({ version, moveCount = version }: Snapshot): boolean {
  return moveCount < version;
}

/** The move last taken back, unless a different one has been made since. */
function moveToRedo(items: readonly LogItem[]): unknown {
  const made: unknown[] = [];
  let undone: unknown[] = [];
  for (const { type, move } of items) {
    if (type === "undo") undone.push(made.pop());
    if (type !== "move") continue;
    made.push(move);
    if (JSON.stringify(undone.pop()) !== JSON.stringify(move)) undone = [];
  }
  return undone.at(-1);
}
