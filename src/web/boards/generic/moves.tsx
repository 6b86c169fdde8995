import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board as Position, GameInfo } from "../../../client/index.js";
import { Field } from "../../fields.js";
import { single, submitted } from "../../input.js";
import type { Turn } from "../kit.js";
import { SchemaField } from "./schema-field.js";
import { initialValue, schemaOf } from "./schema.js";

interface MovesProps {
  readonly game: GameInfo;
  readonly position: Position;
  readonly marked?: unknown;
  readonly turn: Turn;
}

/** A game need not list all of its moves, so the form is always within reach. */
export function Moves({ game, position, marked, turn }: MovesProps): JSX.Element {
  const { moves, hasMore, howToMove } = position;
  const isListed = moves.length > 0 && !hasMore;
  const form =
    howToMove === undefined ? (
      <MoveForm game={game} turn={turn} />
    ) : (
      <TextForm note={howToMove} turn={turn} />
    );
  if (!isListed) return form;
  return (
    <>
      <div class="moves" role="group" aria-label="Your moves">
        {moves.map(({ move, label }, index) => (
          <button
            key={index}
            class={JSON.stringify(move) === JSON.stringify(marked) ? "marked" : undefined}
            onClick={single(() => turn.move(move))}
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

function TextForm({ note, turn }: { note: string; turn: Turn }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <form class="move-form" onSubmit={submitted(() => turn.type(text))}>
      <Field label="Your move" note={note}>
        <input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <button class="primary">Move</button>
    </form>
  );
}

function MoveForm({ game, turn }: { game: GameInfo; turn: Turn }): JSX.Element {
  const schema = schemaOf(game.move);
  const [move, setMove] = useState(() => initialValue(schema));
  return (
    <form class="move-form" onSubmit={submitted(() => turn.move(move))}>
      <SchemaField
        schema={schema}
        label={schema.properties ? "" : "Move"}
        value={move}
        isRequired
        onChange={setMove}
      />
      <button class="primary">Move</button>
    </form>
  );
}
