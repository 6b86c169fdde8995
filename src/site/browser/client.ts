import { jsonCopy } from "../../base/json.js";
import { err, messageOf, ok, type Result } from "../../base/result.js";
import { type Answer, type Client, type MatchClient, reviewing } from "../../client/client.js";
import type { Problem } from "../../client/problem.js";
import type { StreamSettings } from "../../client/stream.js";
import type { GameTypes } from "../../core/vocabulary.js";
import type { Snapshot } from "../../host/api.js";
import type { Caller, Keyed } from "../../host/caller.js";
import { HostError, RulesError } from "../../host/errors.js";
import type { Host } from "../../host/host.js";
import { joined } from "../../host/watch/save.js";

type Update<T extends GameTypes> = Result<Snapshot<T>, Problem>;

const ANYONE: Caller = { client: "this page" };

/** What the page would get from a server, from a host beside it. Values cross as JSON, as they would there. */
export function hostClient(starting: Promise<Host>): Client {
  const call = <Value>(act: (host: Host) => Value | Promise<Value>): Answer<Value> =>
    starting.then(act).then(ok, (thrown: unknown) => err(problemOf(thrown)));

  function parsed<Value>(act: (host: Host) => Promise<string | Keyed<string>>): Answer<Value> {
    return call(async (host) => {
      const given = await act(host);
      return JSON.parse(typeof given === "string" ? given : given.answer);
    });
  }

  function match<T extends GameTypes>(id: string, token?: string): MatchClient<T> {
    const caller = { ...ANYONE, token };
    return {
      join: (invitation, name, key) =>
        parsed((host) => host.join(id, { ...caller, key }, { invitation, name })),
      checkInvitation: (invitation) => call((host) => host.checkInvitation(id, caller, invitation)),
      reinvite: (seat, invitation) =>
        call(async (host) => (await host.reinvite(id, caller, { seat, invitation })).answer),
      relist: () => parsed((host) => host.relist(id, caller)),
      callOff: (invitation) => parsed((host) => host.callOff(id, caller, { invitation })),
      snapshot: (version) => parsed((host) => host.snapshot(id, caller, version)),
      log: (after) => parsed((host) => host.log(id, caller, after)),
      board: (version) => parsed((host) => host.board(id, caller, version)),
      move: (move, expectedVersion, key) =>
        parsed((host) => host.move(id, { ...caller, key }, jsonCopy({ move, expectedVersion }))),
      type: (text, expectedVersion, key) =>
        parsed((host) => host.move(id, { ...caller, key }, { text, expectedVersion })),
      undo: (expectedVersion) => parsed((host) => host.undo(id, caller, { expectedVersion })),
      answerTakeback: (agree, expectedVersion) =>
        parsed((host) => host.answerTakeback(id, caller, { agree, expectedVersion })),
      resign: () => parsed((host) => host.resign(id, caller)),
      solution: () => call((host) => host.solution(id, caller)),
      hint: () => parsed(async (host) => JSON.stringify(await host.hint(id, caller))),
      ...reviewing<T>((after) =>
        parsed(async (host) => (await host.review(id, caller, after)).text()),
      ),
      rematch: () => parsed((host) => host.rematch(id, caller)),
      rematchState: () => call(async (host) => ({ started: await host.hasRematch(id, caller) })),
      rematchSnapshot: () => parsed((host) => host.rematchSnapshot(id, caller)),
      record: () =>
        call(async (host) => (await joined((await host.record(id, caller)).pieces)).text()),
      stream: (settings = {}) => stream(id, caller, settings),
    };
  }

  async function* stream<T extends GameTypes>(
    id: string,
    caller: Caller,
    { after, signal }: StreamSettings,
  ): AsyncIterable<Update<T>> {
    const feed = await call((host) => host.follow(id, caller, after));
    if (!feed.ok) return yield feed;
    const { readable, writable } = new TransformStream<Update<T>, Update<T>>();
    const [reader, writer] = [readable.getReader(), writable.getWriter()];
    void call(() =>
      feed.value?.({ signal, onUpdate: ({ json }) => writer.write(ok(JSON.parse(json))) }),
    )
      .then((end) => (end.ok ? undefined : writer.write(end)))
      .then(() => writer.close());
    for (;;) {
      const next = await reader.read();
      if (next.done || signal?.aborted) return;
      yield next.value;
    }
  }

  return {
    games: () => call((host) => host.games()),
    seats: (game, options) =>
      call(async (host) => ({
        seats: await host.seats(game, ANYONE, jsonCopy({ options }).options),
      })),
    create: (game, terms) =>
      parsed(async (host) =>
        JSON.stringify((await host.create(jsonCopy({ game, ...terms }), ANYONE)).answer),
      ),
    lobby: (after) => call((host) => host.lobby({ after })),
    match,
  };
}

/** The player's browser has all the secrets anyway, so even an exception can be told. */
function problemOf(thrown: unknown): Problem {
  const isRefusal = thrown instanceof HostError || thrown instanceof RulesError;
  if (!isRefusal) console.error(thrown);
  const detail =
    thrown instanceof HostError ? thrown.message.replace("server", "site") : messageOf(thrown);
  const code = isRefusal ? thrown.code : "InternalError";
  return { status: isRefusal ? 422 : 500, code, title: code, detail };
}
