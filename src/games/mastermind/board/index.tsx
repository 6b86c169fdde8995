import { count, range } from "turnwise/base";
import { defineBoard } from "turnwise/board";
import { fromComponent } from "turnwise/preact";
import type { mastermind } from "../game.js";
import { attemptsUsed } from "../view.js";
import { Board } from "./board.js";
import { emptyDraft } from "./draft.js";
import { Available, Pegs } from "./pegs.js";
import { faultInOptions, Setup, USUAL } from "./setup.js";
import "./mastermind.css";
import "./pegs.css";

/** Key pegs as text, in signs that every font has. */
const SIGNS = { BLACK: "●", WHITE: "○", none: "·" };

export default defineBoard<typeof mastermind>({
  usualOptions: USUAL,
  challenge: {
    noun: "code",
    options: { ...USUAL, secret: emptyDraft(USUAL.length) },
  },
  faultInOptions,
  howToPlay:
    "Pick pegs, or type their initials or numbers, and press Enter. Pick a placed peg to take it out.",
  mountOptions: fromComponent(Setup),
  mount: fromComponent((props) => (
    <Available value={props.view.availablePegs}>
      <Board {...props} />
    </Available>
  )),
  mountMove: fromComponent(({ move, view }) => (
    <Available value={view.availablePegs}>
      <Pegs code={move.guess} />
    </Available>
  )),
  describeEnding: ({ view, outcomes }) =>
    `The code was ${(view.secret ?? []).join(", ")}${outcomes?.[0] === "won" ? `, found in ${count(attemptsUsed(view), "guess", "guesses")}` : ""}.`,
  describeDaily: ({ view: { guesses, secretLength } }) =>
    guesses
      .map(({ feedback }) =>
        range(secretLength)
          .map((place) => SIGNS[feedback[place] ?? "none"])
          .join(""),
      )
      .join("\n"),
  describeSecret: ({ secret }) => secret?.join(", "),
});
