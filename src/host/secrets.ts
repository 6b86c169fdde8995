import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** An idempotency key of at least this length is assumed to be unguessable. */
const STRONG_KEY = 20;
const ID_BYTES = 12;
const SECRET_BYTES = 24;
const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const encoder = new TextEncoder();
const scratch = new Uint8Array(1024);

/** Anyone who knows a match's id may watch it, so the id must be unguessable. */
export function newMatchId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

/** The id is derived, so that every player reaches the same rematch on any server. */
export function rematchId(id: string): string {
  return bytesToHex(digestOf(`rematch ${id}`).subarray(0, ID_BYTES));
}

export function isMatchId(text: string): boolean {
  return /^[\da-f]{24}$/.test(text);
}

/** Makes a token or an invitation. */
export function newSecret(): string {
  return base64url(randomBytes(SECRET_BYTES));
}

/** Only a secret's hash is stored. A secret has 192 random bits, so it needs no salt or stretching. */
export function hashOf(secret: string): string {
  return base64url(digestOf(secret));
}

/**
 * A retried join must return the same token, although only the token's hash is stored. The token is
 * therefore derived from the joiner's idempotency key, which the match's creator does not know.
 */
export function tokenForJoin(invitation: string, key: string | undefined): string {
  if (key === undefined || key.length < STRONG_KEY) return newSecret();
  const mac = hmac(sha256, encoder.encode(invitation), encoder.encode(key));
  return base64url(mac.subarray(0, SECRET_BYTES));
}

function randomBytes(length: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(length));
}

/** Every move hashes its token and its key, and allocating their bytes costs as much as the hash. */
function digestOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return sha256(read === text.length ? scratch.subarray(0, written) : encoder.encode(text));
}

/** Encodes without padding. Node 20 has no `Uint8Array.toBase64`. */
function base64url(bytes: Uint8Array): string {
  const codes: number[] = [];
  for (let bit = 0; bit < 8 * bytes.length; bit += 6) {
    const pair = (bytes[bit >> 3]! << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    codes.push(BASE64URL.charCodeAt((pair >> (10 - (bit & 7))) & 63));
  }
  return String.fromCharCode(...codes);
}
