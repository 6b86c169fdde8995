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

/** Anyone who knows a match's id may watch it, so the id is only as hard to guess as the key. */
export function matchIdForKey(key: string, client: string): string {
  return idFor(`match ${scoped(key, client)}`);
}

/** The id is derived, so that every player reaches the same rematch on any server. */
export function rematchId(id: string): string {
  return idFor(`rematch ${id}`);
}

export function isMatchId(text: string): boolean {
  return /^[\da-f]{24}$/.test(text);
}

export function newSecret(): string {
  return base64url(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));
}

/** Only a secret's hash is stored. A secret has 192 random bits, so it needs no salt or stretching. */
export function hashOf(secret: string): string {
  return base64url(digestOf(secret));
}

/**
 * A retry must get the same token or invitation, although only its hash is stored. It is therefore
 * derived from the request's idempotency key, which nobody else knows.
 */
export function secretForKey(salt: string, key: string, client: string): string {
  const mac = hmac(sha256, encoder.encode(salt), encoder.encode(scoped(key, client)));
  return base64url(mac.subarray(0, SECRET_BYTES));
}

/** The seat is hashed with the key, so that one player's key cannot block or reveal another's move. */
export function storedKey(seat: number, key: string | undefined): string | undefined {
  return key === undefined ? undefined : hashOf(`${seat} ${key}`).slice(0, 22);
}

export function isGuessable(key: string): boolean {
  return key.length < STRONG_KEY;
}

/** A short key counts only for the client that sent it, because others may well choose the same. */
function scoped(key: string, client: string): string {
  // No header holds a line feed, so a long key cannot pass for a short one.
  return isGuessable(key) ? `${client}\n${key}` : key;
}

function idFor(text: string): string {
  return bytesToHex(digestOf(text).subarray(0, ID_BYTES));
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
