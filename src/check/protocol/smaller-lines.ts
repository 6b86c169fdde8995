import { byTurns, map, take } from "../../base/sequences.js";
import { shorterLists } from "../../base/shrink.js";
import type { Script } from "../../core/trials.js";
import { follow, type Line, type Oracle, pathTo, scriptOf } from "./oracle.js";

const MOST_LISTED = 100;

/** Games that are a little smaller than this one: in their moves, and then in their setup. */
export function* smallerLines(oracle: Oracle, line: Line, keepsSetup: boolean): Iterable<Line> {
  const script = scriptOf(line);
  function* scripts(): Iterable<Script> {
    const shorter = map(shorterLists(script.moves), (moves) => ({ ...script, moves }));
    const simpler = keepsSetup ? [] : (oracle.trials.simpler?.(script) ?? []);
    // A long game has hundreds of shorter variants. Taking turns keeps them from delaying the rest.
    yield* byTurns([shorter, withPlainerMoves(oracle, line, script), simpler]);
  }
  for (const candidate of scripts()) {
    const smaller = follow(oracle, candidate);
    if (smaller !== undefined) yield smaller;
  }
}

/** Replaces every use of an unlisted move with a listed one, in case the fault does not need it. */
function* withPlainerMoves({ game }: Oracle, line: Line, script: Script): Iterable<Script> {
  const listed = take(game.moves(pathTo(line)[0]!.expected.view, 0), MOST_LISTED);
  const plain = new Set(listed.map((move) => JSON.stringify(move)));
  const texts = script.moves.map((move) => JSON.stringify(move));
  for (const odd of new Set(texts.filter((text) => !plain.has(text)))) {
    for (const other of listed.slice(0, 4)) {
      yield {
        ...script,
        moves: script.moves.map((move, index) => (texts[index] === odd ? other : move)),
      };
    }
  }
}
