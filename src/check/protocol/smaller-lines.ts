import { byTurns } from "../../base/sequences.js";
import { shorterLists } from "../../base/shrink.js";
import { listedAt } from "./exploring/moves.js";
import { scriptOf, seatMovesOf } from "./exploring/scripts.js";
import {
  beginIfAllowed,
  follow,
  isAllowed,
  type Line,
  type Oracle,
  partsOf,
  type SeatMove,
} from "./oracle.js";

const MOST_LISTED = 100;

type Attempt = readonly [start: Line | undefined, moves: readonly SeatMove[]];

/** Games that are a little smaller than this one: in their moves, and then in their setup. */
export function* smallerLines(oracle: Oracle, line: Line, keepsSetup: boolean): Iterable<Line> {
  // A long game has hundreds of shorter variants. Taking turns keeps them from delaying the rest.
  const candidates = byTurns([
    withFewerMoves(line),
    withPlainerMoves(oracle, line),
    keepsSetup ? [] : withSimplerSetup(oracle, line),
  ]);
  for (const [start, moves] of candidates) {
    const smaller = start && isAllowed(oracle, start) ? follow(oracle, start, moves) : undefined;
    if (smaller !== undefined) yield smaller;
  }
}

function* withFewerMoves(line: Line): Iterable<Attempt> {
  const { start, moves } = partsOf(line);
  for (const fewer of shorterLists(moves)) {
    yield [start, fewer];
    // Leaving out a turn puts the later ones out of turn, unless other seats take them over.
    if (start.match.header.seats > 1 && fewer.length > 0)
      yield [start, fewer.map(({ move, chance }) => ({ move, chance }))];
  }
}

/** Replaces every use of an unlisted move with a listed one, in case the fault does not need it. */
function* withPlainerMoves(oracle: Oracle, line: Line): Iterable<Attempt> {
  const { start, moves } = partsOf(line);
  if (moves.length === 0) return;
  const listed = listedAt(oracle, start, MOST_LISTED);
  const plain = new Set(listed.map((move) => JSON.stringify(move)));
  const texts = moves.map(({ move }) => JSON.stringify(move));
  for (const odd of new Set(texts.filter((text) => !plain.has(text)))) {
    for (const move of listed.slice(0, 4))
      yield [start, moves.map((each, index) => (texts[index] === odd ? { ...each, move } : each))];
  }
}

function* withSimplerSetup(oracle: Oracle, line: Line): Iterable<Attempt> {
  const script = scriptOf(oracle, line);
  // Other options would be dealt afresh, and so make another game and not a smaller one.
  if (script.setup !== undefined) return;
  for (const simpler of oracle.trials.simpler?.(script) ?? []) {
    const { movers, chance } = simpler.moves.length === script.moves.length ? script : simpler;
    yield [beginIfAllowed(oracle, simpler.options), seatMovesOf({ movers, chance, ...simpler })];
  }
}
