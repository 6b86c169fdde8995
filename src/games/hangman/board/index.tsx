import type { JSX } from "preact";
import { defineBoard, type OptionsProps } from "turnwise/board";
import { Choice, Field, fromComponent, Tick } from "turnwise/preact";
import type { hangman } from "../game.js";
import { Board } from "./board.js";
import "./hangman.css";

const usual = { lives: 5, repeats: "free" } as const;

export default defineBoard<typeof hangman>({
  usualOptions: usual,
  challenge: { noun: "word", options: { ...usual, word: "" } },
  howToPlay: "Press a key here or on your keyboard. A letter that you have tried costs nothing.",
  mount: fromComponent(Board),
  mountOptions: fromComponent(Setup),
  mountMove: fromComponent(({ move }) => <b class="letter">{move.letter}</b>),
  describeEnding: ({ view }) => `The word was “${view.word}”.`,
  describeSecret: ({ word }) => word && `“${word}”`,
});

function Setup({ options, isChallenge, onChange }: OptionsProps<typeof hangman>): JSX.Element {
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
      {isChallenge && (
        <Choice
          label="Its alphabet"
          among={["any", "Turkish"]}
          value={options.language === "tr" ? "Turkish" : "any"}
          onChange={(name) => onChange({ ...options, language: name === "any" ? undefined : "tr" })}
        />
      )}
      <Choice
        label="Misses that lose the game"
        among={[3, 5, 7, 10, "unlimited"] as const}
        value={options.lives ?? usual.lives}
        onChange={(lives) => onChange({ ...options, lives })}
      />
      <Tick
        label="Anything but one letter is a miss"
        value={options.malformed === "costs"}
        onChange={(isOn) => onChange({ ...options, malformed: isOn ? "costs" : "free" })}
      />
    </>
  );
}
