import { quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { applyMove } from "../core/match/apply.js";
import { type Match, statusOf } from "../core/match/match.js";
import type { Seat } from "../core/vocabulary.js";
import { disguised, type Inspection } from "./inspection.js";
import { Breach } from "./laws.js";
import { inspectText } from "./move-text.js";
import { oddMoves } from "./odd-moves.js";
import { requireJson, requireSame } from "./same.js";
import { inspectSample } from "./sample.js";
import { inspectSearchAids } from "./search-aids.js";
import { inspectStatus } from "./status.js";
import { inspectView, viewersOf } from "./views.js";

/** Of the listed moves of one position, how many are tried. */
const MOST_TRIED = 20;

/**
 * Checks one position against the laws, and gives the listed moves of each seat that is to move.
 */
export function inspect(inspection: Inspection, match: Match): Map<Seat, unknown[]> {
  const { game, random } = inspection;
  inspectStatus(game, match);
  for (const viewer of viewersOf(match)) inspectView(inspection, match, viewer);

  const listed = new Map(
    (statusOf(game, match).toMove ?? []).map((seat) => [
      seat,
      [...game.moves(game.view(match.state, seat), seat)],
    ]),
  );
  for (const [seat, moves] of listed) {
    if (moves.length === 0)
      throw new Breach("has-move", `Seat ${seat} is to move, but moves lists none.`);
    requireSame(
      "determinism",
      "moves",
      moves,
      game.moves(game.view(match.state, seat), seat),
      "moves gives two answers for one view",
    );
    const tried =
      moves.length > MOST_TRIED ? range(MOST_TRIED).map(() => random.pick(moves)) : moves;
    for (const move of tried) requireAccepted(game, match, seat, move, "moves lists");
    inspectTimeout(game, match, seat);
    inspectText(inspection, match, seat, tried);
    inspectSample(inspection, match, seat);
    inspectSearchAids(inspection, match, seat, moves);

    const odd = oddMoves(game, [...inspection.known, ...tried], random);
    for (const move of odd) requireJson("rejection", rejectionOf(game, match, seat, move) ?? null);
    inspectRejections(inspection, match, seat, [...odd, ...tried.slice(0, 3)]);
  }
  return listed;
}

function inspectTimeout(game: Game, match: Match, seat: Seat): void {
  if (game.onTimeout === undefined) return;
  const view = game.view(match.state, seat);
  const move = game.onTimeout(view, seat);
  const twice = "onTimeout gives two answers for one view";
  requireSame("determinism", "move", move, game.onTimeout(view, seat), twice);
  if (move !== undefined) requireAccepted(game, match, seat, move, "onTimeout gives");
}

function requireAccepted(
  game: Game,
  match: Match,
  seat: Seat,
  move: unknown,
  source: string,
): void {
  requireJson("move", move);
  const rejection = rejectionOf(game, match, seat, move);
  if (rejection !== undefined) {
    throw new Breach(
      "listed-moves",
      `${source} ${quote(move)} for seat ${seat}, but it is refused: ${rejection.message}`,
    );
  }
}

function inspectRejections(
  inspection: Inspection,
  match: Match,
  seat: Seat,
  moves: readonly unknown[],
): void {
  const { game } = inspection;
  const state = disguised(inspection, match.state, seat);
  if (state === undefined) return;
  for (const move of moves) {
    const [real, other] = [match, { ...match, state }].map(
      (each) => rejectionOf(game, each, seat, move) ?? "accepted",
    );
    requireSame(
      "secrecy",
      "answer",
      real,
      other,
      `The answer to seat ${seat}'s ${quote(move)} changes with what disguise redraws`,
    );
  }
}

function rejectionOf(
  game: Game,
  match: Match,
  seat: Seat,
  move: unknown,
): { message: string } | undefined {
  const next = applyMove(game, match, seat, move);
  return next.ok ? undefined : next.error;
}
