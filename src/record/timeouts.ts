// An entry has no room to say that the clock made it, so a file lists those entries among its
// notes, where every reader of format 1 accepts them.
import * as z from "zod";
import type { Header } from "../core/match/match.js";

const versions = z.array(z.int());

export function withTimeouts(header: Header, timeouts: ReadonlySet<number>): Header {
  if (timeouts.size === 0) return header;
  return { ...header, notes: { ...header.notes, timeouts: [...timeouts] } };
}

/** The versions of the moves that the clock made. A note of another shape is somebody else's. */
export function timeoutsOf({ notes }: Header): ReadonlySet<number> {
  return new Set(versions.safeParse(notes?.timeouts).data);
}
