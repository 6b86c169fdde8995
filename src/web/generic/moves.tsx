import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readShape } from "../../base/schema/shape.js";
import { singleClick, submitted } from "../../board/index.js";
import { Field } from "../../board/preact.js";
import type { Board as Position, GameInfo } from "../../client/index.js";
import type { Controls } from "../boards/match-board.js";
import { initialValue } from "./initial-value.js";
import { SchemaField } from "./schema-field.js";

interface MovesProps {
  readonly game: GameInfo;
  readonly position: Position;
  readonly marked?: unknown;
  readonly controls: Controls;
}

/** A game need not list all of its moves, so the form is always within reach. */
export function Moves({ game, position, marked, controls }: MovesProps): JSX.Element {
  const { moves, hasMore, howToMove } = position;
  const isListed = moves.length > 0 && !hasMore;
  const form =
    howToMove === undefined ? (
      <MoveForm game={game} controls={controls} />
    ) : (
      <TextForm note={howToMove} controls={controls} />
    );
  if (!isListed) return form;
  return (
    <>
      <div class="tw-moves" role="group" aria-label="Your moves">
        {moves.map(({ move, label }, index) => (
          <button
            key={index}
            class={JSON.stringify(move) === JSON.stringify(marked) ? "tw-marked" : undefined}
            aria-disabled={controls.isBusy}
            onClick={singleClick(() => controls.move(move))}
          >
            {label}
          </button>
        ))}
      </div>
      <details>
        <summary>Enter a move</summary>
        {form}
      </details>
    </>
  );
}

function TextForm({ note, controls }: { note: string; controls: Controls }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <form class="tw-move-form" onSubmit={submitted(() => controls.type(text))}>
      <Field label="Your move" note={note}>
        <input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <button class="tw-primary">Move</button>
    </form>
  );
}

function MoveForm({ game, controls }: { game: GameInfo; controls: Controls }): JSX.Element {
  const shape = readShape(game.move);
  const [move, setMove] = useState(() => initialValue(shape));
  return (
    <form class="tw-move-form" onSubmit={submitted(() => controls.move(move))}>
      <SchemaField
        shape={shape}
        label={shape.kind === "object" ? "" : "Move"}
        value={move}
        isRequired
        onChange={setMove}
      />
      <button class="tw-primary">Move</button>
    </form>
  );
}
