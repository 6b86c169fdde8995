import type { Result } from "../../base/result.js";
import { endingOf, statusOf } from "../../core/match.js";
import { formatLine, formatRecord } from "../../record/record.js";
import type { Board, Snapshot } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import type { Engine, WrittenHint } from "../engine/engine.js";
import { HostError } from "../errors.js";
import type { HostLog } from "../log.js";
import { checkpointAt, type HostedMatch, requireOver } from "../matches/hosted-match.js";
import type { MatchStore } from "../matches/store.js";
import { seatOf, viewerOf } from "../seating/tokens.js";
import type { RunRules } from "../sharing/time-slices.js";
import { boardOf, snapshotOf } from "./snapshot.js";

const PIECE_LENGTH = 64 * 1024;

/** The operations that only read a match. */
export interface MatchQueries {
  /** The default version is the latest. */
  snapshot(id: string, caller: Caller, version?: number): Promise<JsonOf<Snapshot>>;
  board(id: string, caller: Caller, version?: number): Promise<JsonOf<Board>>;
  hint(id: string, caller: Caller): Promise<WrittenHint>;
  /** A record holds every secret of the game, so it is refused until the match is over. */
  record(id: string, caller: Caller): Promise<SaveText>;
  /** Gives the JSON of a `Review`. */
  review(id: string, caller: Caller): Promise<Blob>;
}

/** A save file, which is made piece by piece as it is read. */
export interface SaveText {
  readonly game: string;
  readonly pieces: AsyncIterable<string>;
}

interface QueryOptions {
  readonly store: MatchStore;
  readonly run: RunRules;
  readonly engine: Engine;
  readonly log: HostLog;
}

export function matchQueries({ store, run, engine, log }: QueryOptions): MatchQueries {
  async function loadFinished(id: string, { client, token }: Caller): Promise<HostedMatch> {
    const latest = await store.load(id, client);
    // A spectator may have the record, but a wrong token is still refused.
    viewerOf(latest, token);
    requireOver(latest);
    return latest;
  }

  async function* saveOf(latest: HostedMatch, client: string): AsyncIterable<string> {
    const header = { ...latest.match.header, ending: endingOf(latest.game, latest.match) };
    let piece = formatRecord({ header, entries: [] });
    for await (const { match } of store.history(latest, checkpointAt(latest, 0), client)) {
      piece += formatLine(match.entry!);
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
      // A page of large entries takes long to write, so others get a turn between the pieces.
      await run({ client, lane: header.id }, latest.game, () => {});
    }
    yield piece;
  }

  return {
    async snapshot(id, { client, token }, version) {
      const latest = await store.load(id, client);
      const viewer = viewerOf(latest, token);
      const hosted = await store.at(latest, version ?? latest.match.version, client);
      return run({ client, lane: id }, hosted.game, () =>
        JSON.stringify(snapshotOf(hosted, viewer)),
      );
    },

    async board(id, { client, token }, version) {
      const latest = await store.load(id, client);
      const viewer = viewerOf(latest, token);
      const hosted = await store.at(latest, version ?? latest.match.version, client);
      const { game, match } = hosted;
      const needsBefore = match.version > 0 && game.text?.describe !== undefined;
      const before = needsBefore
        ? (hosted.previous ?? (await store.at(latest, match.version - 1, client)).match)
        : undefined;
      const faults: unknown[] = [];
      const board = await run({ client, lane: id }, game, () =>
        JSON.stringify(boardOf(hosted, before, viewer, (thrown) => faults.push(thrown))),
      );
      for (const err of faults)
        log.error({ err, match: id, game: game.name }, "a part of a board was left out");
      return board;
    },

    async hint(id, { client, token, signal }) {
      const latest = await store.load(id, client);
      const { game, match } = latest;
      const seat = seatOf(latest, token);
      const { toMove } = statusOf(game, match);
      if (!toMove?.includes(seat)) {
        const code = toMove ? "NotYourTurn" : "MatchOver";
        throw new HostError(code, "A hint is for a seat that is to move.");
      }
      const flow = { client, lane: `${id} ${seat}` };
      const view = await run(flow, game, () => game.view(match.state, seat));
      return requireAdvice(await engine.hint(game, { view, seat }, flow, signal));
    },

    async record(id, caller) {
      const latest = await loadFinished(id, caller);
      return { game: latest.game.name, pieces: saveOf(latest, caller.client) };
    },

    async review(id, caller) {
      const { client, signal } = caller;
      const latest = await loadFinished(id, caller);
      // A review cannot be hurried, so a client's reviews have one lane, and leave room for the rest.
      const flow = { client, lane: "reviews" };
      return requireAdvice(await engine.review(latest.game, saveOf(latest, client), flow, signal));
    },
  };
}

function requireAdvice<Value>(advice: Result<Value, string>): Value {
  if (advice.ok) return advice.value;
  throw new HostError("NoAdvice", advice.error);
}
