import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, Tick } from "../../fields.js";
import { capitalised } from "../../words.js";
import { asText, initialValue, nameOfVariant, type Schema, variantsOf } from "./schema.js";

interface Props {
  readonly schema: Schema;
  readonly label: string;
  readonly value: unknown;
  readonly isRequired: boolean;
  readonly onChange: (value: unknown) => void;
}

/** The controls for a value of any schema. What has no control of its own is typed as JSON. */
export function SchemaField(props: Props): JSX.Element | null {
  const { schema, label, value = schema.default, onChange } = props;
  if (schema.const !== undefined) return null;
  if (variantsOf(schema)) return <Variants {...props} />;
  if (schema.properties) return <Properties {...props} />;
  if (schema.type === "boolean")
    return (
      <Tick
        label={schema.description ? `${label}: ${schema.description}` : label}
        value={value === true}
        onChange={onChange}
      />
    );
  return (
    <Field label={label} note={schema.description && capitalised(schema.description)}>
      {schema.enum ? <OneOf {...props} value={value} /> : <Typed {...props} value={value} />}
    </Field>
  );
}

function Properties({ schema, label, value, isRequired, onChange }: Props): JSX.Element {
  const fields: Readonly<Record<string, unknown>> = Object(value ?? schema.default);
  return (
    <>
      {Object.entries(schema.properties ?? {}).map(([name, part]) => (
        <SchemaField
          key={name}
          schema={part}
          label={capitalised(
            `${label} ${name.replace(/(?<=[a-z])[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`)}`.trim(),
          )}
          value={fields[name]}
          isRequired={isRequired && (schema.required?.includes(name) ?? false)}
          onChange={(changed) => onChange({ ...fields, [name]: changed })}
        />
      ))}
    </>
  );
}

function Variants(props: Props): JSX.Element {
  const variants = variantsOf(props.schema)!;
  const [chosen, setChosen] = useState(0);
  function choose(index: number): void {
    setChosen(index);
    props.onChange(initialValue(variants[index]!));
  }
  return (
    <>
      <Field label={`${props.label} kind`.replace(/^ k/, "K")}>
        <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {variants.map(nameOfVariant).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <SchemaField key={chosen} {...props} schema={variants[chosen]!} />
    </>
  );
}

function OneOf({ schema, value, isRequired, onChange }: Props): JSX.Element {
  const among = [
    ...(isRequired || schema.default !== undefined ? [] : [undefined]),
    ...schema.enum!,
  ];
  return (
    <select
      value={asText(value)}
      onChange={(event) => onChange(among[event.currentTarget.selectedIndex])}
    >
      {among.map(asText).map((text) => (
        <option key={text}>{text}</option>
      ))}
    </select>
  );
}

function Typed({
  schema: { type, minimum, maximum },
  value,
  isRequired,
  onChange,
}: Props): JSX.Element {
  const isNumber = type === "integer" || type === "number";
  function read(input: HTMLInputElement): void {
    input.setCustomValidity("");
    if (input.value === "") return onChange(undefined);
    try {
      onChange(
        isNumber ? input.valueAsNumber : type === "string" ? input.value : JSON.parse(input.value),
      );
    } catch {
      input.setCustomValidity('Write this as JSON, such as [1, 2] or "text".');
    }
  }
  const common = {
    required: isRequired,
    defaultValue: asText(value),
    onInput: (event: { currentTarget: HTMLInputElement }) => read(event.currentTarget),
  };
  return isNumber ? (
    <input
      type="number"
      step={type === "number" ? "any" : 1}
      min={minimum}
      max={maximum}
      {...common}
    />
  ) : (
    <input autocomplete="off" {...common} />
  );
}
