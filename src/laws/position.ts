import { fingerprint, isList, isObject } from "../base/json.js";
import { count, quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import { flatten } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { applyMove, type Match, statusOf } from "../core/match.js";
import type { Seat, Status, Viewer } from "../core/vocabulary.js";
import { call, requireReturn } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { Breach, type Law } from "./laws.js";
import { inspectText } from "./move-text.js";
import { oddMoves } from "./odd-moves.js";
import { requireJson, requireSame } from "./same.js";
import { inspectSample } from "./sample.js";

/** Of the listed moves of one position, how many are tried. */
const MOST_TRIED = 20;

/**
 * Checks one position against the laws, and gives the listed moves of each seat that is to move.
 */
export function inspect(inspection: Inspection, match: Match): Map<Seat, unknown[]> {
  const { game, random } = inspection;
  const status = statusOf(game, match);
  requireTurns(status, match.header.seats);

  const viewers: Viewer[] = [...range(match.header.seats), "spectator"];
  for (const viewer of viewers) inspectView(inspection, match, viewer, status);

  const listed = new Map(
    (status.toMove ?? []).map((seat) => [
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
    for (const move of tried) inspectListed(inspection, match, seat, move);
    inspectText(inspection, match, seat, tried);
    inspectSample(inspection, match, seat);

    const odd = oddMoves(game, [...inspection.known, ...tried], random);
    for (const move of odd) requireJson("rejection", rejectionOf(game, match, seat, move) ?? null);
    inspectRejections(inspection, match, seat, [...odd, ...tried.slice(0, 3)]);
  }
  return listed;
}

/** The match lets only the seats of `toMove` move, so it is `status` that can break this law. */
function requireTurns(status: Status, seats: number): void {
  const { toMove, outcomes } = isObject(status)
    ? status
    : { toMove: undefined, outcomes: undefined };
  const breach = (law: Law, why: string): Breach =>
    new Breach(law, `status gives ${quote(status)}, ${why}.`);
  if (toMove !== undefined && outcomes !== undefined)
    throw breach("turns", "which lets a seat move after the end");
  if (isList(toMove)) {
    if (toMove.length === 0)
      throw breach("has-move", "so the game is not over and nobody can move");
    if (
      toMove.every((seat, index) => range(seats).includes(seat) && toMove.indexOf(seat) === index)
    )
      return;
    throw breach("turns", `but each must be a different seat from 0 to ${seats - 1}`);
  }
  if (!isList(outcomes))
    throw breach("turns", "which has neither a list toMove nor a list outcomes");
  if (
    outcomes.length === seats &&
    outcomes.every((outcome) => ["won", "lost", "draw"].includes(outcome))
  )
    return;
  throw breach("turns", `but ${count(seats, "seat")} must each have "won", "lost" or "draw"`);
}

function inspectView(
  inspection: Inspection,
  { state }: Match,
  viewer: Viewer,
  { toMove, outcomes }: Status,
): void {
  const { game } = inspection;
  const { text } = game;
  const view = game.view(state, viewer);
  requireJson("view", view);
  requireSame(
    "determinism",
    "view",
    view,
    game.view(state, viewer),
    "view gives two answers for one state",
  );

  if (text !== undefined) {
    call("text.render", { view }, () =>
      flatten(requireReturn("text.render", "text", text.render(view, viewer))),
    );
    if (outcomes)
      call("text.ending", { view }, () => flatten(text.ending?.(view, outcomes, viewer) ?? ""));
    else if (viewer !== "spectator" && toMove.includes(viewer))
      call("text.prompt", { view }, () => text.prompt?.(view, viewer));
  }

  const double = toMove && disguised(inspection, state, viewer);
  if (double === undefined) return;
  const leak = `What ${viewer === "spectator" ? "a spectator" : `seat ${viewer}`} sees changes with what disguise redraws`;
  requireSame("secrecy", "view", view, game.view(double, viewer), leak);
  requireSame("secrecy", "status", game.status(state), game.status(double), leak);
}

function inspectListed({ game }: Inspection, match: Match, seat: Seat, move: unknown): void {
  requireJson("move", move);
  const rejection = rejectionOf(game, match, seat, move);
  if (rejection !== undefined) {
    throw new Breach(
      "listed-moves",
      `moves lists ${quote(move)} for seat ${seat}, but it is refused: ${rejection.message}`,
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

/** A disguise of the state, unless it changes nothing: such a disguise could show no leak. */
function disguised(
  { game, random, onTested }: Inspection,
  state: unknown,
  viewer: Viewer,
): unknown {
  const double =
    game.disguise && call("disguise", { state }, () => game.disguise!(state, viewer, random));
  if (double === undefined || fingerprint(double) === fingerprint(state)) return undefined;
  onTested("secrecy");
  return double;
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
