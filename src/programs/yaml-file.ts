import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import type { ZodType } from "zod";
import { isObject } from "../base/json.js";
import { fieldName, listOf, quote } from "../base/phrases.js";
import { attempt, err, ok, type Result } from "../base/result.js";
import { complaint } from "../base/validate.js";
import { jsonSchemaOf } from "../core/options.js";

const USE_QUOTES = "Put patterns and text in single quotes.";

export type Path = readonly PropertyKey[];

/** A file's text, and the name by which messages call it. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** Puts a file's name and line before a message. */
export type Locate = (path: Path, message: string) => string;

export interface YamlFile {
  readonly value: unknown;
  readonly at: Locate;
  /** Where YAML may have read unquoted text as something else. */
  readonly warnings: readonly string[];
}

export function parseYaml({ name, text }: Source): Result<YamlFile, string> {
  const lineCounter = new LineCounter();
  const atOffset = (offset: number, message: string): string =>
    `${name}:${Math.max(1, lineCounter.linePos(offset).line)}: ${message}`;
  const read = attempt((): Result<YamlFile, string> => {
    // Editors and web pages bring lone CRs, and no-break spaces where YAML needs plain ones.
    const tidy = text
      .replace(/\r\n?/g, "\n")
      .replace(/^[ \u00a0]+/gm, (indent) => " ".repeat(indent.length))
      .replace(/^( *(?:-|\w+:))\u00a0/gm, "$1 ")
      .normalize("NFC");
    const document = parseDocument(tidy, { lineCounter, prettyErrors: false, logLevel: "error" });
    const [error] = document.errors;
    if (error !== undefined) return err(atOffset(error.pos[0], explain(error)));

    const warnings: string[] = [];
    keepAsWritten(document, (node, message) => warnings.push(atOffset(node.range![0], message)));
    const at: Locate = (path, message) => atOffset(offsetOf(document.contents, path), message);
    return ok({ value: document.toJS(), at, warnings });
  });
  return read.ok ? read.value : err(`${name}: ${read.error}. ${USE_QUOTES}`);
}

/** The value as the schema reads it, or its first fault by line. A misspelt key comes first. */
export function conform<Value>(
  schema: ZodType<Value>,
  value: unknown,
  at: Locate,
  subject: string,
): Result<Value, string> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return ok(parsed.data);
  const { issues } = parsed.error;
  const stray = issues.find((issue) => issue.code === "unrecognized_keys");
  if (stray === undefined) {
    const issue = issues[0]!;
    const isMissing = issue.code === "invalid_union" && issue.input === undefined;
    const name = fieldName(issue.path) || subject;
    return err(at(issue.path, `${name} ${isMissing ? "is missing" : complaint(issue)}.`));
  }
  const known = listOf(keysAt(jsonSchemaOf(schema), stray.path), "and");
  const owner = fieldName(stray.path) || subject;
  const [key = ""] = stray.keys;
  return err(at([...stray.path, key], `${owner} has no key ${quote(key)}. It has ${known}.`));
}

function keysAt(schema: unknown, [step, ...rest]: Path): string[] {
  if (!isObject(schema)) return [];
  if (Array.isArray(schema.anyOf))
    return keysAt(schema.anyOf[0], step === undefined ? [] : [step, ...rest]);
  const properties = isObject(schema.properties) ? schema.properties : {};
  if (step === undefined) return Object.keys(properties);
  return keysAt(typeof step === "number" ? schema.items : properties[String(step)], rest);
}

function explain({ code, message }: YAMLError): string {
  if (code === "TAB_AS_INDENT") return "YAML does not allow tabs for indentation. Use spaces.";
  if (code === "DUPLICATE_KEY")
    return "This key is given twice. To give several values, use a list.";
  if (code === "MULTIPLE_DOCS") return "There must be one YAML document, but another begins here.";
  return `This is not valid YAML: ${message}. ${USE_QUOTES}`;
}

/** Keeps `0123` from becoming 123 and an empty value null, and warns of what cannot be put right. */
function keepAsWritten(document: Document, warn: (node: Node, message: string) => void): void {
  visit(document, {
    Scalar(_, node, ancestors) {
      const { source = "", type, comment, tag, anchor } = node;
      if (typeof node.value !== "string" && String(node.value) !== source) node.value = source;
      node.value ??= source;
      const read = `YAML reads this as ${quote(source)}`;
      if (type === "QUOTE_DOUBLE" && source.includes("\b"))
        warn(node, `${read}: in double quotes, \\b is a backspace. ${USE_QUOTES}`);
      if (type !== "PLAIN" || typeof node.value !== "string") return;
      const isInBrackets = ancestors.some((each) => isSeq(each) && each.flow);
      if (/^[‘’“”]/.test(source))
        warn(node, `${read}, curly quotes and all. Use straight ones: '.`);
      else if (comment && !/^\s/.test(comment))
        warn(node, `${read}, and the rest from # on as a comment. ${USE_QUOTES}`);
      else if (tag !== undefined || anchor !== undefined)
        warn(node, `${read}, without its first word. ${USE_QUOTES}`);
      else if (isInBrackets && /[\\(]/.test(source))
        warn(node, `${read}: within brackets, a comma ends it. ${USE_QUOTES}`);
    },
  });
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(node: unknown, [step, ...rest]: Path, fallback: number = 0): number {
  if (step === undefined) return fallback;
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0]) : fallback;
  }
  const pair = isMap(node)
    ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
    : undefined;
  return isNode(pair?.key) ? offsetOf(pair.value, rest, pair.key.range?.[0]) : fallback;
}
