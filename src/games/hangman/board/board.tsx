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
  const { pattern, guessed, guessesLeft, misses, word } = view;
  const tally = misses ?? guessesLeft;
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
          misses={misses ?? guessed.filter((letter) => markOf(view, letter) === "miss").length}
          left={misses === undefined ? guessesLeft : undefined}
        />
        <p>
          <b>{tally}</b> {tally === 1 ? "miss" : "misses"}{" "}
          {misses === undefined ? "left" : "so far"}
        </p>
      </div>
      <Word pattern={pattern} word={word} />
      <p class="tw-news" role="status">
        {repeat?.version === version
          ? `You already tried “${repeat.letter}”.`
          : isLive && before && <News before={before} view={view} />}
      </p>
      <Keyboard view={view} marked={marked?.letter} onGuess={guess} />
      {view.hasOtherLetters && word === undefined && (
        <p class="tw-news">The word has a letter that is not on this keyboard.</p>
      )}
      {guess && <OtherLetter onGuess={guess} />}
    </>
  );
}

function News({ before, view }: { before: HangmanView; view: HangmanView }): JSX.Element {
  // The view does not say which letter was repeated, or whether the guess was a letter at all.
  if (view.guessed.length === before.guessed.length)
    return (
      <>
        {view.guessesLeft === before.guessesLeft
          ? "A letter was tried again."
          : "That was no new letter, and counts as a miss."}
      </>
    );
  const [letter = ""] = view.guessed;
  return markOf(view, letter) === "hit" ? (
    <>
      “{letter}” is in the word.<span class="tw-unseen"> {spokenPattern(view.pattern)}.</span>
    </>
  ) : (
    <>
      “{letter}” is not in the word.
      {view.misses === undefined && (
        <span class="tw-unseen"> {count(view.guessesLeft, "miss", "misses")} left.</span>
      )}
    </>
  );
}

/** With `word`, the letters that were never found are shown too. Lines break at spaces first. */
function Word({ pattern, word }: { pattern: string; word?: string }): JSX.Element {
  const revealed = (word ?? pattern).split(" ").map(lettersOf);
  return (
    <div
      class="word"
      style={{ "--letters": lettersOf(pattern).length }}
      dir="auto"
      role="img"
      aria-label={`The word: ${word ?? spokenPattern(pattern)}`}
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
