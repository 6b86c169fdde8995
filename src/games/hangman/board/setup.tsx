import type { JSX } from "preact";
import { listOf } from "turnwise/base";
import type { OptionsProps } from "turnwise/board";
import { Choice, Field, Tick } from "turnwise/preact";
import type { hangman } from "../game.js";
import { isOtherLetter, lettersOf } from "../letters.js";

type Props = OptionsProps<typeof hangman>;

/** A word in another script has too many such letters to name them all. */
const MOST_NAMED = 4;

export const USUAL = {
  lives: 5,
  repeats: "free",
  symbols: "shown",
  otherLetters: "announced",
} as const;

export function Setup(props: Props): JSX.Element {
  const { options, isChallenge, onChange } = props;
  return (
    <>
      {isChallenge && <WordField {...props} />}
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
        value={options.lives ?? USUAL.lives}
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

function WordField({ options, onChange }: Props): JSX.Element {
  const { word = "", language } = options;
  const rules = { language, symbols: USUAL.symbols };
  const others = [...new Set(lettersOf(word))].filter((letter) => isOtherLetter(letter, rules));
  const named = listOf(
    others.slice(0, MOST_NAMED).map((letter) => `“${letter}”`),
    "or",
  );
  return (
    <div>
      <Field
        label="The word"
        note="In any language. Spaces, digits and punctuation are shown from the start."
      >
        <input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          defaultValue={word}
          // The options of an older match may lack the rules that this field promises.
          onInput={(event) =>
            onChange({ ...USUAL, ...options, word: event.currentTarget.value.trim() })
          }
        />
      </Field>
      <p class="warning" role="status">
        {named &&
          options.otherLetters === "announced" &&
          `The keyboard has no ${named}. Your friend is told that the word has such a letter, and can type it.`}
      </p>
    </div>
  );
}
