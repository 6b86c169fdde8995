import * as z from "zod";
import type { FileSource } from "../core/capabilities/flags.js";
import type { Header } from "../core/match/match.js";

const stored = z.object({
  module: z.string().optional(),
  source: z.string().optional(),
  encoding: z.string().optional(),
  seating: z.record(z.string().regex(/^\d+$/), z.string()).optional(),
  players: z.array(z.string()).optional(),
});

/** What the command line remembers in a save file: a user's module, a word file, who sat where, and under which names. */
export interface Notes extends Omit<z.output<typeof stored>, "source" | "encoding"> {
  readonly source?: FileSource;
}

export function withNotes(header: Header, { module, source, seating, players }: Notes): Header {
  const notes = { module, source: source?.path, encoding: source?.encoding, seating, players };
  return Object.values(notes).every((note) => note === undefined) ? header : { ...header, notes };
}

/** Notes are a convenience, so those of another front end are no error. */
export function notesOf(header: Header): Notes {
  const { source: path, encoding, ...others } = stored.safeParse(header.notes).data ?? {};
  return path === undefined ? others : { ...others, source: { path, encoding } };
}
