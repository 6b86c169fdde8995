import type { FastifyRequest } from "fastify";

export const MATCH = "/api/matches/:id";

/** Reads the bearer token. Other schemes are ignored, because a proxy may add its own Basic. */
export function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer\b *(.*)$/i.exec(request.headers.authorization ?? "")?.[1];
}
