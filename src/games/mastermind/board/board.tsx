import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "turnwise/base";
import { type BoardProps, singleClick } from "turnwise/board";
import { useKeys, useTypeAhead } from "turnwise/preact";
import type { mastermind } from "../game.js";
import { barsZero, secretsOf } from "../house-rules.js";
import { attemptsOf } from "../view.js";
import {
  type Draft,
  type Edit,
  emptyDraft,
  Palette,
  pegFor,
  Places,
  withoutLast,
  withPeg,
} from "./draft.js";
import { useEnter } from "./enter.js";
import { Holes, Keys, Pegs, scoreOf } from "./pegs.js";

/** A board of a thousand attempts does not draw them all. */
const MOST_EMPTY_ROWS = 20;

export function Board(props: BoardProps<typeof mastermind>): JSX.Element {
  const { view, isLive, marked, play, saveDraft } = props;
  const { secretLength: places, availablePegs, totalAttempts, unlimited, secret } = view;
  const attempts = attemptsOf(view);
  const { distinct } = secretsOf(view);
  const draft: Draft = Array.isArray(props.draft) ? props.draft : emptyDraft(places);
  const current = useRef<HTMLLIElement>(null);
  const tray = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const isWhole = !draft.includes("");
  const { version } = props.snapshot;
  const [tooEarlyAt, setTooEarlyAt] = useState<number>();
  const enter = useTypeAhead(props, (entry: Edit | "guess") => {
    setTooEarlyAt(entry === "guess" && !isWhole ? version : undefined);
    if (entry !== "guess") saveDraft(entry(draft));
    else if (isWhole) play?.({ guess: draft });
  });

  // The tray floats over a tall board, and must not hide the row that is being filled.
  useLayoutEffect(() => {
    const row = current.current;
    if (row === null || !(play ?? isLive)) return;
    row.style.scrollMarginBottom = `${tray.current!.offsetHeight + 8}px`;
    row.scrollIntoView({ block: "nearest" });
  }, [attempts.length, draft.join()]);

  /** The focus goes to Guess, so that Enter makes the guess whichever button had it. */
  function press(entry: Edit | "guess"): void {
    enter(entry);
    button.current?.focus({ preventScroll: true });
  }
  const notePointer = useEnter(play && (() => press("guess")));
  useKeys(
    play &&
      ((key) => {
        const peg = pegFor(key, availablePegs);
        if (peg === undefined && key !== "Backspace") return false;
        press(peg === undefined ? withoutLast : (latest) => withPeg(latest, peg));
        return true;
      }),
  );

  const last = attempts.at(-1);
  const left = totalAttempts - attempts.length;
  const isOn = secret === undefined;
  const empty = unlimited ? 0 : Math.min(MOST_EMPTY_ROWS, left - Number(isOn));
  const toFill = `Fill ${places > 2 ? `all ${places} places` : "every place"} first.`;
  const toCome = unlimited ? "Guesses are unlimited." : `${count(left, "guess", "guesses")} left.`;
  return (
    <div class="decoding" style={{ "--places": places }} onPointerDown={notePointer}>
      {barsZero(view) && <small>No code begins with 0.</small>}
      <div class="row secret" aria-hidden={isOn && !distinct}>
        <span />
        {secret ? <Pegs code={secret} /> : <Holes places={places} sign="?" />}
        <small>{distinct ? "no repeats" : "the code"}</small>
      </div>
      <ol aria-label="Guesses">
        {attempts.map((attempt, index) => (
          <li class="row" key={index}>
            <small>{index + 1}</small>
            {attempt ? <Pegs code={attempt.code} /> : <Holes places={places} />}
            {attempt ? (
              <Keys places={places} feedback={attempt.feedback} />
            ) : (
              <small class="wasted">wasted</small>
            )}
          </li>
        ))}
        {isOn && (
          <li class="row current" ref={current}>
            <small>{attempts.length + 1}</small>
            {play ? (
              <Places draft={draft} onEdit={enter} />
            ) : marked ? (
              <Pegs code={marked.guess} />
            ) : (
              <Holes places={places} />
            )}
            <Keys places={places} />
          </li>
        )}
        {Array.from({ length: empty }, (_, index) => (
          <li class="row empty" key={`empty ${index}`} aria-hidden="true">
            <small>{attempts.length + Number(isOn) + index + 1}</small>
            <Holes places={places} />
          </li>
        ))}
      </ol>
      <div class={play ? "tray" : undefined} ref={tray}>
        <p class="tw-news" role="status">
          {last && <span class="tw-unseen">{last.code.join(", ")}: </span>}
          {last && `${scoreOf(last.feedback)}. `}
          {!last && attempts.length > 0 && "That is not a code of this game. "}
          {isOn && (tooEarlyAt === version ? <b class="too-early">{toFill}</b> : toCome)}
        </p>
        {play && (
          <>
            <Palette pegs={availablePegs} draft={draft} onEdit={enter} />
            <button
              class="tw-primary"
              ref={button}
              aria-disabled={!isWhole}
              onClick={singleClick(() => enter("guess"))}
            >
              Guess
            </button>
          </>
        )}
      </div>
    </div>
  );
}
