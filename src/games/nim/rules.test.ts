import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { flatten } from "../../base/styled.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { nim as game } from "./game.js";
import { faultIn } from "./rules.js";

const taking = (options, ...takes) =>
  played(
    game,
    options,
    takes.map((take) => ({ pile: 1, take })),
  );
const takesIn = (options) => game.moves(taking(options).view, 0).map(({ take }) => take);

test("there is one pile of 21, a move takes up to 3, and the last object loses", () => {
  expect(taking({}, 2).view).toStrictEqual({
    piles: [19],
    turn: 1,
    most: 3,
    last: "loses",
    stopsAtOne: false,
    malformed: "free",
  });
});

test.each([
  [{ objects: 2 }, [1, 2]],
  [{ objects: 9, most: 2 }, [1, 2]],
  [{ objects: 7, most: "half" }, [1, 2, 3]],
  [{ objects: 1, most: "half" }, [1]],
  [{ objects: 4, most: "all" }, [1, 2, 3, 4]],
  [{ piles: [9] }, [1, 2, 3]],
  [{ piles: [1, 4] }, [1, 1, 2, 3, 4]],
])("with %j, a move takes %j", (options, takes) => {
  expect(takesIn(options)).toEqual(takes);
});

test.each([
  [{}, [3], "lost"],
  [{ last: "wins" }, [3], "won"],
  [{ first: "2" }, [3], "won"],
  [{}, [2], undefined],
  [{ stopsAtOne: true }, [2], "won"],
  [{ stopsAtOne: true, last: "wins" }, [2], "lost"],
  [{ stopsAtOne: true }, [3], "lost"],
])("from 3 objects with %j, taking %j leaves seat 0 %s", (options, takes, outcome) => {
  expect(taking({ objects: 3, ...options }, ...takes).outcome).toBe(outcome);
});

test("the pile's size and the starter can be drawn", () => {
  const options = { objects: 5, upTo: 7, first: "random" };
  const views = Array.from({ length: 60 }, (_, seed) => played(game, options, [], seed).view);
  expect(new Set(views.map(({ piles, turn }) => `${piles} ${turn}`))).toEqual(
    new Set(["5 0", "5 1", "6 0", "6 1", "7 0", "7 1"]),
  );
});

test.each([
  [{ pile: 0, take: 1 }, "NoSuchPile"],
  [{ pile: 3, take: 1 }, "NoSuchPile"],
  [{ pile: 1, take: 0 }, "TooFew"],
  [{ pile: 2, take: 4 }, "TooMany"],
  [{ pile: 1, take: 3 }, "NotEnough"],
])("%j is refused with %s, or else loses the turn", (move, code) => {
  const options = { piles: [2, 9], most: 3 };
  expect(applyMove(game, taking(options).match, 0, move).error.code).toBe(code);
  const { view } = played(game, { ...options, malformed: "costs" }, [move]);
  expect(faultIn(view, move).code).toBe(code);
  expect(view).toMatchObject({ piles: [2, 9], turn: 1 });
});

test.each([
  { upTo: 20 },
  { piles: [1, 2], upTo: 30 },
  { objects: 1, stopsAtOne: true },
  { piles: [] },
])("%j is refused", (options) => {
  expect(startMatch(game, options).error.code).toBe("InvalidOptions");
});

test("a move names its pile only where there are several", () => {
  const [one, several] = [{}, { piles: [3, 12] }].map((options) => taking(options).view);
  expect(game.text.parse("2", one, 0).value).toEqual({ pile: 1, take: 2 });
  expect(game.text.parse("2 1", several, 0).value).toEqual({ pile: 2, take: 1 });
  expect(game.text.parse("2", several, 0).ok).toBe(false);
  expect(flatten(game.text.render(several, 0)).split("\n")).toEqual([
    "Pile 1:  3  |||",
    "Pile 2: 12  ||||| ||||| ||",
    "Take any number from one pile.",
    "Taking the last object loses.",
  ]);
});

test.each([undefined, { piles: [3, 4, 5], most: "half", stopsAtOne: true, malformed: "costs" }])(
  "it obeys the laws of a game: %j",
  async (options) => {
    expect((await testGame(game, { options, matches: 20 })).verdict).toBe("pass");
  },
);
