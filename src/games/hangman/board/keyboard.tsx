import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { singleClick, submitted } from "turnwise/board";
import { OWN_LETTERS } from "../language.js";
import type { HangmanView } from "../state.js";
import { markOf } from "./letters.js";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => row.split(""));

interface KeyboardProps {
  readonly view: HangmanView;
  readonly marked?: string;
  readonly onGuess?: (letter: string) => void;
}

/** Letters outside the language's alphabet get a key once they have been tried. */
export function Keyboard({ view, marked, onGuess }: KeyboardProps): JSX.Element {
  const own = view.language === undefined ? [] : OWN_LETTERS[view.language];
  const seen = new Set([
    ...own,
    ...view.guessed.toReversed(),
    ...(marked === undefined ? [] : [marked]),
  ]);
  const others = [...seen].filter((letter) => !/^[a-z]$/.test(letter));
  return (
    <div class="keyboard" role="group" aria-label="Letters">
      {[...ROWS, others].map((row, index) => (
        <div key={index}>
          {row.map((letter) => {
            const mark = markOf(view, letter);
            return (
              <button
                key={letter}
                class={`letter ${mark} ${letter === marked ? "marked" : ""}`}
                aria-label={mark === "untried" ? letter : `${letter}, a ${mark}`}
                disabled={!onGuess}
                onClick={singleClick(() => onGuess?.(letter))}
              >
                {letter}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** A field, since accents, other scripts and a phone's own keyboard all need one. */
export function OtherLetter({ onGuess }: { onGuess: (letter: string) => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  function send(form: HTMLFormElement): void {
    const letter = field.current!.value.trim();
    if (letter !== "") onGuess(letter);
    form.reset();
  }
  return (
    <form class="other-letter" onSubmit={submitted(send)}>
      <label>
        Another letter
        <input ref={field} autocomplete="off" autocapitalize="off" spellcheck={false} />
      </label>
      <button>Guess</button>
    </form>
  );
}
