import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import crazyEights from "../../../examples/crazy-eights.js";
import pig from "../../../examples/pig.js";
import { range } from "../../base/sequences.js";
import { jugs } from "../../games/jugs/game.js";
import { ticTacToe } from "../../games/tic-tac-toe/game.js";
import { formatTournament, tournament } from "../index.js";

const first = { choose: (view, seat) => [...ticTacToe.moves(view, seat)][0] };
const cheat = { choose: async () => 10 };
const duel = { a: "random", b: "random" };

test("the standings come best first, with a row of the cross table each", async () => {
  const result = await tournament(ticTacToe, { weak: "random", first, strong: "mcts:100" });
  expect(result.standings.map(({ name }) => name)).toEqual(["strong", "first", "weak"]);
  for (const { games, won, drawn, lost, against } of result.standings) {
    expect([games, won + drawn + lost]).toEqual([200, 200]);
    expect(against[0].points + against[1].points).toBe(won + drawn / 2);
  }
  expect(formatTournament(result)).toMatch(
    /^300 games of .*points against +1 +2 +3\n1 strong +- +[\d.]+%/s,
  );
});

test("each deal is played from every seat", async () => {
  const games = [];
  const settings = { options: { players: 3 }, games: 6, onGame: (game) => games.push(game) };
  await tournament(crazyEights, { ...duel, c: "random" }, settings);
  const deals = games.map(({ record }) => JSON.stringify(record.header.setup));
  expect(deals.map((deal) => deals.indexOf(deal))).toEqual([0, 0, 0, 3, 3, 3]);
  for (const seat of [0, 1, 2])
    expect(
      games
        .slice(0, 3)
        .map(({ players }) => players[seat])
        .toSorted(),
    ).toEqual(["a", "b", "c"]);
});

test("a first seat that always wins makes no difference between players", async () => {
  const result = await tournament(ticTacToe, { a: first, b: first });
  expect(result).toMatchObject({ distinct: 1, bySeat: [{ won: 100 }, { lost: 100 }] });
  expect(result.lead.elo).toBeCloseTo(0);
  expect(formatTournament(result)).toContain("--opening-moves varies the games");
});

test("opening moves vary the games, and are the same from both seats", async () => {
  const openings = [];
  const onGame = ({ record }) =>
    openings.push(String(record.entries.slice(0, 2).map(({ move }) => move)));
  await tournament(ticTacToe, { a: first, b: "random" }, { games: 20, openingMoves: 2, onGame });
  expect(openings.filter((_, at) => at % 2)).toEqual(openings.filter((_, at) => at % 2 === 0));
  expect(new Set(openings).size).toBeGreaterThan(5);
});

test("a player that is refused again and again forfeits, and ranks below one that merely loses", async () => {
  const stubborn = { choose: () => ({ type: "play", card: "none" }) };
  const settings = { options: { players: 3 }, games: 6 };
  const { standings } = await tournament(crazyEights, { ...duel, stubborn }, settings);
  expect(standings[2]).toMatchObject({
    name: "stubborn",
    lost: 6,
    against: [{ points: 0 }, { points: 0 }],
    forfeits: [{ kind: "loop", games: 6, game: 1, hint: expect.stringContaining("NotInHand") }],
  });
});

test("a game that is cut off is unfinished for all, and rated as a draw", async () => {
  const { standings } = await tournament(ticTacToe, duel, { games: 4, maxMoves: 2 });
  const level = { unfinished: 4, won: 0, drawn: 0, lost: 0, elo: expect.closeTo(0) };
  expect(standings).toMatchObject([level, level]);
});

test("a game with scores gives each player's mean", async () => {
  const players = { holder: { choose: () => "hold" }, other: "random" };
  const { standings } = await tournament(pig, players, { games: 10 });
  expect(standings).toMatchObject([{ name: "other" }, { name: "holder", score: 0 }]);
  expect(standings[0].score).toBeGreaterThan(0);
});

test.each([
  ["H1", { first, cheat }],
  ["H0", { cheat, first }],
])("SPRT stops at the first round that accepts %s", async (accepted, players) => {
  const ratios = [];
  const onProgress = (_, { llr }) => ratios.push(Math.abs(llr));
  const { sprt, games } = await tournament(ticTacToe, players, { sprt: [0, 100], onProgress });
  expect(sprt.accepted).toBe(accepted);
  expect(ratios.findIndex((llr) => llr >= sprt.bound)).toBe(games / 2 - 1);
});

test("a signal ends it with the standings so far", async () => {
  const stop = new AbortController();
  const onGame = ({ number }) => number === 6 && stop.abort();
  const result = await tournament(ticTacToe, duel, { signal: stop.signal, onGame });
  expect(result).toMatchObject({ games: 6, planned: 100, interrupted: true });
});

test("after a signal, nobody is asked for another move", async () => {
  const stop = new AbortController();
  let asked = 0;
  const player = {
    choose: (view, seat) => (asked++, stop.abort(), setImmediate(first.choose(view, seat))),
  };
  await tournament(ticTacToe, { a: player, b: player }, { signal: stop.signal });
  for (const _ of range(20)) await setImmediate();
  expect(asked).toBe(1);
});

test.each([
  [jugs, duel, {}, "For jugs, use eval."],
  [ticTacToe, { a: "random" }, {}, "2 to 100 players, not 1."],
  [ticTacToe, { ...duel, c: "random" }, { sprt: [0, 5] }, "SPRT is for two players"],
  [ticTacToe, duel, { sprt: [5, 0] }, "the lower first"],
  [ticTacToe, duel, { games: 0 }, "games must be at least 1"],
  [ticTacToe, { ...duel, b: "clever" }, {}, "are random and mcts."],
])("wrong settings are refused: %#", async (game, players, settings, message) => {
  await expect(tournament(game, players, settings)).rejects.toThrow(message);
});

test.each([
  [{ maxMoves: 0 }, "maxMoves must be at least 1, not 0."],
  [{ timeout: Number.NaN }, "timeout must be a number"],
  [{ clock: { second: 5 } }, "give { perMove } or { seconds, increment }"],
])("the setting %o is refused before any game", async (settings, message) => {
  await expect(tournament(ticTacToe, duel, settings)).rejects.toThrow(message);
});
