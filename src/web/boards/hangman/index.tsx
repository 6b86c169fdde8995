import type { JSX } from "preact";
import type { HangmanTypes } from "../../../games/hangman/rules.js";
import { Choice, Field } from "../../fields.js";
import type { Kit, SetupProps } from "../kit.js";
import { Board, Word } from "./board.js";
import { Drawing } from "./drawing.js";
import "./hangman.css";

const usual = { lives: 5, repeats: "free" } as const;

export const hangman: Kit<HangmanTypes> = {
  usual,
  challenge: { noun: "word", options: { ...usual, word: "" } },
  howToPlay: "Press a key here or on your keyboard. A letter that you have tried costs nothing.",
  Picture: () => (
    <div class="hangman-picture">
      <Drawing misses={3} left={2} />
      <Word pattern="t_rn" />
    </div>
  ),
  Setup,
  Board,
  Move: ({ move }) => <b class="letter">{move.letter}</b>,
  ending: ({ view }) => `The word was “${view.word}”.`,
  secret: ({ word }) => word && `“${word}”`,
};

function Setup({ options, isChallenge, onChange }: SetupProps<HangmanTypes>): JSX.Element {
  return (
    <>
      {isChallenge && (
        <Field
          label="The word"
          note="In any language. Spaces, hyphens and apostrophes are shown from the start."
        >
          <input
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => onChange({ ...options, word: event.currentTarget.value.trim() })}
          />
        </Field>
      )}
      <Choice
        label="Misses that lose the game"
        among={[3, 5, 7, 10]}
        value={options.lives ?? usual.lives}
        onChange={(lives) => onChange({ ...options, lives })}
      />
    </>
  );
}
