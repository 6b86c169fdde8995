import { attempt, mapError, ok, type Result } from "../base/result.js";
import type { Hint } from "../core/capabilities/strategies.js";
import type { Game, TypesOf } from "../core/game.js";
import type { Review } from "../core/review.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import type {
  AnySeatRequest,
  Board,
  Created,
  Disclosure,
  GameInfo,
  Invitation,
  InvitationInfo,
  Lobby,
  Log,
  SeatRequest,
  Settings,
  Snapshot,
} from "../host/api.js";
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
    request?: NewMatch<TypesOf<G>, AnySeatRequest>,
  ): Answer<Created<TypesOf<G>>>;
  /** The matches that have an open seat. `after` is an earlier page's `next`. */
  lobby(after?: string): Answer<Lobby>;
  /** Acts in a match as the token's seat, or as a spectator if there is no token. */
  match<G extends Game = Game>(id: string, token?: string): MatchClient<TypesOf<G>>;
}

/** The terms of a new match. By default the first seat is the creator's, and the rest are invited. */
export interface NewMatch<T extends GameTypes = GameTypes, Who = SeatRequest> extends Settings {
  readonly options?: T["input"];
  readonly seats?: readonly Who[];
  readonly name?: string;
  /** Today's date, such as "2027-01-31", for the puzzle of the day. It stands in place of options and seats. */
  readonly daily?: string;
}

/**
 * One match. With `expectedVersion`, a move is refused if the version has changed since. A call that is
 * given the same `key` again, as after a restart, takes effect once.
 */
export interface MatchClient<T extends GameTypes = GameTypes> {
  /**
   * Spends an invitation, or without one takes an open seat. If the answer is lost, calling it again
   * gives the same token. To recover the token after a restart too, store a `newKey()` first.
   */
  join(
    invitation?: string,
    name?: string,
    key?: string,
  ): Answer<Snapshot<T> & { readonly token: string }>;
  /** Whether an invitation can be used, and who sent it. It is not spent. */
  checkInvitation(invitation: string): Answer<InvitationInfo>;
  /** Replaces a seat's unused invitation. It needs the creator's token, or else the old invitation. */
  reinvite(seat: Seat, invitation?: string): Answer<Invitation>;
  /** Keeps the match in the lobby for longer. */
  relist(): Answer<Snapshot<T>>;
  /** Ends a match that has not begun. It needs a token, or else an unused invitation. */
  callOff(invitation?: string): Answer<Snapshot<T>>;
  snapshot(version?: number): Answer<Snapshot<T>>;
  /** What has happened since a version was reached. The default is the last 100 versions. */
  log(after?: number): Answer<Log<T>>;
  board(version?: number): Answer<Board>;
  move(move: T["move"], expectedVersion?: number, key?: string): Answer<Snapshot<T>>;
  /** Makes a move as it is typed in the terminal. */
  type(text: string, expectedVersion?: number, key?: string): Answer<Snapshot<T>>;
  /** Takes back the seat's last move, or where that needs consent, asks to. */
  undo(expectedVersion?: number): Answer<Snapshot<T>>;
  /** Agrees to the takeback that is waiting, or refuses it. Whoever asked can withdraw it so. */
  answerTakeback(agree: boolean, expectedVersion?: number): Answer<Snapshot<T>>;
  /** Leaves the match, in or out of turn. One that has not begun is called off. */
  resign(): Answer<Snapshot<T>>;
  /** The solution or the secret of a finished game for one. */
  solution(): Answer<Disclosure>;
  hint(): Answer<Hint<T["move"]> & { readonly text: string }>;
  /** The whole review, however long it takes. */
  review(): Answer<Review<T["move"]>>;
  /**
   * Yields a review in parts, each with the next moves, as they are judged. `after` is an earlier
   * part's `next`. A problem is its last item.
   */
  reviewParts(after?: number): AsyncIterable<Result<Review<T["move"]>, Problem>>;
  /** Starts a finished match's rematch, or returns it if it has started. The token is valid there too. */
  rematch(): Answer<Snapshot<T>>;
  rematchState(): Answer<{ readonly started: boolean }>;
  /** Looks at a rematch that has started, without coming to it. */
  rematchSnapshot(): Answer<Snapshot<T>>;
  /** The text of a finished match's save file. */
  record(): Answer<string>;
  /** Yields a snapshot for each version, and for each change within one, such as a join. A permanent problem is its last item. */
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
  async function join<Value>(call: Call, seat: string, given?: string): Answer<Value> {
    const key = given ?? unansweredJoins.get(seat) ?? newKey();
    const joined = await json<Value>({ ...call, key });
    if (joined.ok) unansweredJoins.delete(seat);
    else if (mayPass(joined.error)) unansweredJoins.set(seat, key);
    return joined;
  }

  return {
    games: () => json({ url: `${api}/games` }),
    seats: (game, options) =>
      json({ url: `${api}/games/${encodeURIComponent(game)}/seats`, body: { options } }),
    create: (game, terms) => json({ url: `${api}/matches`, body: { game, ...terms } }),
    lobby: (after) => json({ url: `${api}/lobby${query("after", after)}` }),
    match(id, token) {
      const to = (path: string, body?: object, key?: string): Call => ({
        url: `${api}/matches/${encodeURIComponent(id)}${path}`,
        token,
        body,
        key,
      });
      return {
        join: (invitation, name, key) =>
          join(to("/join", { invitation, name }), invitation ?? id, key),
        checkInvitation: (invitation) => json(to("/invitations/check", { invitation })),
        reinvite: (seat, invitation) => json(to("/invitations", { seat, invitation })),
        relist: () => json(to("/relist", {})),
        callOff: (invitation) => json(to("/call-off", { invitation })),
        snapshot: (version) => json(to(query("version", version))),
        log: (after) => json(to(`/log${query("after", after)}`)),
        board: (version) => json(to(`/board${query("version", version)}`)),
        move: (move, expectedVersion, key) => json(to("/moves", { move, expectedVersion }, key)),
        type: (text, expectedVersion, key) => json(to("/moves", { text, expectedVersion }, key)),
        undo: (expectedVersion) => json(to("/undo", { expectedVersion })),
        answerTakeback: (agree, expectedVersion) =>
          json(to("/takeback", { agree, expectedVersion })),
        resign: () => json(to("/resign", {})),
        solution: () => json(to("/solution")),
        hint: () => json(to("/hint")),
        ...reviewing((after) => json(to(`/review${query("after", after)}`))),
        rematch: () => json(to("/rematch", {})),
        rematchState: () => json(to("/rematch")),
        rematchSnapshot: () => json(to("/rematch/snapshot")),
        record: () => request(to("/record"), settings),
        stream: (from = {}) => stream(to("/stream"), from, settings),
      };
    },
  };
}

/**
 * A match's review, from a way to get the part that follows a version.
 * @internal
 */
export function reviewing<T extends GameTypes>(
  partAfter: (version: number) => Answer<Review<T["move"]>>,
): Pick<MatchClient<T>, "review" | "reviewParts"> {
  type Part = Review<T["move"]>;

  async function* reviewParts(from: number = 0): AsyncIterable<Result<Part, Problem>> {
    for (let after: number | undefined = from; after !== undefined;) {
      const part: Result<Part, Problem> = await partAfter(after);
      yield part;
      after = part.ok ? part.value.next : undefined;
    }
  }

  async function review(): Answer<Part> {
    const all: Part[] = [];
    for await (const part of reviewParts()) {
      if (!part.ok) return part;
      all.push(part.value);
    }
    return ok({ ...all.at(-1)!, moves: all.flatMap(({ moves }) => moves) });
  }

  return { review, reviewParts };
}

function query(name: string, value: string | number | undefined): string {
  return value === undefined ? "" : `?${name}=${encodeURIComponent(value)}`;
}
