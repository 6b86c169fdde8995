import { flatten } from "../base/styled.js";
import { latestEntry, type Match, statusOf } from "../core/match/match.js";
import { seenEvents, seenTurn } from "../core/shown/seen.js";
import { inspectEventSecrecy } from "./event-secrecy.js";
import { call } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { requireJson, requireSame } from "./same.js";
import { viewersOf } from "./views.js";

/** Checks what each viewer is told of the entry between two matches. */
export function inspectEvents(inspection: Inspection, before: Match, after: Match): void {
  const { game } = inspection;
  const { text } = game;
  const entry = latestEntry(after)!;
  for (const viewer of viewersOf(after)) {
    if (text?.describe !== undefined && entry.type === "move") {
      const turn = seenTurn(game, before, after, viewer)!;
      call("text.describe", { turn }, () => flatten(text.describe!(turn)));
    }
    if (game.viewEvent === undefined) continue;
    const seen = seenEvents(game, entry, viewer);
    for (const event of seen) requireJson("seen event", event);
    const twice = "viewEvent gives two answers for one event";
    requireSame("determinism", "events", seen, seenEvents(game, entry, viewer), twice);
  }
  // The last move may show all, as a last view may.
  if (game.viewEvent !== undefined && statusOf(game, after).outcomes === undefined)
    inspectEventSecrecy(inspection, before, entry);
}
