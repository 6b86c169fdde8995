import type { Result } from "../base/result.js";
import { type Entry, statusOf } from "../core/match.js";
import type { Review } from "../core/review.js";
import type { MatchRecord } from "../record/record.js";
import type { Board, Snapshot } from "./api.js";
import type { Engine, WrittenHint } from "./engine/engine.js";
import { HostError } from "./errors.js";
import { type HostedMatch, requireOver } from "./hosted-match.js";
import { seatOf, viewerOf } from "./seating.js";
import { boardOf, snapshotOf } from "./snapshot.js";
import type { MatchStore } from "./store.js";

/** The operations that only read a match. Without a token, the caller is a spectator. */
export interface MatchQueries {
  /** The default version is the latest. */
  snapshot(id: string, token?: string, version?: number): Promise<Snapshot>;
  board(id: string, token?: string, version?: number): Promise<Board>;
  hint(id: string, token: string | undefined): Promise<WrittenHint>;
  /** A record holds every secret of the game, so it is refused until the match is over. */
  record(id: string, token?: string): Promise<MatchRecord>;
  review(id: string, token?: string): Promise<Review>;
}

export function matchQueries(store: MatchStore, engine: Engine): MatchQueries {
  async function recordOf(latest: HostedMatch, token: string | undefined): Promise<MatchRecord> {
    // A spectator may have the record, but a wrong token is still refused.
    viewerOf(latest, token);
    requireOver(latest);
    const entries: Entry[] = [];
    for await (const { match } of store.history(latest)) if (match.entry) entries.push(match.entry);
    return { header: latest.match.header, entries };
  }

  return {
    async snapshot(id, token, version) {
      const latest = await store.load(id);
      const viewer = viewerOf(latest, token);
      return snapshotOf(await store.at(latest, version ?? latest.match.version), viewer);
    },

    async board(id, token, wanted) {
      const latest = await store.load(id);
      const viewer = viewerOf(latest, token);
      const version = wanted ?? latest.match.version;
      const hosted = await store.at(latest, version);
      const needsBefore = version > 0 && latest.game.text?.describe !== undefined;
      return boardOf(hosted, needsBefore ? await store.at(latest, version - 1) : undefined, viewer);
    },

    async hint(id, token) {
      const latest = await store.load(id);
      const { game, match } = latest;
      const seat = seatOf(latest, token);
      const { toMove } = statusOf(game, match);
      if (!toMove?.includes(seat)) {
        const code = toMove ? "NotYourTurn" : "MatchOver";
        throw new HostError(code, "A hint is for a seat that is to move.");
      }
      return requireAdvice(await engine.hint(game, { view: game.view(match.state, seat), seat }));
    },

    record: async (id, token) => recordOf(await store.load(id), token),

    async review(id, token) {
      const latest = await store.load(id);
      return requireAdvice(await engine.review(latest.game, await recordOf(latest, token)));
    },
  };
}

function requireAdvice<Value>(advice: Result<Value, string>): Value {
  if (advice.ok) return advice.value;
  throw new HostError("NoAdvice", advice.error);
}
