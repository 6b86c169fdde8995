import { asciiJson } from "../../base/escape.js";
import { grouped } from "../../base/phrases.js";
import type { Context } from "../context.js";
import { conflict, HostError, MOST_CONFLICTS } from "../errors.js";
import { type HostedMatch, withNotes } from "./hosted-match.js";
import type { MatchNote } from "./rows.js";
import type { SeatedMatch } from "./seated-match.js";

/** A match's notes are read in one go, and searched at each move, so they must stay few. */
const MOST_NOTES = 10_000;

/** What has been noted since the match came to its present version. */
export function presentNotes({ match, notes }: SeatedMatch): readonly MatchNote[] {
  return notes.filter(({ version }) => version === match.version);
}

/** The note that an idempotency key has made, if it has made one. */
export function noteWithKey(
  { notes }: SeatedMatch,
  key: string | undefined,
): MatchNote | undefined {
  return key === undefined ? undefined : notes.find((note) => note.key === key);
}

/**
 * Adds the note that `decide` makes of the latest match, if it makes one, and gives the match then.
 * If another note gets in first, `decide` is asked again.
 */
export async function addNote(
  { store, onChange }: Context,
  id: string,
  client: string,
  decide: (hosted: HostedMatch) => Omit<MatchNote, "version"> | undefined,
): Promise<{ readonly hosted: HostedMatch; readonly isAdded: boolean }> {
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
    const before = await store.load(id, client);
    const made = decide(before);
    if (made === undefined) return { hosted: before, isAdded: false };
    requireRoom(before, made.type);
    const body = asciiJson({ ...made, version: before.match.version });
    const note = { match: id, number: before.notes.length, body };
    if (!(await store.journal.note(note))) continue;
    const hosted = withNotes(before, [note]);
    store.remember(hosted);
    onChange(hosted, client);
    return { hosted, isAdded: true };
  }
  throw conflict();
}

/** The other kinds are bounded already, and a request that is waiting must still get its answer. */
export function requireRoom({ notes }: SeatedMatch, type: MatchNote["type"]): void {
  if (notes.length < MOST_NOTES || (type !== "hint" && type !== "takeback-asked")) return;
  throw new HostError(
    "MatchTooLong",
    `A match can log ${grouped(MOST_NOTES)} hints and steps of takebacks.`,
  );
}
