import { defineBoard } from "turnwise/board";
import { fromComponent } from "turnwise/preact";
import type { hangman } from "../game.js";
import { Board } from "./board.js";
import { markOf } from "./letters.js";
import { Setup, USUAL } from "./setup.js";
import "./hangman.css";

export default defineBoard<typeof hangman>({
  usualOptions: USUAL,
  challenge: { noun: "word", options: { ...USUAL, word: "" } },
  howToPlay: "Press a key here or on your keyboard. A letter that you have tried costs nothing.",
  mount: fromComponent(Board),
  mountOptions: fromComponent(Setup),
  mountMove: fromComponent(({ move }) => <b class="letter">{move.letter}</b>),
  describeEnding: ({ view }) => `The word was “${view.word}”.`,
  describeDaily: ({ view }) =>
    view.guessed
      .toReversed()
      .map((letter) => (markOf(view, letter) === "hit" ? "●" : "×"))
      .join(""),
  describeSecret: ({ word }) => word && `“${word}”`,
});
