// Each fast kernel beside a plain twin, which knows only the rules' own `score`.
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../base/random.js";
import { range } from "../../../base/sequences.js";
import { score } from "../score.js";
import { allCodes } from "../view.js";
import { beamSearch, countingSearch } from "./beam.js";
import { cluesOf } from "./clues.js";
import { countCodes, listCodes, listReplies, replyTo } from "./codes.js";
import { chooseGuess } from "./heuristics.js";
import { solve } from "./index.js";
import { mostLeftBy, openJudge } from "./judge.js";
import { replyTable } from "./optimal/reply-table.js";
import { optimalTree } from "./optimal/search.js";
import { trackProgress } from "./progress.js";
import { byPlace, coloursFirst } from "./routes.js";
import { fullSymmetry, symmetryAfter } from "./symmetry.js";
import { histogramOf } from "./tree.js";

/** Its pegs are numbers, so that a code is its own digits. */
const boardOf = (secretLength, colours, distinct = false) => ({
  secretLength,
  availablePegs: range(colours),
  distinct,
});

const boardsUpTo = (most) =>
  range(8)
    .flatMap((places) => range(8).map((colours) => [places + 1, colours + 1]))
    .flatMap((size) => [boardOf(...size), boardOf(...size, true)])
    .filter((board) => countCodes(board) > 0 && countCodes(board) <= most);

/** A board after up to three guesses at a secret, with the codes that are then possible. */
const positionsUpTo = (most) =>
  fc
    .tuple(fc.constantFrom(...boardsUpTo(most).filter((board) => countCodes(board) > 8)), fc.nat())
    .map(([board, seed]) => {
      const random = seededRandom(seed);
      const codes = [...allCodes(board)];
      const secret = random.pick(codes);
      const played = range(random.int(4)).map(() => random.pick(codes));
      const guesses = played.map((code) => ({ code, feedback: score(secret, code) }));
      const possible = codes.filter((code) =>
        played.every((guess) => score(code, guess).join() === score(secret, guess).join()),
      );
      return { view: { ...board, guesses }, codes, played, possible };
    });

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function partsOf(codes, guess) {
  const parts = new Map();
  for (const code of codes) {
    const pegs = score(code, guess);
    const reply = pegs.length * 100 + pegs.lastIndexOf("BLACK");
    if (!parts.has(reply)) parts.set(reply, []);
    parts.get(reply).push(code);
  }
  return [...parts.values()];
}

test("listCodes and countCodes agree with the game's moves", () => {
  for (const board of boardsUpTo(300)) {
    expect(listCodes(board)).toEqual([...allCodes(board)]);
    expect(listCodes(board)).toHaveLength(countCodes(board));
  }
});

test("replyTo scores as the rules do", () => {
  const peg = fc.oneof(fc.nat(3), fc.nat(35));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(peg, peg), { minLength: 1, maxLength: 16, size: "max" }),
      (pairs) => {
        const [guess, secret] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
        const pegs = score(secret, guess);
        expect(listReplies(pairs.length)[replyTo(guess, secret)]).toEqual({
          blacks: pegs.filter((key) => key === "BLACK").length,
          matches: pegs.length,
        });
      },
    ),
  );
});

test.each([
  ["knuth", (sizes) => Math.max(...sizes)],
  ["expected", (sizes) => sum(sizes.map((size) => size ** 2))],
  ["parts", (sizes) => -sizes.length],
  ["entropy", (sizes) => sum(sizes.map((size) => size * Math.log2(size))) / sum(sizes)],
])("%s chooses as if it tried every code", (heuristic, costOf) => {
  fc.assert(
    fc.property(positionsUpTo(260), ({ view, codes, played, possible }) => {
      const entrants = [...possible, ...codes];
      const costs = entrants.map((guess) =>
        costOf(partsOf(possible, guess).map((part) => part.length)),
      );
      const least = Math.min(...costs);
      const symmetry = played.reduce(symmetryAfter, fullSymmetry(view));
      expect(chooseGuess(view, { possible, symmetry }, heuristic, () => true)).toEqual(
        entrants[costs.findIndex((cost) => cost < least + 1e-9)],
      );
    }),
    { numRuns: 40 },
  );
});

test("a judge finds the most that a guess can leave, whatever it judged before", () => {
  fc.assert(
    fc.property(positionsUpTo(260), ({ view, codes, possible }) => {
      const judge = openJudge(view, possible, "knuth");
      const mostLeft = (guess) => {
        const others = possible.filter((code) => code !== guess);
        return Math.max(0, ...partsOf(others, guess).map((part) => part.length));
      };
      expect(codes.map((guess) => mostLeftBy(judge, guess))).toEqual(codes.map(mostLeft));
    }),
    { numRuns: 20 },
  );
});

test("the table counts the parts of every guess, and never too few", () => {
  fc.assert(
    fc.property(positionsUpTo(260), ({ codes, possible }) => {
      const table = replyTable(codes, () => true);
      const most = table.countParts(possible.map((code) => codes.indexOf(code)));
      const counts = codes.map((guess) => {
        const parts = partsOf(possible, guess).length - Number(possible.includes(guess));
        return parts > 15 ? listReplies(guess.length).length - 1 : parts;
      });
      expect(codes.map((_, guess) => table.partsOf(guess))).toEqual(counts);
      expect(most).toBe(Math.max(...counts));
    }),
    { numRuns: 20 },
  );
});

/** The least total by trying every guess everywhere. */
function bruteForce(codes) {
  const known = new Map();
  function after(guess, possible, left) {
    const rest = possible.filter((code) => code !== guess);
    const parts = partsOf(rest, guess);
    if (left === 0 || parts[0]?.length === possible.length) return Infinity;
    return possible.length + sum(parts.map((part) => least(part, left - 1)));
  }
  function least(possible, left) {
    const key = `${left} ${possible.join(" ")}`;
    if (!known.has(key)) {
      known.set(key, Math.min(...codes.map((guess) => after(guess, possible, left))));
    }
    return known.get(key);
  }
  return (left, opening) => (opening ? after(opening, codes, left) : least(codes, left));
}

test.each(boardsUpTo(27))("optimal equals brute force: %j", (board) => {
  const codes = [...allCodes(board)];
  const leastTotal = bruteForce(codes);
  for (const maxGuesses of [0, 1, 2, 3, 4, 5, Infinity]) {
    for (const opening of [undefined, codes.at(-1), codes[codes.length >> 1]]) {
      const { total = Infinity } = solve(board, { strategy: "optimal", maxGuesses, opening });
      expect(total).toBe(leastTotal(maxGuesses, opening));
    }
  }
});

test("a memo that has to forget costs only time", () => {
  const board = boardOf(4, 4);
  const root = { possible: listCodes(board), symmetry: fullSymmetry(board) };
  const tree = optimalTree(board, root, { maxGuesses: Infinity, memoBytes: 4000 }, trackProgress());
  expect(sum(histogramOf(tree).map((found, index) => found * (index + 1)))).toBe(905);
});

test.each([byPlace, coloursFirst])("a wide beam lists what a filter would: route %#", (route) => {
  fc.assert(
    fc.property(positionsUpTo(1300), ({ view, possible }) => {
      const search = (width) =>
        beamSearch(view, route(view, cluesOf(view)), width, seededRandom(0));
      expect(search(10_000)).toEqual({
        codes: possible,
        isComplete: true,
        count: possible.length,
        isCountExact: true,
      });
      expect(possible).toEqual(expect.arrayContaining(search(5).codes));
    }),
    { numRuns: 40 },
  );
});

test("a counting search gives up only where the count would not be exact", () => {
  fc.assert(
    fc.property(positionsUpTo(1300), fc.integer({ min: 1, max: 300 }), ({ view }, width) => {
      const [whole, counted] = [beamSearch, countingSearch].map((search) =>
        search(view, coloursFirst(view, cluesOf(view)), width, seededRandom(0)),
      );
      expect(counted).toEqual(whole.isCountExact ? whole : undefined);
    }),
    { numRuns: 40 },
  );
});
