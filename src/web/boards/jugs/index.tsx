import type { JugTypes } from "../../../games/jugs/rules.js";
import { count } from "../../words.js";
import type { Kit } from "../kit.js";
import { Board } from "./board.js";
import { CLASSIC, flawIn, Setup } from "./setup.js";
import { Still } from "./vessel.js";
import "./jugs.css";

const PICTURED = {
  jugs: [
    { capacity: 8, amount: 3 },
    { capacity: 5, amount: 2 },
    { capacity: 3, amount: 3 },
  ],
  goal: { jug: 0, amount: 6 },
};

export const jugs: Kit<JugTypes> = {
  usual: { difficulty: "easy" },
  challenge: { noun: "puzzle", options: CLASSIC },
  flawIn,
  howToPlay:
    "Pick a jug, then the one to pour it into, or type their numbers. Water flows until one is empty or the other is full.",
  Picture: () => <Still {...PICTURED} />,
  Setup,
  Board,
  Move: ({ move }) => (
    <b>
      jug #{move.from} into jug #{move.to}
    </b>
  ),
  ending: ({ view: { goal } }) => `Jug #${goal.jug} holds ${count(goal.amount, "litre")}.`,
  score({ moves }) {
    const fewest = moves[0]?.before?.amount;
    if (fewest === undefined) return undefined;
    const best =
      fewest === moves.length ? "It cannot be done in fewer." : `It can be done in ${fewest}.`;
    return `That took ${count(moves.length, "pour")}. ${best}`;
  },
};
