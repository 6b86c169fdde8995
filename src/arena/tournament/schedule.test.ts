import { expect, test } from "vitest";
import { range } from "../../base/sequences.js";
import { scheduleOf } from "./schedule.js";

function lineups(field) {
  const schedule = scheduleOf({ seats: 2, games: 2, gauntlet: false, seed: 0, ...field });
  return range(schedule.rounds).map((index) => schedule.at(index).lineup);
}
const pairings = (field) => lineups(field).map((lineup) => lineup.toSorted().join(""));

test("a round robin has each pairing in turn, and the games are rounded up to whole rounds", () => {
  expect(pairings({ players: 3, games: 3 })).toEqual(["01", "02", "12", "01", "02", "12"]);
  expect(pairings({ players: 4, seats: 3 })).toEqual(["012", "013", "023", "123"]);
});

test("a gauntlet has the first player in every game", () => {
  expect(pairings({ players: 4, gauntlet: true })).toEqual(["01", "02", "03"]);
  expect(pairings({ players: 4, seats: 3, gauntlet: true })).toEqual(["012", "013", "023"]);
});

test("spare seats go to each player in turn", () => {
  expect(pairings({ players: 2, seats: 3, games: 6 })).toEqual(["001", "011"]);
});

test("a player does not always follow the same one", () => {
  const followers = lineups({ players: 4, seats: 4, games: 100 }).map(
    (lineup) => lineup[(lineup.indexOf(0) + 1) % 4],
  );
  expect(new Set(followers)).toEqual(new Set([1, 2, 3]));
});

test("too many pairings are refused before they are listed", () => {
  expect(() => lineups({ players: 100, seats: 10 })).toThrow("more than 10,000 pairings");
});
