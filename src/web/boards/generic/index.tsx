import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Kit, SetupProps } from "../kit.js";
import { Board } from "./board.js";
import { SchemaField } from "./schema-field.js";
import { initialValue, schemaOf } from "./schema.js";
import "./generic.css";

/** For a game that has no page code of its own. */
export const generic: Kit = {
  usual: {},
  Picture: ({ game }) => <span class="monogram">{Array.from(game.title)[0]}</span>,
  Setup,
  Board,
  Move: ({ text }) => <b>{text}</b>,
};

function Setup({ game, options, onChange }: SetupProps): JSX.Element {
  const schema = schemaOf(game.options);
  useLayoutEffect(() => onChange(initialValue(schema) ?? {}), []);
  return <SchemaField schema={schema} label="" value={options} isRequired onChange={onChange} />;
}
