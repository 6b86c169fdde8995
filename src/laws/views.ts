import { range } from "../base/sequences.js";
import { flatten } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { type Match, statusOf } from "../core/match/match.js";
import { fitsOwnEnding, viewOf } from "../core/shown/seen.js";
import type { Status, Viewer } from "../core/vocabulary.js";
import { call, requireReturn } from "./guarded.js";
import { disguised, type Inspection } from "./inspection.js";
import { requireJson, requireSame } from "./same.js";

export function viewersOf({ header }: Match): Viewer[] {
  return [...range(header.seats), "spectator"];
}

export function nameOf(viewer: Viewer): string {
  return viewer === "spectator" ? "a spectator" : `seat ${viewer}`;
}

/** Checks what one viewer is shown of a position, and would be if the match were given up there. */
export function inspectView(inspection: Inspection, match: Match, viewer: Viewer): void {
  const { game } = inspection;
  const { state } = match;
  const status = statusOf(game, match);
  const view = steady("view", () => viewOf(game, match, viewer));
  inspectScreen(game, view, viewer, fitsOwnEnding(game, match) ? status : { toMove: [] });
  if (status.outcomes) return;

  if (game.reveal !== undefined) {
    const outcomes = range(match.header.seats).map((seat) => (seat === 1 ? "won" : "lost"));
    const revealed = steady("reveal", () => game.reveal!(state, viewer));
    inspectScreen(game, revealed, viewer, { outcomes });
  }

  const double = disguised(inspection, state, viewer);
  if (double === undefined) return;
  const leak = `What ${nameOf(viewer)} sees changes with what disguise redraws`;
  requireSame("secrecy", "view", view, game.view(double, viewer), leak);
  requireSame("secrecy", "status", game.status(state), game.status(double), leak);
}

/** The view that `look` gives, which must be JSON, and the same each time. */
function steady(name: "view" | "reveal", look: () => unknown): unknown {
  const view = look();
  requireJson(name, view);
  requireSame("determinism", "view", view, look(), `${name} gives two answers for one state`);
  return view;
}

function inspectScreen(
  { text }: Game,
  view: unknown,
  viewer: Viewer,
  { toMove, outcomes }: Status,
): void {
  if (text === undefined) return;
  call("text.render", { view }, () =>
    flatten(requireReturn("text.render", "text", text.render(view, viewer))),
  );
  if (outcomes)
    call("text.ending", { view }, () => flatten(text.ending?.(view, outcomes, viewer) ?? ""));
  else if (viewer !== "spectator" && toMove.includes(viewer))
    call("text.prompt", { view }, () => text.prompt?.(view, viewer));
}
