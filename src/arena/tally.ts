import { field } from "../base/layout.js";
import { grouped, quote } from "../base/phrases.js";
import { type Styled, styled } from "../base/styled.js";
import type { Forfeit } from "../core/agents/agent.js";
import type { SeatResult } from "./play-game.js";

const LONGEST_SENT = 200;
const LAST_LINES = 5;

/** How some games ended for one side. */
export interface OutcomeCounts {
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Cut off at the limit of moves, in a game of several seats. */
  readonly unfinished: number;
}

export const NO_GAMES: OutcomeCounts = { games: 0, won: 0, drawn: 0, lost: 0, unfinished: 0 };

export function withGame(counts: OutcomeCounts, { outcome }: SeatResult): OutcomeCounts {
  return {
    games: counts.games + 1,
    won: counts.won + Number(outcome === "won"),
    drawn: counts.drawn + Number(outcome === "draw"),
    lost: counts.lost + Number(outcome === "lost"),
    unfinished: counts.unfinished + Number(outcome === "unfinished"),
  };
}

/** Warns where most games were repeats, of which an interval says little. */
export function repeatsLine(games: number, distinct: number, seats: number): string | undefined {
  if (games <= 4 * seats || distinct > games / 4) return undefined;
  const which = distinct === 1 ? "One game" : `Only ${grouped(distinct)} games`;
  return `${which} came up again and again. If that is because the players use no chance, the intervals say little.`;
}

/** Counts a forfeit among those of its kind, of which only the first is kept. */
export function withForfeit<Case extends Forfeit>(
  kinds: readonly (Case & { readonly games: number })[],
  forfeit: Case,
): (Case & { readonly games: number })[] {
  const index = kinds.findIndex(({ kind }) => kind === forfeit.kind);
  const first = kinds[index];
  if (first === undefined) return [...kinds, { ...forfeit, games: 1 }];
  return kinds.with(index, { ...first, games: first.games + 1 });
}

/** A forfeit's cause, what was sent, and the end of the program's standard error. */
export function forfeitLines({ message, hint, text, stderr }: Forfeit): Styled[] {
  const last = stderr ? stderr.trimEnd().split("\n").slice(-LAST_LINES) : [];
  return [
    field("why", hint ? `${message} ${hint}` : message),
    ...(text === undefined ? [] : [field("sent", quote(text, LONGEST_SENT))]),
    ...last.map((line) => styled("dim", `  | ${line}`)),
  ];
}
