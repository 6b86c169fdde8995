import { describe, expect, test } from "vitest";
import magpie from "../../../examples/magpie.js";
import pig from "../../../examples/pig.js";
import { dice } from "../../../test/support/dice.js";
import { played, resigned } from "../../../test/support/matches.js";
import { applyEntry, applyMove, applyResign, applyUndo } from "./apply.js";
import { endedBy, latestEntry, statusOf } from "./match.js";
import { afterResignations } from "./resignation.js";
import { ranked } from "./scores.js";

const pigFor = (players, moves = []) => played(pig, { players, rounds: 1 }, moves).match;

test("a seat may resign out of turn, and loses to the one that stays", () => {
  const match = resigned(pig, pigFor(2), 1);
  expect(statusOf(pig, match)).toEqual({ outcomes: ["won", "lost"] });
  expect(latestEntry(match)).toEqual({ version: 1, type: "resign", seat: 1 });
  expect(applyMove(pig, match, 0, "roll").error.code).toBe("MatchOver");
  expect(applyResign(pig, match, 0).error.code).toBe("MatchOver");
});

test.each([
  [undefined, 1, ["lost"], "resignation"],
  ["time", 2, ["lost", "won"], "time"],
  ["called-off", 3, ["draw", "draw", "draw"], "resignation"],
])("leaving for the cause %s ends a match of %i as %j", (cause, players, outcomes, by) => {
  const match = resigned(pig, pigFor(players), 0, cause);
  expect([statusOf(pig, match), endedBy(pig, match)]).toEqual([{ outcomes }, by]);
});

test("with three seats the rules go on calling the one that left, until one seat stays", () => {
  const match = resigned(pig, pigFor(3), 0);
  expect([statusOf(pig, match), endedBy(pig, match)]).toEqual([{ toMove: [0] }, undefined]);
  expect(applyResign(pig, match, 0).error.code).toBe("Resigned");
  expect(applyResign(pig, match, 3).ok).toBe(false);
  const moved = applyMove(pig, match, 0, "hold").value;
  expect(statusOf(pig, resigned(pig, moved, 1))).toEqual({ outcomes: ["lost", "lost", "won"] });
});

test("no move before a resignation can be taken back", () => {
  const three = { ...pig, undo: true };
  const { match } = played(three, { players: 3 }, ["hold"]);
  expect(applyUndo(three, match, 0).ok).toBe(true);
  expect(applyUndo(three, resigned(three, match, 2), 0).error.code).toBe("NothingToUndo");
});

describe("where the rules end a match that seat 0 has left", () => {
  test.each([
    ["its best score does not keep the win from the rest", ranked([9, 2, 5]), "lost lost won"],
    ["the rest may be level", ranked([9, 5, 5]), "lost draw draw"],
    ["a win that it shared stays with the other", ranked([9, 9, 5]), "lost won lost"],
    ["without scores, the rest draw", { outcomes: ["won", "lost", "lost"] }, "lost draw draw"],
    ["the only other seat wins from behind", ranked([9, 2]), "lost won"],
    ["the only other seat wins from level", ranked([2, 2]), "lost won"],
    ["a team may lose together", { outcomes: ["lost", "lost"] }, "lost lost"],
  ])("%s", (_, status, outcomes) => {
    const left = [{ version: 1, type: "resign", seat: 0 }];
    expect(afterResignations(status, status.outcomes.length, left)).toEqual({
      outcomes: outcomes.split(" "),
      scores: status.scores,
    });
  });
});

describe("onResign", () => {
  const { match } = played(magpie, { players: 3 }, []);

  test("gives events that are stored, and replayed without it", () => {
    const left = resigned(magpie, match, 0);
    expect(latestEntry(left).events).toEqual([{ type: "Left", seat: 0 }]);
    expect(statusOf(magpie, left)).toEqual({ toMove: [1] });
    const replayed = applyEntry({ ...magpie, onResign: undefined }, match, latestEntry(left));
    expect(replayed.value).toEqual(left);
  });

  test("is not asked when a match is called off", () => {
    expect(resigned(magpie, match, 0, "called-off").state).toBe(match.state);
  });

  test("is named if it gives no list", () => {
    const wrong = { ...dice, onResign: () => ({ pips: 1 }) };
    expect(() => applyResign(wrong, played(dice, {}, []).match, 0)).toThrow(
      'onResign must give a list of events, or undefined, not {"pips":1}.',
    );
  });
});
