import { count, grouped } from "turnwise/base";
import { defineBoard } from "turnwise/board";
import { fromComponent } from "turnwise/preact";
import type { jugs } from "../game.js";
import { goalInWords } from "../goal.js";
import { OUTSIDE, type PlayerMsg, type Puzzle } from "../puzzle.js";
import { Board } from "./board.js";
import { CLASSIC, faultInOptions, Setup } from "./setup.js";
import "./jugs.css";

const HARDER = { easy: "medium", medium: "hard", hard: undefined } as const;

export default defineBoard<typeof jugs>({
  usualOptions: { difficulty: "easy" },
  challenge: { noun: "puzzle", options: CLASSIC },
  faultInOptions,
  howToPlay:
    "Pick a jug, then the one to pour it into, or type their numbers. Water flows until one is empty or the other is full. Where there is a tap (key f) or a drain (key e), pick it and a jug to fill or empty that jug.",
  needsFirstView: true,
  mount: fromComponent(Board),
  mountOptions: fromComponent(Setup),
  mountMove: fromComponent(({ move }) => <b>{describeMove(move)}</b>),
  describeEnding: ({ view }) => describeWin(view),
  stepUp({ difficulty }) {
    const next = difficulty && HARDER[difficulty];
    return next && { label: `Try a ${next} puzzle`, options: { difficulty: next } };
  },
  // Every view is valid as options.
  puzzleOptions: (firstView) => firstView,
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

function describeMove({ from, to }: PlayerMsg): string {
  if (from === OUTSIDE) return `the tap into jug #${to}`;
  return `jug #${from} into ${to === OUTSIDE ? "the drain" : `jug #${to}`}`;
}

function describeWin(puzzle: Puzzle): string {
  const { jugs, goal, anyJug, goalAmounts = [] } = puzzle;
  const { litres } = goalInWords(puzzle);
  if (goalAmounts.length > 1) return `The jugs hold ${litres}.`;
  const jug = anyJug ? jugs.findIndex(({ amount }) => amount === goal.amount) : goal.jug;
  return `Jug #${jug} holds ${litres}.`;
}
