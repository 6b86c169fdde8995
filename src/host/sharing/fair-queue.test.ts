import { expect, test } from "vitest";
import { fairQueue } from "./fair-queue.js";

/** An item is named by its client, its lane and its place, as in "ax1". */
const flowOf = ([client, lane]) => ({ client, lane });

function queueOf(items) {
  const queue = fairQueue();
  for (const item of items.split(" ")) queue.add(flowOf(item), item);
  return queue;
}

function drained(queue, isReady) {
  const taken = [];
  for (let item; (item = queue.take(isReady));) taken.push(item);
  return taken.join(" ");
}

test("clients take turns, then a client's lanes, and a lane keeps its order", () => {
  const queue = queueOf("ax1 ax2 ax3 ay1 az1 bx1 bx2");
  expect(drained(queue)).toBe("ax1 bx1 ay1 bx2 az1 ax2 ax3");
  expect(queue.waiting.size).toBe(0);
});

test("a lane that is not ready is passed over, and keeps its place", () => {
  const queue = queueOf("ax1 ax2 ay1 bx1");
  expect(drained(queue, (item) => item !== "ax1")).toBe("ay1 bx1");
  expect(drained(queue)).toBe("ax1 ax2");
});

test("an item can be removed until it is taken", () => {
  const queue = queueOf("ax1 ax2 bx1");
  queue.take();
  const removed = ["ax1", "bx1"].map((item) => queue.remove(flowOf(item), item));
  expect([removed, [...queue.waiting.keys()], drained(queue)]).toEqual([
    [false, true],
    ["a"],
    "ax2",
  ]);
});
