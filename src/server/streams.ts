import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import { statusOf } from "../core/match.js";
import type { Viewer } from "../core/vocabulary.js";
import { type HostedMatch, sizeOf } from "./hosted-match.js";
import { Refusal } from "./problem.js";
import { snapshotOf } from "./snapshot.js";
import type { Store } from "./store.js";
import type { Watchers } from "./watchers.js";

/** Keeps proxies from closing a quiet stream, and lets a client tell quiet from dead. */
const HEARTBEAT_MS = 15_000;
const STALLED_MS = 60_000;

/** Server-sent events. `@fastify/sse` drops an id of 0, and never settles a send to a reader that has gone. */
export interface Streams {
  /** Sends each version after `lastSeen`, or else the latest, and then each new one to the end. */
  open(
    reply: FastifyReply,
    latest: HostedMatch,
    viewer: Viewer,
    lastSeen: number | undefined,
  ): Promise<void>;
  close(): void;
}

export function streams(store: Store, watchers: Watchers, most: number): Streams {
  const open = new Set<ServerResponse>();
  let isClosed = false;
  const heartbeat = setInterval(() => {
    for (const response of open) if (!response.writableNeedDrain) response.write(":\n\n");
  }, HEARTBEAT_MS).unref();

  /** Nothing is queued for a slow reader. It has a place in the journal, and reads on from there. */
  async function pump(
    response: ServerResponse,
    first: HostedMatch,
    viewer: Viewer,
    from: HostedMatch | undefined,
  ): Promise<void> {
    let latest = first;
    let wake: (() => void) | undefined;
    const stop = watchers.watch(first, {
      onChange(changed) {
        if (sizeOf(changed) > sizeOf(latest)) latest = changed;
        wake?.();
      },
      // The client comes back with the last id that it saw, and is told why not.
      onLost: () => response.destroy(),
    });
    const gone = new AbortController();
    response.once("close", () => {
      gone.abort();
      wake?.();
    });

    async function send(field: string, hosted: HostedMatch): Promise<void> {
      if (response.write(`${field}\ndata: ${JSON.stringify(snapshotOf(hosted, viewer))}\n\n`))
        return;
      const stalled = setTimeout(() => response.destroy(), STALLED_MS);
      await once(response, "drain", { signal: gone.signal }).finally(() => clearTimeout(stalled));
    }
    const sendVersion = (hosted: HostedMatch): Promise<void> =>
      send(`id: ${hosted.match.version}`, hosted);
    // A join is no version, so it is an event of another name.
    const sendSeats = (hosted: HostedMatch): Promise<void> => send("event: seats", hosted);

    try {
      let sent = from ?? first;
      if (from === undefined) await sendVersion(first);
      else if (from === first && first.seats.some(({ invitation }) => invitation))
        await sendSeats(first);
      while (!gone.signal.aborted && !response.writableEnded) {
        const target = latest;
        if (sent.match.version < target.match.version) {
          for await (const hosted of store.history(target, sent)) await sendVersion(hosted);
        } else if (sent !== target) await sendSeats(target);
        sent = target;
        if (statusOf(target.game, target.match).outcomes) return;
        if (latest === target && !gone.signal.aborted)
          await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      stop();
    }
  }

  async function firstDue(
    latest: HostedMatch,
    from: HostedMatch | undefined,
  ): Promise<HostedMatch> {
    for await (const next of store.history(latest, from ?? latest)) return next;
    return latest;
  }

  return {
    async open(reply, latest, viewer, lastSeen) {
      const from = lastSeen === undefined ? undefined : await store.at(latest, lastSeen);
      // This is how EventSource is told not to connect again.
      if (from === latest && statusOf(latest.game, latest.match).outcomes)
        return void reply.code(204).send();
      // Once the headers are out, a game's exception can only end the stream, and the client comes back.
      JSON.stringify(snapshotOf(await firstDue(latest, from), viewer));
      // Nothing is awaited from here until it is counted, or many at once would all get in.
      if (isClosed) throw new Refusal(503, "Stopping", "The server is stopping.");
      if (open.size >= most)
        throw new Refusal(503, "TooManyStreams", "The server has too many streams open.");

      const response = reply.raw;
      reply.headers({ "content-type": "text/event-stream", "x-accel-buffering": "no" }).hijack();
      if (response.destroyed) return;
      for (const [name, value] of Object.entries(reply.getHeaders()))
        if (value !== undefined) response.setHeader(name, value);
      response.on("error", () => {}).flushHeaders();
      open.add(response);
      try {
        await pump(response, latest, viewer, from);
      } catch (thrown) {
        // Ending it is enough: the client comes back with the last id that it saw.
        if (!response.destroyed) reply.log.error({ err: thrown }, "a stream failed");
      }
      open.delete(response);
      response.end();
    },

    close() {
      isClosed = true;
      clearInterval(heartbeat);
      for (const response of open) response.destroy();
    },
  };
}
