import type { FastifyRequest } from "fastify";

export const MATCH = "/api/matches/:id";

/** Another scheme, such as a proxy's Basic, is not for us. */
export function tokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer\b *(.*)$/i.exec(request.headers.authorization ?? "")?.[1];
}
