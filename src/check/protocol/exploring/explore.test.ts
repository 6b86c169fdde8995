import { describe, expect, test } from "vitest";
import * as z from "zod";
import { range } from "../../../base/sequences.js";
import { accept, defineGame, ok, reject, withCapabilities } from "../../../index.js";
import { check, inProcess } from "../../index.js";
import { referenceSession } from "../subjects/reference.js";

/** Climb by 1 or 2 rungs: to reach the top wins, and to pass it loses. A climb by 0 is a rest. */
const ladder = {
  name: "ladder",
  version: 1,
  options: z.object({ top: z.int().min(0).default(4) }),
  move: z.int(),
  event: z.int(),
  start: ({ top }) => ({ top, rung: 0 }),
  decide: (_, by) => (by >= 0 && by <= 2 ? accept(by) : reject("NoRung", "Climb by 1 or 2.")),
  evolve: ({ top, rung }, by) => ({ top, rung: rung + by }),
  status: ({ top, rung }) =>
    rung < top ? { toMove: [0] } : { outcomes: [rung === top ? "won" : "lost"] },
  view: (state) => state,
  moves: () => [1, 2],
};
const secretTop = {
  options: z.object({ top: z.int().optional() }),
  deal: ({ top }, random) => ok({ top: top ?? 1 + random.int(20) }),
};
const groups = [
  { name: "down", summary: "", inMove: (_, by) => by < 0 },
  { name: "tall", summary: "", optional: true, inSetup: ({ top }) => top > 10 },
];
const tops = (...all) => all.map((top) => ({ top }));
const distinct = (values) => [...new Set(values)].toSorted((a, b) => a - b);
const statuses = ({ rules }) => rules.map(({ status }) => status).join(" ");

function gameWith({ trials, ...changes }) {
  const game = defineGame({ ...ladder, ...changes });
  return trials ? withCapabilities(game, { trials: async () => trials }) : game;
}

/** Checks a right master that cannot branch, and gives beside the result every game that it played. */
async function watch(changes, settings) {
  const game = gameWith(changes);
  const played = [];
  function open() {
    const session = referenceSession(game);
    return {
      ask(request) {
        const answer = session.ask(request);
        if (request.type === "start") played.push({ top: request.options.top, moves: [] });
        else played.at(-1).moves.push(request.move);
        played.at(-1).outcome = answer.outcome;
        return answer;
      },
    };
  }
  const result = await check(game, { steps: 400, open }, settings);
  return { ...result, played, walks: played.slice(played.length - result.coverage.walks) };
}

describe("the search", () => {
  test("tries each probe and listed move once from each position, breadth first", async () => {
    const { played, coverage } = await watch(
      { trials: { probes: () => [-1, 0, 1] } },
      { options: { top: 3 } },
    );
    const searched = played.slice(0, -coverage.walks).map(({ moves }) => moves.join(" "));
    expect(searched).toEqual([
      "-1",
      "0",
      "1",
      "2",
      "1 -1",
      "1 0",
      "1 1",
      "1 2",
      "2 -1",
      "2 0",
      "2 1",
      "2 2",
    ]);
    expect(coverage).toMatchObject({ setups: 1, exhausted: 1, positions: 3, exhaustive: true });
  });

  test("without probes, tries the moves of the start where they are no longer listed", async () => {
    const { played } = await watch({ moves: ({ rung }) => (rung === 0 ? [1, 2] : [1]) });
    expect(played.slice(0, 4).map(({ moves }) => moves.join(" "))).toEqual([
      "1",
      "2",
      "1 1",
      "1 2",
    ]);
  });

  test.each([
    [4, true],
    [3, false],
  ])("of four positions, with room for %d, is exhaustive: %s", async (positions, exhaustive) => {
    expect((await watch({}, { positions })).coverage).toMatchObject({ positions, exhaustive });
  });

  test.each([
    [2000, true],
    [2001, false],
  ])("of a position with %d moves is exhaustive: %s", async (many, exhaustive) => {
    const moves = range(many);
    const { coverage } = await watch({ moves: () => moves }, { options: { top: 1 }, steps: 8100 });
    expect(coverage.exhaustive).toBe(exhaustive);
  });

  test("takes the game's setups in order, and exhausting them is not everything", async () => {
    const { played, coverage } = await watch({ trials: { setups: tops(2, 0, 3) } });
    expect([...new Set(played.map(({ top }) => top))]).toEqual([2, 0, 3]);
    expect(coverage).toMatchObject({ setups: 3, exhausted: 3, positions: 6, exhaustive: false });
  });

  test("shares half of the steps among the setups, and leaves the rest to walks", async () => {
    const setups = tops(101, 102, 103, 104);
    const { walks, played, coverage } = await watch({ trials: { setups } }, { steps: 1000 });
    const stepsOf = (games) => games.reduce((sum, { moves }) => sum + 1 + moves.length, 0);
    const searched = played.slice(0, -walks.length);
    expect(stepsOf(searched)).toBeGreaterThanOrEqual(500);
    expect(stepsOf(searched)).toBeLessThan(520);
    expect(stepsOf(searched.filter(({ top }) => top === 101))).toBeLessThan(270);
    expect(stepsOf(played)).toBe(1000);
    expect(coverage).toMatchObject({ setups: 4, exhausted: 0 });
  });

  test("begins no further setup once the steps are spent", async () => {
    const { steps, coverage } = await watch({ trials: { setups: tops(5, 6, 7) } }, { steps: 2 });
    expect([steps, coverage.setups]).toEqual([2, 2]);
  });
});

describe("walks", () => {
  test("are counted, with the longest, among all the games and requests", async () => {
    const { walks, played, games, steps, coverage } = await watch({}, { options: { top: 30 } });
    expect([games, steps]).toEqual([played.length, 400]);
    expect(coverage.longestWalk).toBe(Math.max(...walks.map(({ moves }) => moves.length)));
  });

  test("are mostly short, and now and then some 300 moves long", async () => {
    const { walks, coverage } = await watch({}, { options: { top: 1000 }, steps: 6000 });
    expect(coverage.longestWalk).toBeGreaterThanOrEqual(300);
    expect(coverage.longestWalk).toBeLessThan(350);
    expect(walks.filter(({ moves }) => moves.length < 40).length).toBeGreaterThan(walks.length / 2);
  });

  test("are steered to wins and to losses that chance would seldom reach", async () => {
    const shareOf = async (outcome, repertoire) => {
      const trials = { repertoire: () => repertoire };
      const { walks } = await watch({ trials }, { options: { top: 1 }, steps: 1000 });
      return walks.filter((walk) => walk.outcome === outcome).length / walks.length;
    };
    expect(await shareOf("won", [1, 2, 2, 2])).toBeGreaterThan(0.4);
    expect(await shareOf("lost", [1, 1, 1, 2])).toBeGreaterThan(0.18);
  });

  test("put off an ending until they are as long as they were meant to be", async () => {
    const climb = { evolve: ({ top, rung }, by) => ({ top, rung: by === 2 ? top : rung + 1 }) };
    const { walks, coverage } = await watch(climb, { options: { top: 1000 }, steps: 3000 });
    expect(coverage.longestWalk).toBeGreaterThan(20);
    expect(walks.filter(({ outcome }) => outcome).length).toBeGreaterThan(0.9 * walks.length);
  });

  test("have some moves that change nothing, but fewer than chance would give", async () => {
    const trials = { probes: () => [], repertoire: () => [0, 1] };
    const { walks } = await watch({ trials }, { options: { top: 1000 }, steps: 3000 });
    const moves = walks.flatMap((walk) => walk.moves);
    const rests = moves.filter((by) => by === 0).length / moves.length;
    expect(distinct(moves)).toEqual([0, 1]);
    expect(rests).toBeGreaterThan(0.12);
    expect(rests).toBeLessThan(0.35);
  });

  test("throw in both listed and drawn probes, now and then", async () => {
    const trials = { probes: () => [-1], drawProbe: () => 7 };
    const { walks } = await watch({ trials }, { options: { top: 1000 }, steps: 2000 });
    const moves = walks.flatMap((walk) => walk.moves);
    expect(distinct(moves)).toEqual([-1, 1, 2, 7]);
    expect(moves.filter((by) => by === 1 || by === 2).length).toBeGreaterThan(moves.length / 2);
  });

  test("end where there is no move to make", async () => {
    const stuck = { moves: ({ rung }) => (rung === 0 ? [1] : []), trials: { probes: () => [] } };
    expect(await watch(stuck)).toMatchObject({ verdict: "pass", coverage: { longestWalk: 1 } });
  });

  test("are mostly on drawn setups, and on none that is invalid or switched off", async () => {
    const drawSetup = (random) => ({ top: random.pick([-1, 1, 11, 12]) });
    const { walks } = await watch(
      { trials: { groups, setups: tops(2, 13), drawSetup } },
      { steps: 2000 },
    );
    expect(distinct(walks.map(({ top }) => top))).toEqual([1, 2]);
    expect(walks.filter(({ top }) => top === 1).length).toBeGreaterThan(0.9 * walks.length);
  });

  test("are not repeated on a game that is over at its start, which passes", async () => {
    expect(await watch({}, { options: { top: 0 } })).toMatchObject({ verdict: "pass", steps: 2 });
    expect((await watch({ trials: { setups: tops(0, 3) } })).steps).toBe(400);
  });
});

describe("a group of rules", () => {
  const trials = { groups, setups: tops(3, 11), probes: () => [-1] };

  test("that is off is met by neither the search nor a walk", async () => {
    const result = await watch({ trials, moves: () => [-2, 1, 2] }, { without: ["down"] });
    expect(statuses(result)).toBe("held off off");
    expect(distinct(result.played.flatMap(({ moves }) => moves))).toEqual([1, 2]);
    expect(distinct(result.played.map(({ top }) => top))).toEqual([3]);
  });

  test("is switched on by options that bring it into play, unless it is named as off", async () => {
    const options = { top: 11 };
    expect(statuses(await watch({ trials }, { options }))).toBe("held held held");
    expect(statuses(await watch({ trials }, { options: { top: 3 } }))).toBe("held held off");
    expect(statuses(await watch({ trials }, { options, without: ["tall"] }))).toBe("held held off");
  });

  test("cannot be off where every setup needs it", async () => {
    await expect(watch({ trials: { groups, setups: tops(11) } })).rejects.toThrow(
      "No setup is left",
    );
  });

  test("that is off is kept out of the secrets that are dealt", async () => {
    const { played } = await watch({ ...secretTop, trials: { groups } }, { steps: 1000 });
    expect(distinct(played.map(({ top }) => top))).toEqual(range(10).map((index) => index + 1));
  });

  test("that every deal of the options needs does not keep them from being checked", async () => {
    const deal = ({ top }, random) => ok({ top: top ?? 11 + random.int(2) });
    const { played, coverage } = await watch({ ...secretTop, deal, trials: { groups } });
    expect(distinct(played.map(({ top }) => top))).toEqual([11, 12]);
    expect(coverage).toMatchObject({ setups: 2, exhaustive: false });
  });
});

describe("a master in this process", () => {
  const climber = (end) => (m, setup) => {
    const from = (rung) =>
      rung >= setup.top
        ? m.pure(end(rung === setup.top ? "won" : "lost"))
        : m.flatMap(m.gmAction({ top: setup.top, rung }), (by) => from(rung + by));
    return from(0);
  };
  const checked = (master, settings) =>
    check(gameWith({ trials: { probes: () => [] } }), inProcess(master), {
      steps: 100,
      ...settings,
    });

  test.each([
    ["won", "fail"],
    ["lost", "fail"],
    ["draw", "fail"],
    ["well done", "pass"],
  ])("that always ends with %j gets a %s", async (value, verdict) => {
    expect((await checked(climber(() => value))).verdict).toBe(verdict);
  });

  test("is resumed where a search branches, and not started again", async () => {
    const { games, coverage } = await checked(climber((outcome) => outcome));
    expect([games - coverage.walks, coverage.exhaustive]).toEqual([1, true]);
  });

  test("that returns an object of its own is told that it is no action", async () => {
    expect((await checked(() => ({ type: "step" }))).failure.kind).toBe("malformed");
  });

  test("cannot change the rules' setup through its own", async () => {
    const { failure } = await checked((m, setup) => m.gmAction({ top: ++setup.top, rung: 0 }));
    expect(failure).toMatchObject({ options: { top: 4 }, difference: { expected: 4, actual: 5 } });
  });
});

test("progress rises to 1", async () => {
  const fractions = [];
  await watch({}, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions[0]).toBeLessThan(0.01);
  expect(fractions.at(-1)).toBeCloseTo(1, 1);
});
