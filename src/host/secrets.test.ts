import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf, isMatchId, matchIdForKey, newSecret, rematchId, secretForKey } from "./secrets.js";

// Stored matches hold what node:crypto gave, so every byte of these must stay the same.
const sha256 = (text) => createHash("sha256").update(text);
const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const text = (minLength = 0) =>
  fc.oneof(
    ...["grapheme-ascii", "binary", codeUnit].map((unit) =>
      fc.string({ unit, minLength, maxLength: 300, size: "max" }),
    ),
  );

test("a secret's hash and a rematch's id are those of node:crypto", () => {
  fc.assert(
    fc.property(text(), (secret) => {
      expect(hashOf(secret)).toBe(sha256(secret).digest("base64url"));
      expect(rematchId(secret)).toBe(sha256(`rematch ${secret}`).digest("hex").slice(0, 24));
    }),
    { examples: [[""], ["\ud800"], ["é".repeat(5000)]] },
  );
});

test("a join's token is node:crypto's HMAC of a long key", () => {
  fc.assert(
    fc.property(text(), text(20), (invitation, key) => {
      const mac = createHmac("sha256", invitation).update(key).digest();
      expect(secretForKey(invitation, key, "a client")).toBe(mac.toString("base64url", 0, 24));
    }),
  );
});

test("a key that could be guessed means nothing to another client", () => {
  const [short, long] = ["k".repeat(19), "k".repeat(20)];
  expect(secretForKey("salt", short, "one")).not.toBe(secretForKey("salt", short, "other"));
  expect(matchIdForKey(short, "one")).not.toBe(matchIdForKey(short, "other"));
  expect(matchIdForKey(long, "one")).toBe(matchIdForKey(long, "other"));
});

test("new secrets and ids keep their released form", () => {
  expect(newSecret()).toMatch(/^[\w-]{32}$/);
  expect(isMatchId(matchIdForKey(newSecret(), "a client"))).toBe(true);
});
