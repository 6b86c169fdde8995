import { type Ended, payoffsOf } from "../../core/match/scores.js";
import { Unsuited } from "../unsuited.js";
import type { Budget } from "./budget.js";
import { type Measure, minimax } from "./minimax.js";
import type { Positions } from "./positions.js";
import { comparePayoffs, type Values } from "./values.js";

/** The values of a game of two opposed seats, worked out as they are asked for. Any other game is `Unsuited`. */
export function alphaBeta(positions: Positions, budget: Budget): Values {
  let [total, hasScores]: [number | undefined, boolean] = [undefined, false];
  let areOpposed = false;

  const payoff: Measure = {
    seat: 0,
    perMove: 0,
    lowest: -Infinity,
    highest: Infinity,
    atEnd(status) {
      const [first, second] = payoffsOf(status);
      if (second === undefined || comparePayoffs((total ??= first! + second), first! + second))
        throw new Unsuited();
      areOpposed ||= first !== second;
      hasScores = status.scores !== undefined;
      if (!hasScores) [payoff.lowest, payoff.highest] = [0, 1];
      return first!;
    },
  };
  const payoffOf = minimax(payoff, positions, budget);

  // Minus the number of moves that a seat needs to win.
  const speeds = [0, 1].map((seat) => {
    const atEnd = ({ outcomes }: Ended): number => (outcomes[seat] === "won" ? 0 : -Infinity);
    const speed = { seat, perMove: 1, lowest: -Infinity, highest: -1, atEnd };
    return minimax(speed, positions, budget);
  });

  return {
    payoffsOf(state) {
      const first = payoffOf(state);
      // Partners who have so far shared the same fate at every end also have one sum.
      if (!areOpposed) throw new Unsuited();
      return [first, total! - first];
    },
    distanceOf(state, most = Infinity) {
      if (positions.statusOf(state).outcomes) return 0;
      const winner = [1, 0].indexOf(payoffOf(state));
      return hasScores || total !== 1 || winner === -1 ? Infinity : -speeds[winner]!(state, -most);
    },
    hasScores: () => hasScores,
    hasChance: false,
    hasOneSum: true,
    isPruned: true,
  };
}
