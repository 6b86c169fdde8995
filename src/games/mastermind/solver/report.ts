import { type Solution, styled } from "turnwise";
import { count, drawHistogram, grouped } from "turnwise/base";
import { formatCode } from "../notation.js";
import { type Board, countCodes } from "./codes.js";
import { type Request, solve } from "./index.js";
import { describeNeed } from "./limits.js";
import { type TreeJson, treeToJson } from "./tree.js";

/** `tree` is there where a strategy was found. */
export function solveMastermind(
  board: Board,
  request: Request,
): Solution & { readonly tree?: () => TreeJson } {
  const { strategy, maxGuesses = Infinity } = request;
  const found = solve(board, request);
  switch (found.status) {
    case "solved": {
      const { total, worst, opening, histogram } = found;
      const average = Number(found.average.toFixed(3));
      const lines = [
        styled(
          "bold",
          `${strategy} finds each of ${count(countCodes(board), "code")} in at most ${count(worst, "guess", "guesses")}.`,
        ),
        `That is ${grouped(total)} in all, and ${average} on average. It opens with ${formatCode(opening)}.`,
        drawHistogram(histogram),
      ];
      const json = { total, worst, average, opening, histogram, strategy };
      return { status: "solved", json, lines, tree: () => treeToJson(board, found.tree) };
    }
    case "impossible": {
      const within = `finds every code within ${count(maxGuesses, "guess", "guesses")}`;
      const opened = request.opening ? " with that opening" : "";
      const reason =
        found.worst === undefined
          ? `No strategy${opened} ${within}.`
          : `${strategy} needs up to ${found.worst} guesses. The strategy optimal tells whether any ${within}.`;
      // A heuristic's failure proves nothing about the board.
      const solvable = found.worst === undefined ? false : null;
      const json = { solvable, worst: found.worst, strategy, reason };
      return { status: "unsolvable", json, lines: [reason] };
    }
    case "beyond-limit": {
      const { limit, allowed } = found;
      const reason = `This board ${limit === "codes" ? "has" : "needs"} ${describeNeed(found)}, and the limit is ${grouped(allowed)}. Raise it with --max-${limit}.`;
      return {
        status: "inconclusive",
        json: { inconclusive: true, strategy, reason },
        lines: [`Inconclusive. ${reason}`],
      };
    }
  }
}
