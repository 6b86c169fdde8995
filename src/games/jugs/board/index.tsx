import { count, grouped } from "turnwise/base";
import { defineBoard } from "turnwise/board";
import { fromComponent } from "turnwise/preact";
import type { jugs } from "../game.js";
import { Board } from "./board.js";
import { CLASSIC, faultInOptions, Setup } from "./setup.js";
import "./jugs.css";

export default defineBoard<typeof jugs>({
  usualOptions: { difficulty: "easy" },
  challenge: { noun: "puzzle", options: CLASSIC },
  faultInOptions,
  howToPlay:
    "Pick a jug, then the one to pour it into, or type their numbers. Water flows until one is empty or the other is full.",
  mount: fromComponent(Board),
  mountOptions: fromComponent(Setup),
  mountMove: fromComponent(({ move }) => (
    <b>
      jug #{move.from} into jug #{move.to}
    </b>
  )),
  describeEnding: ({ view: { goal } }) => `Jug #${goal.jug} holds ${count(goal.amount, "litre")}.`,
  describeReview({ moves }) {
    const pours = moves.filter(({ undone }) => !undone).length;
    const undone = moves.length - pours;
    const aside = undone > 0 ? `, not counting ${grouped(undone)} taken back` : "";
    const took = `That took ${count(pours, "pour")}${aside}.`;
    const fewest = moves[0]?.before?.amount;
    if (fewest === undefined) return pours > 0 ? took : undefined;
    return `${took} It ${fewest === pours ? "cannot be done in fewer" : `can be done in ${grouped(fewest)}`}.`;
  },
});
