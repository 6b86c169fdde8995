// Elo ratings by maximum likelihood in the Bradley–Terry model, where a draw is half a win.
import { choices, range, sum } from "../../base/sequences.js";
import { type Interval, Z } from "./intervals.js";
import { dot, inverse, type Matrix, squareMatrix, times } from "./matrix.js";

/** The Elo in one unit of log odds, in which the work is done. */
const ELO = 400 / Math.LN10;
const MOST_STEPS = 200;
/** In log odds. Newton's method can overshoot where ratings are far apart. */
const LONGEST_STEP = 1;

/** What one player took from another in one round. */
export interface Encounter {
  readonly player: number;
  readonly opponent: number;
  readonly points: number;
  readonly games: number;
}

/** Rounds that all went the same way. The games of a round share a deal, and only rounds are independent. */
export interface RoundCount {
  readonly encounters: readonly Encounter[];
  readonly count: number;
}

/** An Elo rating or a difference of two, with its 95% interval. */
export interface Rating extends Interval {
  readonly elo: number;
}

/** The score that is expected of a player who is so many Elo ahead. */
export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO));
}

/**
 * Rates each player against the average of all. The intervals come from how much whole rounds differ
 * from what the ratings predict (the sandwich estimator). So the luck of a deal or a seat, which a
 * round gives to everyone, does not widen them, and a round whose games mirror each other counts once.
 */
export function ratingsOf(players: number, played: readonly RoundCount[]): Rating[] {
  const rounds = [...played, ...imaginedRounds(players, played)];
  const strengths = fit(players, rounds);
  const sensitivity = inverse(information(strengths, rounds));
  const variances = strengths.map(() => 0);
  for (const { encounters, count } of rounds) {
    const extras = encounters.map((encounter) => extraPoints(encounter, strengths));
    for (const [rated, row] of sensitivity.entries()) {
      const pull = sum(
        encounters.map(({ player, opponent }, at) => extras[at]! * (row[player]! - row[opponent]!)),
      );
      variances[rated]! += count * pull ** 2;
    }
  }
  return strengths.map((strength, player) => {
    const [elo, reach] = [ELO * strength, ELO * Z * Math.sqrt(variances[player]!)];
    return { elo, low: elo - reach, high: elo + reach };
  });
}

/**
 * Each player is given one more round, half of it won outright and half lost, spread over all the
 * others. That keeps a rating finite, and its interval open, where every real round went one way.
 */
function imaginedRounds(players: number, played: readonly RoundCount[]): RoundCount[] {
  const games = played[0]?.encounters[0]?.games ?? 2;
  const count = 0.5 / (players - 1);
  return [...choices(range(players), 2)].flatMap(([player, opponent]) =>
    [0, games].map((points) => ({
      encounters: [{ player: player!, opponent: opponent!, points, games }],
      count,
    })),
  );
}

/** The strengths at which everyone has just the points that are expected of them, by Newton's method. */
function fit(players: number, rounds: readonly RoundCount[]): number[] {
  const all = rounds.flatMap(({ encounters, count }) =>
    encounters.map((each) => ({ ...each, points: count * each.points, games: count * each.games })),
  );
  let strengths = range(players).map(() => 0);
  for (let steps = 0, longest = Infinity; steps < MOST_STEPS && longest > 1e-9; steps++) {
    const step = times(inverse(information(strengths, rounds)), surplus(strengths, all));
    longest = Math.sqrt(dot(step, step));
    const scale = Math.min(1, LONGEST_STEP / longest);
    strengths = strengths.map((strength, player) => strength + scale * step[player]!);
  }
  return strengths;
}

/** How many more points each player has than these strengths predict. */
function surplus(strengths: readonly number[], encounters: readonly Encounter[]): number[] {
  const totals = strengths.map(() => 0);
  for (const encounter of encounters) {
    const extra = extraPoints(encounter, strengths);
    totals[encounter.player]! += extra;
    totals[encounter.opponent]! -= extra;
  }
  return totals;
}

/** Fisher's information. Games tell only differences, so the 1 in each cell pins the average at 0. */
function information(strengths: readonly number[], rounds: readonly RoundCount[]): Matrix {
  const matrix = squareMatrix(strengths.length, 1);
  for (const { encounters, count } of rounds) {
    for (const encounter of encounters) {
      const { player, opponent, games } = encounter;
      const chance = chanceIn(encounter, strengths);
      const weight = count * games * chance * (1 - chance);
      matrix[player]![player]! += weight;
      matrix[opponent]![opponent]! += weight;
      matrix[player]![opponent]! -= weight;
      matrix[opponent]![player]! -= weight;
    }
  }
  return matrix;
}

function extraPoints(encounter: Encounter, strengths: readonly number[]): number {
  return encounter.points - encounter.games * chanceIn(encounter, strengths);
}

function chanceIn({ player, opponent }: Encounter, strengths: readonly number[]): number {
  return expectedScore(ELO * (strengths[player]! - strengths[opponent]!));
}
