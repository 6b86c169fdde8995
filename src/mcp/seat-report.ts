// A match in words, from what the API gives one seat.
import { listOf, quote } from "../base/phrases.js";
import { flatten, lines, type Styled } from "../base/styled.js";
import type { Board, SeatInfo, Snapshot } from "../client/index.js";
import { movesLine } from "../core/agents/briefing.js";
import type { Outcome } from "../core/vocabulary.js";

/** What each tool that acts in a match gives back. */
export interface SeatReport {
  readonly match: string;
  readonly seat: number;
  readonly status: "your-turn" | "waiting" | "left" | Outcome;
  readonly scores?: readonly number[];
  /** The first of the legal moves, as `make_move` takes them. */
  readonly moves: readonly string[];
  /** All of it in words, with what has happened since the last answer. */
  readonly text: string;
}

export function statusIn({ outcome, seat, seats, toMove }: Snapshot): SeatReport["status"] {
  if (outcome !== "playing" && outcome !== "over") return outcome;
  if (seats[Number(seat)]!.left !== undefined) return "left";
  return toMove.includes(Number(seat)) ? "your-turn" : "waiting";
}

export function reportOf(snapshot: Snapshot, board: Board, news: readonly Styled[]): SeatReport {
  const status = statusIn(snapshot);
  const moves = status === "your-turn" ? board.moves.map(({ label }) => label) : [];
  const text = lines([
    ...news,
    board.text,
    clockLine(snapshot),
    statusLine(snapshot, status),
    moves.length > 0 ? movesLine(moves, board.hasMore) : undefined,
  ]);
  const { id: match, seat, scores } = snapshot;
  return { match, seat: Number(seat), status, scores, moves, text: flatten(text) };
}

export function seatsLine({ id, seat: own, seats }: Snapshot): string {
  const others = seats.flatMap((info, seat) =>
    seat === own ? [] : ` Seat ${seat} is ${occupantOf(info)}.`,
  );
  return `You are Seat ${own} in match ${id}.${others.join("")}`;
}

function occupantOf({ bot, joined, name }: SeatInfo): string {
  if (bot !== undefined) return `the bot ${bot}`;
  if (!joined) return "still free";
  return name === undefined ? "a person" : `a person called ${quote(name)}`;
}

function clockLine({ clock, seat, outcome }: Snapshot): string | undefined {
  if (clock === undefined || outcome !== "playing") return undefined;
  return `Your clock has ${Math.floor(clock.left[Number(seat)]!)} seconds left.`;
}

function statusLine(snapshot: Snapshot, status: SeatReport["status"]): string {
  const { toMove, seats, scores, calledOff } = snapshot;
  if (status === "your-turn") return "It is your turn.";
  if (status === "left") return "You have left this match, which goes on without you.";
  if (status === "waiting") {
    const awaited = toMove.map((seat) => `Seat ${seat}${seats[seat]!.joined ? "" : " to join"}`);
    return `Waiting for ${listOf(awaited, "and")}. Call wait_for_turn.`;
  }
  if (calledOff) return "The match was called off.";
  const verdict = { won: " You won.", lost: " You lost.", draw: " It is a draw." }[status];
  if (scores === undefined) return `The match is over.${verdict}`;
  if (seats.length === 1 && status === "draw") return `The match is over. You scored ${scores[0]}.`;
  return `The match is over.${verdict} The scores, by seat, are ${scores.join(", ")}.`;
}
