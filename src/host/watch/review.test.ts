import { expect, onTestFinished, test, vi } from "vitest";
import { ANYONE, hosting, seatedAt } from "../../../test/support/servers/hosts.js";
import { ENDLESS, pourAt } from "../../../test/support/servers/server.js";
import { range } from "../../base/sequences.js";
import { jugs } from "../../games/jugs/game.js";
import { computeReviewPart } from "../engine/compute-review.js";
import { inProcessEngine } from "../engine/in-process.js";

/** A match of these pours, on a host whose time for a part is up as soon as it begins. */
async function hurried(options, pours, onPart = () => {}) {
  const strategies = await jugs.strategies();
  const asked = [];
  const appraise = (view, seat, move) => (asked.push(move), strategies.appraise(view, seat, move));
  async function review(game, request) {
    onPart();
    return computeReviewPart(game, { ...request, save: await request.save() }, () => () => 0);
  }
  const game = { ...jugs, strategies: () => ({ ...strategies, appraise }) };
  const host = await hosting(game, undefined, { engine: { ...inProcessEngine, review } });
  const { id, seats } = await seatedAt(host, "jugs", options);
  for (const move of pours) await host.move(id, seats[0], { move });
  await host.resign(id, seats[0]);
  const read = async (after) => JSON.parse(await (await host.review(id, ANYONE, after)).text());
  return { read, asked };
}

test("a part has at least one move, and a position is judged once in all the parts", async () => {
  const { read, asked } = await hurried(ENDLESS.options, range(20).map(pourAt));
  expect(await read(0)).toMatchObject({ moves: { length: 1 }, next: 1 });
  const rest = await read(1);
  expect([rest.moves.length, rest.next]).toEqual([19, undefined]);
  expect(asked).toHaveLength(2);
});

test("a whole review is given up after a minute, and says how to get it in parts", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const pours = ["01", "02", "10"].map(([from, to]) => ({ from: Number(from), to: Number(to) }));
  const taking = (seconds) => hurried({}, pours, () => vi.advanceTimersByTime(1000 * seconds));
  expect((await (await taking(29)).read()).moves).toHaveLength(3);
  await expect((await taking(31)).read()).rejects.toMatchObject({
    code: "ThinkingTooLong",
    message: expect.stringContaining("?after=0"),
  });
});
