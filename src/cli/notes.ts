import * as z from "zod";
import type { Header } from "../core/match.js";

const notes = z.object({
  module: z.string().optional(),
  source: z.string().optional(),
  seating: z.record(z.string().regex(/^\d+$/), z.string()).optional(),
});

/** What the command line remembers in a save file: a user's module, a word file, who sat where. */
export type Notes = z.output<typeof notes>;

export function withNotes(header: Header, kept: Notes): Header {
  return Object.values(kept).every((note) => note === undefined)
    ? header
    : { ...header, notes: kept };
}

/** Notes are a convenience, so those of another front end are no error. */
export function notesOf(header: Header): Notes {
  return notes.safeParse(header.notes).data ?? {};
}
