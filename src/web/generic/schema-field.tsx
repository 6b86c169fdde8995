import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isList, isObject } from "../../base/json.js";
import { fits } from "../../base/schema/fit.js";
import { type ObjectShape, type Shape, withoutNull } from "../../base/schema/shape.js";
import { formatValue, parseValue, plainItemOf } from "../../base/schema/typed-value.js";
import { Field, Tick, TOO_MANY_DIGITS } from "../../board/fields.js";
import { HUGE } from "../wording/refusals.js";
import { capitalised, inWords } from "../wording/words.js";
import { initialValue, isNullableInput } from "./initial-value.js";

const KINDS: Partial<Record<Shape["kind"], string>> = {
  number: "a number",
  text: "text",
  list: "a list",
  boolean: "yes or no",
};

interface Props {
  readonly shape: Shape;
  readonly label: string;
  readonly value: unknown;
  readonly isRequired: boolean;
  readonly onChange: (value: unknown) => void;
}

/** The controls for a value of any shape. What has no control of its own is typed as after a flag. */
export function SchemaField(given: Props): JSX.Element | null {
  const { shape, label, value = shape.default, isRequired, onChange } = given;
  const props = { ...given, value };
  if (shape.kind === "choice" && shape.values.length === 1 && isRequired) return null;
  if (shape.kind === "union" && !isNullableInput(shape))
    return <Variants {...props} variants={shape.variants.flatMap(valuesApart)} />;
  if (shape.kind === "object" && (shape.fields.size > 0 || shape.rest === undefined))
    return <Fields {...props} shape={shape} />;
  if (shape.kind === "boolean") {
    const described = shape.description ? `${label}: ${shape.description}` : label;
    return <Tick label={described} value={value === true} onChange={onChange} />;
  }
  return (
    <Field label={label} note={noteOn(shape)}>
      {shape.kind === "choice" ? <OneOf {...props} values={shape.values} /> : <Typed {...props} />}
    </Field>
  );
}

function Fields(props: Props & { shape: ObjectShape }): JSX.Element {
  const { shape, label, value, isRequired, onChange } = props;
  const held = value ?? initialValue(shape);
  const values = isObject(held) ? held : {};
  return (
    <>
      {Array.from(shape.fields, ([name, field]) => (
        <SchemaField
          key={name}
          shape={field}
          label={capitalised(`${label} ${inWords(name)}`.trim())}
          value={values[name]}
          isRequired={(isRequired || value !== undefined) && shape.required.includes(name)}
          onChange={(changed) => onChange({ ...values, [name]: changed })}
        />
      ))}
    </>
  );
}

function Variants({ variants, ...props }: Props & { variants: readonly Shape[] }): JSX.Element {
  const [chosen, setChosen] = useState(() => {
    const fitting = variants.findIndex((variant) => fits(variant, props.value));
    // An optional union that has no value begins with none chosen.
    return props.isRequired ? Math.max(0, fitting) : fitting;
  });
  const variant = variants[chosen];
  const labelOf = (each: Shape): string =>
    each.kind === "object" ? props.label : `${props.label}, as ${nameOfVariant(each)}`;
  function choose(index: number): void {
    setChosen(index);
    props.onChange(variants[index] && initialValue(variants[index]));
  }
  return (
    <>
      <Field label={props.label || "Kind"} note={noteOn(props.shape)}>
        <select value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
          {!props.isRequired && props.shape.default === undefined && <option value={-1} />}
          {variants.map((each, index) => (
            <option key={index} value={index}>
              {nameOfVariant(each)}
            </option>
          ))}
        </select>
      </Field>
      {variant && (
        <SchemaField key={chosen} {...props} label={labelOf(variant)} shape={variant} isRequired />
      )}
    </>
  );
}

/** Each value of a choice is a variant of its own, so that one list offers them all. */
function valuesApart(variant: Shape): Shape[] {
  if (variant.kind !== "choice") return [variant];
  return variant.values.map((value) => ({ kind: "choice", values: [value] }));
}

function noteOn({ description }: Shape): string | undefined {
  return description && capitalised(description);
}

function OneOf(props: Props & { values: readonly unknown[] }): JSX.Element {
  const { shape, values, value, isRequired, onChange } = props;
  const among = isRequired || shape.default !== undefined ? values : [undefined, ...values];
  return (
    <select
      value={among.indexOf(value)}
      onChange={(event) => onChange(among[event.currentTarget.selectedIndex])}
    >
      {among.map((each, index) => (
        <option key={index} value={index}>
          {formatValue(each)}
        </option>
      ))}
    </select>
  );
}

function Typed({ shape: whole, value, isRequired, onChange }: Props): JSX.Element {
  const shape = withoutNull(whole);
  const empty = shape === whole ? undefined : null;
  // Clearing a text or a list must not bring its default back unseen.
  const canBeEmpty =
    shape === whole &&
    shape.default !== undefined &&
    (shape.kind === "text" || plainItemOf(shape) !== undefined);
  function read(input: HTMLInputElement): void {
    const isLeftOut = input.value === "" && !canBeEmpty;
    const typed = isLeftOut ? undefined : parseValue(shape, input.value);
    const fault = typed?.ok === false ? typed.error : "";
    input.setCustomValidity(fault.replace(/Its size must.*/, TOO_MANY_DIGITS));
    if (typed?.ok !== false) onChange(typed ? typed.value : empty);
  }
  const [first] = useState(value === empty ? "" : asTyped(shape, value));
  const common = {
    required: isRequired && empty === undefined,
    defaultValue: first,
    onInput: (event: { currentTarget: HTMLInputElement }) => read(event.currentTarget),
  };
  if (shape.kind !== "number") return <input autocomplete="off" {...common} />;
  const step = shape.isWhole ? 1 : "any";
  return (
    <input
      type="number"
      step={step}
      min={ifModest(shape.least)}
      max={ifModest(shape.most)}
      {...common}
    />
  );
}

/** A list has commas and no brackets, as people type it, unless it would then be read as another. */
function asTyped(shape: Shape, value: unknown): string {
  const json = formatValue(value);
  const plain = isList(value) ? value.map(formatValue).join() : "";
  const read = parseValue(shape, plain);
  return plain !== "" && read.ok && formatValue(read.value) === json ? plain : json;
}

/** The browser would read a huge limit out, so that one is left to the server. */
function ifModest(limit: number | undefined): number | undefined {
  return Math.abs(limit ?? 0) < HUGE ? limit : undefined;
}

/** A variant goes by its tag, as in `{ type: "draw" }`, or else by what it holds. */
function nameOfVariant(variant: Shape): string {
  if (variant.kind === "choice") return variant.values.map(formatValue).join(", ");
  if (variant.kind !== "object") return KINDS[variant.kind] ?? "a value";
  const tag = [...variant.fields.values()].find(
    (field) => field.kind === "choice" && field.values.length === 1,
  );
  return tag
    ? nameOfVariant(tag)
    : Array.from(variant.fields.keys(), inWords).join(", ") || "object";
}
