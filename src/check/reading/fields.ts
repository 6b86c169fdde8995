// The captures that name a field of the view, or one of the game's further facts.
import { fingerprint, isList, isObject } from "../../base/json.js";
import type { Fact, Moment, Shown } from "../../core/capabilities/referee.js";
import type { Field } from "../referee/referee.js";
import type { Rulebook } from "../referee/rulebook.js";
import { fieldsIn, type Survey } from "../referee/survey.js";
import { EMPTY, notationOf } from "./notations.js";
import { isTable, type Spellings } from "./spelling.js";

export function factsOf({ hooks }: Rulebook, survey: Survey): Map<string, Fact> {
  const views = survey.flatMap(({ moments }) => moments.map(({ view }) => view));
  const ofView = views
    .flatMap((view) => [...fieldsOfView(view).keys()])
    .filter((name) => hooks.facts?.[name] === undefined)
    .map((name): [string, Fact] => [name, { of: ({ view }) => asShown(fieldIn(view, name)) }]);
  return new Map([...ofView, ...Object.entries(hooks.facts ?? {})]);
}

export function fieldOf(name: string, fact: Fact, survey: Survey, spelling: Spellings): Field {
  const series = survey.map(({ moments }) =>
    moments.map((moment) => fact.of(moment)).filter((value) => value !== undefined),
  );
  const [first] = series.flat();
  const hasCells = isList(first) || typeof first === "string";
  const table = [spelling[name], hasCells ? spelling.cells : undefined].find(isTable);
  const width = fact.width?.(survey[0]!.moments[0]!);
  const expectedAt = (moment: Moment): (Shown | undefined)[] => {
    const value = fact.of(moment);
    return fact.isOrdinal ? [value, value === undefined ? value : Number(value) + 1] : [value];
  };
  return {
    ...notationOf({ name, fact, series, table, width }),
    ...fact,
    name,
    changes: fact.isAnswer ?? series.some((values) => new Set(values.map(fingerprint)).size > 1),
    // A program may show the position after its own moves, or before them.
    expected: ({ moments }) => [...expectedAt(moments.at(-1)!), ...expectedAt(moments[0]!)],
  };
}

const viewFields = new WeakMap<object, ReadonlyMap<string, unknown>>();

function fieldsOfView(view: unknown): ReadonlyMap<string, unknown> {
  if (!isObject(view)) return new Map([["view", view]]);
  if (!viewFields.has(view)) viewFields.set(view, fieldsIn(view));
  return viewFields.get(view)!;
}

function fieldIn(view: unknown, name: string): unknown {
  const top = isObject(view) ? view[name] : undefined;
  return top !== undefined && typeof top !== "object" ? top : fieldsOfView(view).get(name);
}

function asShown(value: unknown): Shown | undefined {
  const asItem = (item: unknown): number | string =>
    typeof item === "number" || typeof item === "string"
      ? item
      : JSON.stringify(item ?? EMPTY).replaceAll('"', "");
  if (isList(value)) return value.map(asItem);
  if (value === undefined || value === null || value === "") return undefined;
  return typeof value === "boolean" ? value : asItem(value);
}
