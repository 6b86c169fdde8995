import { asciiJson } from "../../base/escape.js";
import type { Context } from "../context.js";
import { conflict, MOST_CONFLICTS } from "../errors.js";
import { type HostedMatch, withNotes } from "./hosted-match.js";
import type { MatchNote } from "./rows.js";
import type { SeatedMatch } from "./seated-match.js";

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
