import { describe, expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { scheduleOf } from "../tournament/schedule.js";
import { scorebook } from "../tournament/standings.js";
import { expectedScore, ratingsOf } from "./ratings.js";

const duel = (points, count) => ({
  encounters: [{ player: 0, opponent: 1, points, games: 2 }],
  count,
});
const fraction = (random) => (random.int(2 ** 30) + 0.5) / 2 ** 30;

test("three points in four are a lead of 191 Elo", () => {
  const [first, second] = ratingsOf(2, [duel(2, 50_000), duel(1, 50_000)]);
  expect(first.elo - second.elo).toBeCloseTo(190.85, 1);
  expect(first.elo + second.elo).toBeCloseTo(0);
});

test.each([1, 50, 100_000])("a player that wins all of %i rounds has a finite rating", (count) => {
  const [{ elo, low, high }] = ratingsOf(2, [duel(2, count)]);
  expect([low < elo, elo > 0, elo < high, high < 2000]).toEqual([true, true, true, true]);
});

test("games that the deal decides tell that the players are level, and games that luck decides do not", () => {
  const width = (rounds) => 2 * ratingsOf(2, rounds)[0].high;
  expect(width([duel(1, 100)])).toBeLessThan(10);
  expect(width([duel(0, 50), duel(2, 50)])).toBeCloseTo(68, 0);
});

/**
 * Plays a real schedule between players of known strength. Seats finish in the order of their strength
 * plus Gumbel noise, which gives each pair the odds of its Elo difference.
 */
function simulate({ elos, seats = 2, games, gauntlet = false, dealt = 0, draws = 0 }, seed) {
  const random = seededRandom(seed);
  const noise = () => -Math.log(-Math.log(fraction(random))) * (400 / Math.LN10);
  const schedule = scheduleOf({ players: elos.length, seats, games, gauntlet, seed });
  const book = scorebook(range(elos.length).map(String), seats);
  for (const index of range(schedule.rounds)) {
    const { lineup: first } = schedule.at(index);
    // In such a round, each seat keeps its luck whoever sits there.
    const luck = fraction(random) < dealt ? range(seats).map(noise) : undefined;
    const round = range(seats).map((shift) => {
      const lineup = first.map((_, seat) => first.at(seat - shift));
      const isDrawn = fraction(random) < draws;
      const results = lineup.map((player, seat) => ({
        score: isDrawn ? 0 : elos[player] + (luck?.[seat] ?? noise()),
      }));
      return { lineup, seats: results, digest: 0 };
    });
    book.add(round, 0);
  }
  return book.totals().standings;
}

/** Draws pull the score towards a half, and the rating is that of the score. */
function truthOf({ elos, draws = 0 }, player) {
  if (draws === 0) return elos[player];
  const score = draws / 2 + (1 - draws) * expectedScore(2 * elos[player]);
  return 200 * Math.log10(score / (1 - score));
}

describe("the 95% interval holds the true rating in 92 to 98% of runs", () => {
  test.each([
    ["level players", { elos: [0, 0], games: 100 }],
    ["a lead of 100", { elos: [50, -50], games: 100 }],
    ["a lead of 400", { elos: [200, -200], games: 200 }],
    ["only 20 games", { elos: [25, -25], games: 20 }],
    ["mostly draws", { elos: [50, -50], games: 100, draws: 0.7 }],
    ["a game that the deal mostly decides", { elos: [50, -50], games: 200, dealt: 0.9 }],
    ["a round robin", { elos: [200, 50, -100, -150], games: 30 }],
    ["a gauntlet", { elos: [0, 100, -100], games: 60, gauntlet: true }],
    ["four seats", { elos: [150, 50, -50, -150], seats: 4, games: 100, dealt: 0.5 }],
    ["more seats than players", { elos: [40, -40], seats: 3, games: 120 }],
  ])("%s", (_, field) => {
    const held = range(500).flatMap((seed) =>
      simulate(field, seed).map(({ name, low, high }) => {
        const truth = truthOf(field, Number(name));
        return low <= truth && truth <= high;
      }),
    );
    const share = held.filter(Boolean).length / held.length;
    expect(share).toBeGreaterThanOrEqual(0.92);
    expect(share).toBeLessThanOrEqual(0.98);
  });
});
