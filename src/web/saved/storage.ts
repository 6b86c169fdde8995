import { attempt } from "../../base/result.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import type { Check } from "./checks.js";

/** Built sites often share an origin, and each has matches of its own. */
const SITE = IS_ONE_DEVICE ? new URL(".", location.href).pathname : "";

/** Stands in where the browser's storage is forbidden or full. The tab's history keeps it through a reload. */
const unstored = new Map<string, unknown>(history.state?.unstored);

/** Values of one kind, which this browser keeps. */
export interface Store<Value> {
  readonly get: (name: string) => Value | undefined;
  readonly set: (name: string, value: Value) => void;
  readonly remove: (name: string) => void;
  /** Those whose names begin so. No others are parsed. */
  readonly all: (beginning?: string) => Value[];
}

/** Each value has a key of its own, so that two tabs never write over each other's. One that fails the check counts as absent. */
export function storeAt<Value>(kind: string, isSound: Check): Store<Value> {
  const prefix = SITE + kind;
  function read(key: string): Value | undefined {
    const value = orNothing((): Value => JSON.parse(textAt(key)));
    return isSound(value) ? value : undefined;
  }
  return {
    get: (name) => read(prefix + name),
    set: (name, value) => write(prefix + name, value),
    remove: (name) => remove(prefix + name),
    all: (beginning = "") =>
      keys().flatMap((key) => (key.startsWith(prefix + beginning) ? (read(key) ?? []) : [])),
  };
}

function keys(): string[] {
  return [...new Set([...(orNothing(() => Object.keys(localStorage)) ?? []), ...unstored.keys()])];
}

function textAt(key: string): string {
  return unstored.has(key) ? JSON.stringify(unstored.get(key)) : (localStorage.getItem(key) ?? "");
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
    saveUnstored();
  }
}

function remove(key: string): void {
  if (unstored.delete(key)) saveUnstored();
  orNothing(() => localStorage.removeItem(key));
}

function saveUnstored(): void {
  orNothing(() => history.replaceState({ unstored }, ""));
}

function orNothing<Value>(act: () => Value): Value | undefined {
  const result = attempt(act);
  return result.ok ? result.value : undefined;
}
