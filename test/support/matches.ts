import { orThrow } from "../../src/base/result.js";
import { applyMove, applyResign } from "../../src/core/match/apply.js";
import { startMatch } from "../../src/core/match/match.js";

/** Plays moves that must all be accepted, each for the first seat to move. */
export function played(game, options, moves, seed = 1) {
  let match = orThrow(startMatch(game, options, { seed }));
  const entries = [];
  for (const move of moves) {
    match = orThrow(applyMove(game, match, game.status(match.state).toMove?.[0] ?? 0, move));
    entries.push(match.entry);
  }
  const { header, state } = match;
  return {
    match,
    header,
    entries,
    view: game.view(state, 0),
    outcome: game.status(state).outcomes?.[0],
  };
}

/** The match once a seat has resigned. */
export function resigned(game, match, seat, cause) {
  return orThrow(applyResign(game, match, seat, cause));
}
