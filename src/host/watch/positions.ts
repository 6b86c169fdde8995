import type { Board, Snapshot } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import type { Context } from "../context.js";
import { viewerOf } from "../seating/tokens.js";
import { boardOf } from "./board.js";
import { showSnapshot } from "./snapshot.js";
import { runTolerantly } from "./tolerate.js";

/** The default version is the latest. */
export async function readSnapshot(
  context: Context,
  id: string,
  { client, token }: Caller,
  version?: number,
): Promise<JsonOf<Snapshot>> {
  const latest = await context.store.load(id, client);
  const viewer = viewerOf(latest, token);
  const hosted = await context.store.at(latest, version ?? latest.match.version, client);
  return showSnapshot(context, hosted, viewer, client);
}

export async function readBoard(
  context: Context,
  id: string,
  { client, token }: Caller,
  version?: number,
): Promise<JsonOf<Board>> {
  const { store } = context;
  const latest = await store.load(id, client);
  const viewer = viewerOf(latest, token);
  const hosted = await store.at(latest, version ?? latest.match.version, client);
  const { game, match } = hosted;
  const needsBefore = match.version > 0 && game.text?.describe !== undefined;
  const before = needsBefore
    ? (hosted.previous ?? (await store.at(latest, match.version - 1, client)))
    : undefined;
  return runTolerantly(context, hosted, client, "board", (tolerate) =>
    JSON.stringify(boardOf(hosted, before?.match, viewer, tolerate)),
  );
}
