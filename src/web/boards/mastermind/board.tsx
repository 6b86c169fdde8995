import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MastermindTypes } from "../../../games/mastermind/rules.js";
import { single, useKeys, useTypeAhead } from "../../input.js";
import { keep, keptAt } from "../../shelf.js";
import { count } from "../../words.js";
import type { BoardProps } from "../kit.js";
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
import { Holes, Keys, Pegs, scoreOf } from "./pegs.js";

/** A board of a thousand attempts does not draw them all. */
const MOST_EMPTY_ROWS = 20;

export function Board({
  snapshot,
  before,
  marked,
  turn,
}: BoardProps<MastermindTypes>): JSX.Element {
  const {
    secretLength: places,
    availablePegs,
    totalAttempts,
    distinct,
    guesses,
    secret,
  } = snapshot.view;
  const [draft, setDraft] = useDraft(snapshot);
  const current = useRef<HTMLLIElement>(null);
  const tray = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const isWhole = !draft.includes("");
  const enter = useTypeAhead(turn, (entry: Edit | "guess") => {
    if (entry !== "guess") setDraft(entry(draft));
    else if (isWhole) turn?.move({ guess: draft });
  });

  // The tray floats over a tall board, and must not hide the row that is being filled.
  useLayoutEffect(() => {
    const row = current.current;
    if (row === null || !(turn ?? before)) return;
    row.style.scrollMarginBottom = `${tray.current!.offsetHeight + 8}px`;
    row.scrollIntoView({ block: "nearest" });
  }, [guesses.length, draft.join()]);
  useKeys(
    turn &&
      ((key) => {
        const peg = pegFor(key, availablePegs);
        if (peg === undefined && key !== "Backspace") return false;
        enter(peg === undefined ? withoutLast : (latest) => withPeg(latest, peg));
        // So that Enter makes the guess, whatever was clicked last.
        button.current?.focus({ preventScroll: true });
        return true;
      }),
  );

  const last = guesses.at(-1);
  const left = totalAttempts - guesses.length;
  const isOn = secret === undefined;
  const empty = Math.min(MOST_EMPTY_ROWS, left - Number(isOn));
  return (
    <div class="decoding" style={{ "--places": places }}>
      <div class="row secret" aria-hidden={isOn && !distinct}>
        <span />
        {secret ? <Pegs code={secret} /> : <Holes places={places} sign="?" />}
        <small>{distinct ? "no repeats" : "the code"}</small>
      </div>
      <ol aria-label="Guesses">
        {guesses.map(({ code, feedback }, index) => (
          <li class="row" key={index}>
            <small>{index + 1}</small>
            <Pegs code={code} />
            <Keys places={places} feedback={feedback} />
          </li>
        ))}
        {isOn && (
          <li class="row current" ref={current}>
            <small>{guesses.length + 1}</small>
            {turn ? (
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
            <small>{guesses.length + Number(isOn) + index + 1}</small>
            <Holes places={places} />
          </li>
        ))}
      </ol>
      <div class={turn ? "tray" : undefined} ref={tray}>
        <p class="news" role="status">
          {last && <span class="unseen">{last.code.join(", ")}: </span>}
          {last && `${scoreOf(last.feedback)}. `}
          {isOn && `${count(left, "guess", "guesses")} left.`}
        </p>
        {turn && (
          <>
            <Palette pegs={availablePegs} draft={draft} onEdit={enter} />
            <button
              class="primary"
              ref={button}
              aria-disabled={!isWhole}
              onClick={single(() => enter("guess"))}
            >
              Guess
            </button>
          </>
        )}
      </div>
    </div>
  );
}

/** A half-made guess outlives a reload, and goes with the version that it was for. */
function useDraft(
  snapshot: BoardProps<MastermindTypes>["snapshot"],
): [Draft, (draft: Draft) => void] {
  const [kept, setKept] = useState(() => keptAt(snapshot)?.draft);
  function set(pieces: Draft): void {
    const draft = { version: snapshot.version, pieces };
    setKept(draft);
    keep(snapshot, { draft });
  }
  return [
    kept?.version === snapshot.version ? kept.pieces : emptyDraft(snapshot.view.secretLength),
    set,
  ];
}
