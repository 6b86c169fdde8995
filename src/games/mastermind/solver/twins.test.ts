// Each fast kernel beside a plain twin, which knows only the rules' own `score`.
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../base/random.js";
import { range, sum } from "../../../base/sequences.js";
import { score } from "../score.js";
import { allCodes } from "../view.js";
import { countCodes, listCodes, listReplies, replyTo } from "./codes.js";
import { chooseGuess } from "./heuristic/choose.js";
import { enterAll, openContest } from "./heuristic/contest.js";
import { plainSplitter } from "./heuristic/splitter.js";
import { vectorSplitter } from "./heuristic/vector-splitter.js";
import { solve } from "./index.js";
import { batchesOf, LANES } from "./kernel/batches.js";
import { plainTable } from "./optimal/reply-table.js";
import { optimalTree } from "./optimal/search.js";
import { vectorTable } from "./optimal/vector-table.js";
import { trackProgress } from "./progress.js";
import { beamSearch, countingSearch } from "./survey/beam.js";
import { cluesOf } from "./survey/clues.js";
import { byPlace, coloursFirst } from "./survey/routes.js";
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

const COSTS = {
  knuth: (sizes) => Math.max(...sizes),
  expected: (sizes) => sum(sizes.map((size) => size ** 2)),
  parts: (sizes) => -sizes.length,
  entropy: (sizes) => sum(sizes.map((size) => size * Math.log2(size))) / sum(sizes),
};

test.each(Object.entries(COSTS))("%s chooses as if it tried every code", (heuristic, costOf) => {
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

// Past 32 codes a crowd goes first, past 64 only some are favourites, past 255 a lane's counter is full,
// and past 3,000 symmetry is used.
test.each([
  ["knuth", 8, 2, 0],
  ["expected", 5, 4, 1],
  ["knuth", 4, 6, 1],
  ["knuth", 3, 15, 0],
])(
  "%s chooses so among many codes too: %i × %i after %i guesses",
  (heuristic, places, colours, made) => {
    const board = boardOf(places, colours);
    const codes = listCodes(board);
    const played = [codes[1]].slice(0, made);
    const possible = codes.filter((code) => played.every((guess) => replyTo(guess, code) === 1));
    const entrants = [...possible, ...codes];
    const costs = entrants.map((guess) => {
      const sizes = listReplies(places).map(() => 0);
      for (const code of possible) sizes[replyTo(guess, code)]++;
      return COSTS[heuristic](sizes);
    });
    const symmetry = played.reduce(symmetryAfter, fullSymmetry(board));
    expect(possible.length).toBeGreaterThan(64);
    expect(chooseGuess(board, { possible, symmetry }, heuristic, () => true)).toEqual(
      entrants[costs.indexOf(Math.min(...costs))],
    );
  },
);

test("a contest is led by a guess that leaves the fewest codes at worst", () => {
  fc.assert(
    fc.property(positionsUpTo(260), ({ codes, possible }) => {
      const mostLeft = (guess) => Math.max(...partsOf(possible, guess).map((part) => part.length));
      const guesses = seededRandom(0).shuffle(codes).slice(0, 40);
      const contest = openContest(possible, "knuth", () => true);
      enterAll(contest, guesses);
      expect(guesses).toContainEqual(contest.leader);
      expect(mostLeft(contest.leader)).toBe(Math.min(...guesses.map(mostLeft)));
    }),
    { numRuns: 20 },
  );
});

test.each([vectorSplitter, plainSplitter])(
  "%o counts as the rules score, on boards of every size",
  (splitterOf) => {
    const sizes = fc.tuple(
      fc.integer({ min: 1, max: 16 }),
      fc.integer({ min: 1, max: 36 }),
      fc.constantFrom(3, 40, 600),
    );
    fc.assert(
      fc.property(sizes, fc.nat(), ([places, colours, count], seed) => {
        const random = seededRandom(seed);
        const codes = range(count).map(() => range(places).map(() => random.int(colours)));
        const pegs = codes[0].toSorted((one, other) => one - other);
        const guesses = [codes[0], ...range(LANES - 1).map(() => random.shuffle(pegs))];
        const scores = guesses.map((guess) => codes.map((code) => score(code, guess)));
        const splitter = splitterOf(places, count);
        splitter.useCodes(codes);
        const found = (parts) =>
          guesses.map((_, lane) => parts.map((_part, at) => splitter.sizes[at * LANES + lane]));
        const counted = (parts, fits) =>
          scores.map((all) => parts.map((part) => all.filter((keys) => fits(keys, part)).length));
        const replies = listReplies(places);
        const byReply = counted(
          replies,
          (keys, { blacks, matches }) =>
            keys.length === matches && keys.lastIndexOf("BLACK") + 1 === blacks,
        );

        splitter.useGuesses(batchesOf(guesses));
        splitter.byReply(0);
        expect(found(replies)).toEqual(byReply);

        splitter.byMatches(0, Infinity);
        const matches = range(places + 1);
        expect(found(matches)).toEqual(counted(matches, (keys, length) => keys.length === length));

        splitter.useOrders(
          batchesOf(guesses.map((guess) => guess.map((peg) => pegs.indexOf(peg)))),
          pegs,
          3,
        );
        const most = Math.max(...byReply[0]);
        const live = splitter.byOrders(0, most);
        expect(found(replies)).toEqual(byReply);
        expect(
          range(LANES).filter(
            (lane) => Math.max(...byReply[lane]) <= most && !((live >> lane) & 1),
          ),
        ).toEqual([]);
      }),
      {
        numRuns: 20,
        examples: [
          [[16, 1, 600], 0],
          [[16, 36, 40], 0],
        ],
      },
    );
  },
);

test.each([vectorTable, plainTable])(
  "%o has every reply, and counts the parts of every guess",
  (tableOf) => {
    fc.assert(
      fc.property(positionsUpTo(260), ({ codes, possible }) => {
        const table = tableOf(codes);
        const last = table.replies.subarray((codes.length - 1) * table.rowLength);
        expect(codes.map((_, guess) => last[guess])).toEqual(
          codes.map((guess) => replyTo(guess, codes.at(-1))),
        );
        const most = table.countParts(possible.map((code) => codes.indexOf(code)));
        const counts = codes.map(
          (guess) => partsOf(possible, guess).length - Number(possible.includes(guess)),
        );
        expect([...table.parts]).toEqual(counts);
        expect(most).toBe(Math.max(...counts));
      }),
      { numRuns: 20 },
    );
  },
);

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
