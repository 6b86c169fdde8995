import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "turnwise/base";
import type { BoardProps } from "turnwise/board";
import { useKeys, useTypeAhead } from "turnwise/preact";
import type { hangman } from "../game.js";
import { lettersOf } from "../letters.js";
import type { HangmanView } from "../state.js";
import { Drawing } from "./drawing.js";
import { Keyboard, OtherLetter } from "./keyboard.js";
import { BLANK, markOf, spokenPattern } from "./letters.js";

export function Board(props: BoardProps<typeof hangman>): JSX.Element {
  const { view, before, isLive, marked, play } = props;
  const { version } = props.snapshot;
  const { pattern, guessed, guessesLeft, word } = view;
  const [repeat, setRepeat] = useState<{ letter: string; version: number }>();
  const enter = useTypeAhead(props, (letter: string) => {
    if (markOf(view, letter) === "untried") play?.({ letter });
    else setRepeat({ letter, version });
  });
  const guess = play && enter;
  useKeys(guess && ((key) => /^\p{L}$/u.test(key) && (guess(key), true)));

  return (
    <>
      <div class="gallows">
        <Drawing
          misses={guessed.filter((letter) => markOf(view, letter) === "miss").length}
          left={guessesLeft}
        />
        <p>
          <b>{guessesLeft}</b> {guessesLeft === 1 ? "miss" : "misses"} left
        </p>
      </div>
      <Word pattern={pattern} word={word} />
      <p class="tw-news" role="status">
        {repeat?.version === version
          ? `You already tried “${repeat.letter}”.`
          : isLive && before && <News before={before} view={view} />}
      </p>
      <Keyboard view={view} marked={marked?.letter} onGuess={guess} />
      {guess && <OtherLetter onGuess={guess} />}
    </>
  );
}

function News({ before, view }: { before: HangmanView; view: HangmanView }): JSX.Element {
  // Another client can send a repeat, and the view does not say of which letter.
  if (view.guessed.length === before.guessed.length) return <>A letter was tried again.</>;
  const [letter = ""] = view.guessed;
  return markOf(view, letter) === "hit" ? (
    <>
      “{letter}” is in the word.<span class="tw-unseen"> {spokenPattern(view.pattern)}.</span>
    </>
  ) : (
    <>
      “{letter}” is not in the word.
      <span class="tw-unseen"> {count(view.guessesLeft, "miss", "misses")} left.</span>
    </>
  );
}

/** With `word`, the letters that were never found are shown too. Lines break at spaces first. */
function Word({ pattern, word = pattern }: { pattern: string; word?: string }): JSX.Element {
  const revealed = word.split(" ").map(lettersOf);
  return (
    <div
      class="word"
      style={{ "--letters": lettersOf(pattern).length }}
      dir="auto"
      role="img"
      aria-label={`The word: ${spokenPattern(pattern)}`}
    >
      {pattern.split(" ").map((part, partIndex) => (
        <span key={partIndex}>
          {lettersOf(part).map((letter, index) => (
            <span key={`${index}${letter}`} class={letter === BLANK ? "blank" : "found"}>
              {revealed[partIndex]?.[index]?.replace(BLANK, "")}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
