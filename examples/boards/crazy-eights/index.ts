// The board of Crazy Eights, in Preact. It gets only a view, so it could not show another's hand.
import { defineBoard } from "turnwise/board";
import { fromComponent } from "turnwise/preact";
import type game from "../../crazy-eights.js";
import { nameOfCard } from "./cards.js";
import { MoveInWords, Table } from "./table.js";
import "./board.css";

export default defineBoard<typeof game>({
  mount: fromComponent(Table),
  mountMove: fromComponent(MoveInWords),
  needsMoves: true,
  howToPlay: "Pick a raised card. If none fits, pick the stock to draw one.",
  describeEnding: ({ view }) =>
    view.handSizes.includes(0)
      ? `The last card was the ${nameOfCard(view.pile[0]!)}.`
      : "Nobody could play, so the fewest cards win.",
});
