import * as z from "zod";
import { listOf } from "../base/phrases.js";
import { attempt } from "../base/result.js";
import type { Game } from "../core/game.js";
import {
  type Ending,
  type Header,
  latestEntry,
  type Match,
  statusOf,
} from "../core/match/match.js";
import { loneScore } from "../core/match/scores.js";
import type { Outcome, Status } from "../core/vocabulary.js";

export const storedOutcomes = z.array(z.enum(["won", "lost", "draw"]));
export const storedScores = z.array(z.number());
const storedEnding = z.strictObject({
  version: z.int(),
  outcomes: storedOutcomes,
  scores: storedScores.optional(),
});

/** A file keeps the ending among its notes, where every reader of format 1 accepts it. */
export function endingInNotes({ ending, ...header }: Header): Header {
  return ending === undefined ? header : { ...header, notes: { ...header.notes, ending } };
}

/** The ending is dropped if the file has lost or gained entries since it was noted. */
export function endingFromNotes(stored: Header, entries: number): Header {
  const { notes: { ending: noted, ...notes } = {}, ...header } = stored;
  const ending = storedEnding.safeParse(noted).data;
  if (ending?.outcomes.length !== header.seats) return stored;
  if (ending.scores && ending.scores.length !== header.seats) return stored;
  return {
    ...header,
    ...(Object.keys(notes).length > 0 && { notes }),
    ...(ending.version === entries && { ending }),
  };
}

/** Says how today's rules differ from a finished match at the entry that led to `after`, if they do. */
export function changeOfCourse(game: Game, before: Match, after: Match): string | undefined {
  const { ending } = after.header;
  if (ending === undefined) return undefined;
  const changed = (how: string): string =>
    `The rules of ${game.name} have changed since this match ended with ${inWords(ending)}. Today ${how}. The stored ending stands.`;

  const today = (match: Match): Status =>
    statusOf(game, { ...match, header: { ...match.header, ending: undefined } });

  const { type, seat } = latestEntry(after)!;
  const early = today(before);
  if (early.outcomes) return changed(`they end it before this move, with ${inWords(early)}`);
  if (type === "move" && !early.toMove.includes(seat))
    return changed(`seat ${seat} is not to move here`);
  if (after.version < ending.version) return undefined;

  const status = attempt(() => today(after));
  if (!status.ok) return changed(`they fail here: ${status.error}`);
  const { outcomes, scores } = status.value;
  if (outcomes === undefined) return changed("they do not end it here");
  // Scores that the game has gained since do not change how the match ended.
  const isSame =
    outcomes.join() === ending.outcomes.join() &&
    (ending.scores === undefined || scores?.join() === ending.scores.join());
  return isSame ? undefined : changed(`they end it with ${inWords({ outcomes, scores })}`);
}

function inWords({ outcomes, scores }: Omit<Ending, "version">): string {
  if (scores === undefined) return outcomesInWords(outcomes);
  const scored = `${scores.length === 1 ? "a score" : "scores"} of ${listOf(scores.map(String), "and")}`;
  return loneScore({ outcomes, scores }) === undefined
    ? `${outcomesInWords(outcomes)}, at ${scored}`
    : scored;
}

function outcomesInWords(outcomes: readonly Outcome[]): string {
  if (outcomes.every((outcome) => outcome === "draw")) return "a draw";
  const NOUNS = { won: "a win", lost: "a loss", draw: "a draw" };
  const each = outcomes.map(
    (outcome, seat) => NOUNS[outcome] + (outcomes.length > 1 ? ` for seat ${seat}` : ""),
  );
  return listOf(each, "and");
}
