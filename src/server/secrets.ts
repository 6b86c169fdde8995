import { createHmac, hash, randomBytes } from "node:crypto";

/** An idempotency key as long as this is taken to be unguessable. */
const STRONG_KEY = 20;

/** Whoever knows it may watch the match, so it cannot be guessed either. */
export function newMatchId(): string {
  return randomBytes(12).toString("hex");
}

/** Every player who asks for a rematch, on whichever server, comes to the same one. */
export function rematchId(id: string): string {
  return hash("sha256", `rematch ${id}`).slice(0, 24);
}

export function isMatchId(text: string): boolean {
  return /^[\da-f]{24}$/.test(text);
}

/** A token or an invitation. */
export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** All that is stored of a secret. With 192 random bits behind it, it needs neither salt nor stretching. */
export function hashOf(secret: string): string {
  return hash("sha256", secret, "base64url");
}

/**
 * A join whose answer was lost must give the same token again, though only its hash is kept. So the
 * token is made from the joiner's key, which the match's creator does not know.
 */
export function tokenForJoin(invitation: string, key: string | undefined): string {
  if (key === undefined || key.length < STRONG_KEY) return newSecret();
  return createHmac("sha256", invitation).update(key).digest().toString("base64url", 0, 24);
}
