import { expect, test } from "vitest";
import { streamShares } from "./stream-shares.js";

/** Opens a stream named by its client, as in "a1". Gives the one that it displaced, or a status. */
function open(shares, stream, account = stream[0]) {
  try {
    return shares.admit(stream, { client: stream[0], account });
  } catch ({ status }) {
    return status;
  }
}

test("a full server takes streams from the client with most, until the shares are even", () => {
  const shares = streamShares(4, Infinity);
  const results = ["a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "a6", "c1"].map((stream) =>
    open(shares, stream),
  );
  expect(results.slice(4)).toEqual([503, "a1", "a2", 503, 503, "a3"]);
  expect([...shares.all()]).toEqual(["a4", "b1", "b2", "c1"]);
});

test("an address has a limit, which its seats do not count against", () => {
  const shares = streamShares(100, 1);
  expect([open(shares, "a1"), open(shares, "a2"), open(shares, "a3", "a seat")]).toEqual([
    undefined,
    429,
    undefined,
  ]);
  shares.release("a1");
  expect(open(shares, "a2")).toBeUndefined();
});
