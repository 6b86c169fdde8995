import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { isObject } from "../../base/json.js";
import type { Caller, Keyed } from "../../host/caller.js";
import type { Host } from "../../host/host.js";
import { HttpError } from "../http/problem.js";

export const MATCH = "/api/matches/:id";

/** Some proxies forward an address with its port, which changes with each connection. */
const WITH_PORT = /^(?:([\d.]+)|\[(.+)\]):\d+$/;

/** Parsing an IPv6 address takes a tenth as long as a whole move. */
const clients = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (address) => normalizeIP(address.replace(WITH_PORT, "$1$2")),
});

export function callerOf(request: FastifyRequest): Caller {
  // Fastify copies the headers each time that they are read.
  const { authorization, "idempotency-key": key } = request.headers;
  return { client: clientOf(request), token: tokenIn(authorization), key: key?.toString() };
}

/** A caller for a request that may take long, whose work is dropped if the connection closes first. */
export function waitingCallerOf({ request, raw }: FastifyReply): Caller {
  const connection = new AbortController();
  const leave = (): void =>
    connection.abort(new HttpError(499, "Abandoned", "The connection was closed."));
  if (raw.destroyed) leave();
  else raw.once("close", () => raw.writableEnded || leave());
  return { ...callerOf(request), signal: connection.signal };
}

/** A client is an address. One machine can have a whole /64 of IPv6, so that counts as one. */
export function clientOf({ ip }: FastifyRequest): string {
  // A Unix socket has no address, and nor has one that is already closed.
  return clients.memo(ip ?? "unknown");
}

/** Whom a request counts against: a seat if it has the token, or else its client. */
export async function accountOf(request: FastifyRequest, host: Host): Promise<string> {
  const id = isObject(request.params) ? String(request.params.id) : "";
  const token = tokenIn(request.headers.authorization);
  const seat = token === undefined ? undefined : await host.seatWith(id, token);
  return seat === undefined ? clientOf(request) : `${id} ${seat}`;
}

/** Gives the answer, and tells the client if it is a repeat of an earlier one. */
export function marked<Value>(reply: FastifyReply, { answer, isReplay }: Keyed<Value>): Value {
  if (isReplay) void reply.header("idempotent-replayed", "true");
  return answer;
}

/** Reads the bearer token. Other schemes are ignored, because a proxy may add its own Basic. */
function tokenIn(authorization: string = ""): string | undefined {
  return /^Bearer\b *(.*)$/i.exec(authorization)?.[1];
}
