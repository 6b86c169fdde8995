import { seededRandom } from "../base/random.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import { applyMove } from "../core/match/apply.js";
import { type Match, statusOf } from "../core/match/match.js";
import type { Seat } from "../core/vocabulary.js";
import { call } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { Breach } from "./laws.js";
import { requireSame } from "./same.js";

const MOVES_PLAYED = 4;

/** A sampled state must show the view that it came from, and be one that can be played on. */
export function inspectSample(inspection: Inspection, match: Match, seat: Seat): void {
  const { game, random, onTested } = inspection;
  if (game.sample === undefined) return;
  onTested("sample");
  const view = game.view(match.state, seat);
  if (hasNoSecrets(game)) {
    requireSame(
      "sample",
      "state",
      match.state,
      view,
      "With hidesNothing, the view must be the whole state",
    );
    return;
  }

  const seed = random.int(2 ** 32);
  const sample = (): unknown =>
    call("sample", { view }, () => game.sample!(view, seat, seededRandom(seed)));
  const state = sample();
  requireSame("determinism", "state", state, sample(), "sample gives two answers for one seed");
  requireSame(
    "sample",
    "view",
    view,
    game.view(state, seat),
    `A state sampled from seat ${seat}'s view shows another`,
  );
  if (!game.status(state).toMove?.includes(seat))
    throw new Breach(
      "sample",
      `Seat ${seat} is to move, but not in a state sampled from its view.`,
    );
  if (random.int(MOVES_PLAYED) === 0) playOn(inspection, { ...match, state });
}

function playOn({ game, random }: Inspection, sampled: Match): void {
  let match = sampled;
  for (let played = 0; played < MOVES_PLAYED; played++) {
    const seat = statusOf(game, match).toMove?.[0];
    if (seat === undefined) return;
    const moves = [...game.moves(game.view(match.state, seat), seat)];
    const next = moves.length > 0 ? applyMove(game, match, seat, random.pick(moves)) : undefined;
    if (!next?.ok)
      throw new Breach(
        "sample",
        `In play from a sampled state, seat ${seat} came to have no move that is accepted.`,
      );
    match = next.value;
  }
}
