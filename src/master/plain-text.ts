import { parseJson } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { err, ok } from "../base/result.js";
import { take } from "../base/sequences.js";
import { validate } from "../base/validate.js";
import type { Text } from "../core/capabilities/text.js";
import type { Game } from "../core/game.js";
import { showView } from "../core/shown/show-view.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";

const MOST_LISTED = 50;

/** The text of a game that has none: its view is printed, and its moves are picked from a list. */
export function plainText<T extends GameTypes>(game: Game<T>): Text<T["view"], T["move"]> {
  const listed = (view: T["view"], seat: Seat): T["move"][] =>
    take(game.moves(view, seat), MOST_LISTED);

  return {
    howToMove:
      "Type a move's number in the list, or any move as JSON. For a move that is itself a number, begin with =.",
    render: showView,
    prompt(view, seat) {
      const moves = listed(view, seat).map(
        (move, index) => `${index + 1}) ${JSON.stringify(move)}\n`,
      );
      const more = moves.length === MOST_LISTED ? "Other moves can be typed as JSON.\n" : "";
      return `${moves.join("")}${more}Your move: `;
    },
    parse(line, view, seat) {
      const moves = listed(view, seat);
      // "=" marks a move that is itself a number, which would otherwise be a place in the list.
      const isPlace = /^\d+$/.test(line);
      const chosen = isPlace ? moves[Number(line) - 1] : undefined;
      if (chosen !== undefined) return ok(chosen);
      if (!isPlace && moves.includes(line)) return ok(line);
      const typed = parseJson(line.replace(/^=/, ""));
      if (typed.ok && !isPlace) return validate(game.move, typed.value, "move");
      const places = moves.length === 1 ? "1" : `a number from 1 to ${moves.length}`;
      return err(`${quote(line)} is no move. Type ${places}, or JSON.`);
    },
    format: (move) => `${typeof move === "number" ? "=" : ""}${JSON.stringify(move)}`,
  };
}
