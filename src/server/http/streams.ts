import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import type { Feed, FeedUpdate } from "../../host/watch/feed.js";
import { HttpError } from "./problem.js";
import { type StreamOwner, streamShares } from "./stream-shares.js";

/** A heartbeat keeps proxies from closing a quiet stream, and shows the client that it is alive. */
const HEARTBEAT_MS = 15_000;
const STALLED_MS = 60_000;
const HEADERS = {
  "content-type": "text/event-stream",
  // A proxy that compresses or buffers would hold events back until it had enough of them.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/**
 * Sends feeds as server-sent events. `@fastify/sse` is not used because it drops an id of 0, and
 * never settles a send to a reader that has gone.
 */
export interface EventStreams {
  /** Takes over the reply, and resolves when the feed or the connection has ended. */
  send(reply: FastifyReply, feed: Feed | undefined, owner: StreamOwner): Promise<void>;
  close(): void;
}

export function eventStreams(most: number, mostEach: number): EventStreams {
  const open = streamShares<ServerResponse>(most, mostEach);
  let isClosed = false;
  const heartbeat = setInterval(() => {
    for (const response of open.all()) if (!response.writableNeedDrain) response.write(":\n\n");
  }, HEARTBEAT_MS).unref();

  return {
    async send(reply, feed, owner) {
      // There is nothing left to send, and a 204 tells EventSource not to reconnect.
      if (feed === undefined) return void reply.code(204).removeHeader("content-type").send();
      // Nothing is awaited until the stream is counted, or simultaneous requests could pass the limit.
      if (isClosed) throw new HttpError(503, "Stopping", "The server is stopping.");
      const response = reply.raw;
      if (response.destroyed) return void reply.hijack();
      open.admit(response, owner)?.destroy();

      reply.headers(HEADERS).hijack();
      for (const [name, value] of Object.entries(reply.getHeaders()))
        if (value !== undefined) response.setHeader(name, value);
      response.on("error", () => {}).flushHeaders();
      try {
        await writeFeed(response, feed);
      } catch (thrown) {
        // Ending the stream is enough, because the client reconnects with the last id that it saw.
        if (!response.destroyed) reply.log.error({ err: thrown }, "a stream failed");
      }
      open.release(response);
      response.end();
    },

    close() {
      isClosed = true;
      clearInterval(heartbeat);
      for (const response of open.all()) response.destroy();
    },
  };
}

function writeFeed(response: ServerResponse, feed: Feed): Promise<void> {
  const connection = new AbortController();
  const { signal } = connection;
  response.once("close", () => connection.abort());
  const disconnect = (): void => void response.destroy();

  async function write(update: FeedUpdate): Promise<void> {
    if (response.write(eventOf(update))) return;
    const stalled = setTimeout(disconnect, STALLED_MS);
    await once(response, "drain", { signal }).finally(() => clearTimeout(stalled));
  }
  return feed({ onUpdate: write, signal, onLost: disconnect });
}

/** Only a version has an id, because the id is where a client resumes. */
function eventOf({ type, version, json }: FeedUpdate): string {
  const field = type === "version" ? `id: ${version}` : "event: seats";
  return `${field}\ndata: ${json}\n\n`;
}
