import { endingOf, latestEntry } from "../../core/match/match.js";
import { formatHeader, formatLine } from "../../record/record.js";
import { withTimeouts } from "../../record/timeouts.js";
import type { Caller } from "../caller.js";
import type { Context } from "../context.js";
import { checkpointAt, type HostedMatch } from "../matches/hosted-match.js";
import { requireOver } from "../matches/seated-match.js";
import { viewerOf } from "../seating/tokens.js";

const PIECE_LENGTH = 64 * 1024;

/** A save file, which is made piece by piece as it is read. */
export interface SaveText {
  readonly game: string;
  readonly pieces: AsyncIterable<string>;
}

/** A record holds every secret of the game, so it is refused until the match is over. */
export async function readRecord(context: Context, id: string, caller: Caller): Promise<SaveText> {
  const latest = await loadFinished(context, id, caller);
  return { game: latest.game.name, pieces: saveOf(context, latest, caller.client) };
}

export async function loadFinished(
  { store }: Context,
  id: string,
  { client, token }: Caller,
): Promise<HostedMatch> {
  const latest = await store.load(id, client);
  // A spectator may have the record, but a wrong token is still refused.
  viewerOf(latest, token);
  requireOver(latest);
  return latest;
}

export async function* saveOf(
  { store, run }: Context,
  latest: HostedMatch,
  client: string,
): AsyncIterable<string> {
  const ending = endingOf(latest.game, latest.match);
  const header = withTimeouts({ ...latest.match.header, ending }, latest.timeoutVersions);
  let piece = formatHeader({ ...latest.match, header });
  for await (const { match } of store.history(latest, checkpointAt(latest, 0), client)) {
    piece += formatLine(latestEntry(match)!);
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
    // A page of large entries takes long to write, so others get a turn between the pieces.
    await run({ client, lane: header.id }, latest.game, () => {});
  }
  yield piece;
}

export async function joined(pieces: AsyncIterable<string>, signal?: AbortSignal): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const piece of pieces) {
    signal?.throwIfAborted();
    parts.push(new Blob([piece]));
  }
  return new Blob(parts);
}
