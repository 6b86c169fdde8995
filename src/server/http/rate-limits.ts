import rateLimit, { type RateLimitOptions } from "@fastify/rate-limit";
import type { FastifyInstance } from "fastify";
import type { Host } from "../../host/host.js";
import { accountOf, clientOf } from "../routes/caller.js";
import { HttpError } from "./problem.js";

/** One in so many of a client's requests may start a match. Each match brings its seats' own limits. */
const REQUESTS_PER_MATCH = 5;
/** How many seats and clients are counted at once. Past that, the longest quiet one is forgotten. */
const ACCOUNTS = 100_000;

/** Limits the routes that are added to this scope. Gives the limit for those that start a match. */
export async function limitRates(
  app: FastifyInstance,
  host: Host,
  perMinute: number,
): Promise<RateLimitOptions | undefined> {
  if (perMinute === 0) return undefined;
  await app.register(rateLimit, {
    max: perMinute,
    timeWindow: 60_000,
    cache: ACCOUNTS,
    keyGenerator: (request) => accountOf(request, host),
    errorResponseBuilder: () =>
      tooMany(`A seat, or an address without one, may make ${perMinute} requests a minute.`),
  });
  const matches = Math.ceil(perMinute / REQUESTS_PER_MATCH);
  return {
    max: matches,
    cache: ACCOUNTS,
    keyGenerator: clientOf,
    errorResponseBuilder: () => tooMany(`An address may start ${matches} matches a minute.`),
  };
}

function tooMany(detail: string): HttpError {
  return new HttpError(429, "TooManyRequests", detail);
}
