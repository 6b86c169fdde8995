import type { NewRow } from "../../journal/journal.js";
import type { Settings } from "../api.js";
import { initialTime, nextTimeout } from "../clocks/clocks.js";
import type { Context } from "../context.js";
import { rowOfHeader, withHeader } from "../matches/hosted-match.js";
import type { Creation } from "../matches/rows.js";
import { botToMove, type SeatedMatch } from "../matches/seated-match.js";
import { requireViews } from "../watch/snapshot.js";
import { listingFor } from "./lobby.js";

/** A match that is ready to be stored. */
export interface Dealt {
  readonly seated: SeatedMatch;
  readonly row: NewRow;
}

/** A match as it is dealt, with the options that it came from. */
interface Deal extends Pick<SeatedMatch, "game" | "match" | "seats" | "terms"> {
  readonly options: unknown;
  readonly creation?: Creation;
  /** What `startTime` gave. */
  readonly now: number;
}

/** The play time, which is read only for a match that has a clock. */
export async function startTime({ playClock }: Context, { clock }: Settings): Promise<number> {
  return clock === undefined ? 0 : playClock.now();
}

/** Fails unless the match can be loaded again, and shown to everyone. */
export function readyToStore(context: Context, { options, creation, now, ...deal }: Deal): Dealt {
  const { clock } = deal.terms.settings;
  const clocks = clock && { at: now, left: deal.seats.map(() => initialTime(clock)) };
  const seated = { ...deal, notes: [], clocks };
  requireViews(seated);
  const row = {
    ...rowOfHeader(seated, options, creation),
    awaitsBot: botToMove(seated) === undefined ? undefined : true,
    due: nextTimeout(seated)?.due,
    listing: listingFor(context, seated),
  };
  return { seated, row };
}

/** Returns false if a match with this id already exists. */
export async function storeNewMatch(
  { store, onChange }: Context,
  { seated, row }: Dealt,
  client: string,
): Promise<boolean> {
  if (!(await store.journal.append(row))) return false;
  const hosted = withHeader(seated, row);
  store.remember(hosted);
  onChange(hosted, client);
  return true;
}
