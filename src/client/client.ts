import { attempt, mapError, type Result } from "../base/result.js";
import type { Game, TypesOf } from "../core/game.js";
import type { Review } from "../core/review.js";
import type { Hint } from "../core/strategies.js";
import type { GameTypes } from "../core/vocabulary.js";
import type { Board, Created, GameInfo, SeatRequest, Snapshot } from "../host/api.js";
import type { Problem } from "./problem.js";
import {
  type Call,
  type ClientSettings,
  fromServer,
  mayPass,
  newKey,
  NOT_TURNWISE,
  request,
} from "./request.js";
import { stream, type StreamSettings } from "./stream.js";

/** The result of a call. A call never throws. */
export type Answer<Value> = Promise<Result<Value, Problem>>;

/** A server's API. `G` is a game's type, as in `create<typeof game>`, so its code is not needed. */
export interface Client {
  games(): Answer<readonly GameInfo[]>;
  /** Counts the seats that a match with these options has. */
  seats(game: string, options?: unknown): Answer<{ readonly seats: number }>;
  create<G extends Game = Game>(
    game: string,
    request?: NewMatch<TypesOf<G>>,
  ): Answer<Created<TypesOf<G>>>;
  /** Acts in a match as the token's seat, or as a spectator if there is no token. */
  match<G extends Game = Game>(id: string, token?: string): MatchClient<TypesOf<G>>;
}

/** The terms of a new match. By default the first seat is the creator's, and the rest are invited. */
export interface NewMatch<T extends GameTypes = GameTypes> {
  readonly options?: T["input"];
  readonly seats?: readonly SeatRequest[];
  readonly name?: string;
}

/** One match. With `expectedVersion`, a move is refused if anything has happened since. */
export interface MatchClient<T extends GameTypes = GameTypes> {
  /**
   * Spends an invitation. If the answer is lost, calling it again gives the same token. To recover
   * the token after a restart too, store a `newKey()` first, and give it each time.
   */
  join(
    invitation: string,
    name?: string,
    key?: string,
  ): Answer<Snapshot<T> & { readonly token: string }>;
  snapshot(version?: number): Answer<Snapshot<T>>;
  board(version?: number): Answer<Board>;
  move(move: T["move"], expectedVersion?: number): Answer<Snapshot<T>>;
  /** Makes a move as it is typed in the terminal. */
  type(text: string, expectedVersion?: number): Answer<Snapshot<T>>;
  undo(expectedVersion?: number): Answer<Snapshot<T>>;
  hint(): Answer<Hint<T["move"]> & { readonly text: string }>;
  review(): Answer<Review<T["move"]>>;
  /** Starts a finished match's rematch, or returns it if it has started. The token is valid there too. */
  rematch(): Answer<Snapshot<T>>;
  rematchState(): Answer<{ readonly started: boolean }>;
  /** The text of a finished match's save file. */
  record(): Answer<string>;
  /** Yields a snapshot for each version and each join. A permanent problem is its last item. */
  stream(settings?: StreamSettings): AsyncIterable<Result<Snapshot<T>, Problem>>;
}

/** A client of the server at this address. Nothing is sent until the first call. */
export function connect(address: string | URL, settings: ClientSettings = {}): Client {
  const api = `${String(address).replace(/\/$/, "")}/api`;

  async function json<Value>(call: Call): Answer<Value> {
    const text = await request(call, settings);
    return text.ok
      ? mapError(
          attempt(() => fromServer<Value>(text.value)),
          () => NOT_TURNWISE,
        )
      : text;
  }

  const unansweredJoins = new Map<string, string>();
  async function join<Value>(call: Call, invitation: string, given?: string): Answer<Value> {
    const key = given ?? unansweredJoins.get(invitation) ?? newKey();
    const joined = await json<Value>({ ...call, key });
    if (joined.ok) unansweredJoins.delete(invitation);
    else if (mayPass(joined.error)) unansweredJoins.set(invitation, key);
    return joined;
  }

  return {
    games: () => json({ url: `${api}/games` }),
    seats: (game, options) =>
      json({ url: `${api}/games/${encodeURIComponent(game)}/seats`, body: { options } }),
    create: (game, terms) => json({ url: `${api}/matches`, body: { game, ...terms } }),
    match(id, token) {
      const to = (path: string, body?: object): Call => ({
        url: `${api}/matches/${encodeURIComponent(id)}${path}`,
        token,
        body,
      });
      const at = (version: number | undefined): string =>
        version === undefined ? "" : `?version=${version}`;
      return {
        join: (invitation, name, key) => join(to("/join", { invitation, name }), invitation, key),
        snapshot: (version) => json(to(at(version))),
        board: (version) => json(to(`/board${at(version)}`)),
        move: (move, expectedVersion) => json(to("/moves", { move, expectedVersion })),
        type: (text, expectedVersion) => json(to("/moves", { text, expectedVersion })),
        undo: (expectedVersion) => json(to("/undo", { expectedVersion })),
        hint: () => json(to("/hint")),
        review: () => json(to("/review")),
        rematch: () => json(to("/rematch", {})),
        rematchState: () => json(to("/rematch")),
        record: () => request(to("/record"), settings),
        stream: (from = {}) => stream(to("/stream"), from, settings),
      };
    },
  };
}
