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
  YAMLParseError,
} from "yaml";
import * as z from "zod";
import { isObject } from "../base/json.js";
import { fieldName, listOf, quote } from "../base/phrases.js";
import { attempt, err, ok, type Result } from "../base/result.js";
import { complaint } from "../base/validate.js";
import { jsonSchemaOf, shapeOf } from "../core/options.js";
import { oddSpaceNear, tabIn, withPlainSpaces } from "./yaml-spacing.js";
import { deferType, settleTypes } from "./yaml-types.js";

const USE_QUOTES = "Put patterns and text in single quotes.";
const TWICE = "This key is given twice. To give several values, use a list.";
const TAB = "YAML does not allow tabs for indentation. Use spaces.";
const ODD_SPACE =
  "This line has a no-break space, or another that only looks like a plain one. Use plain spaces, and line it up with its neighbours.";

/** Text that YAML may have taken for something else, such as the peg 1 or the answer true. */
export const scalar = z
  .union([z.string(), z.number(), z.boolean()], "it must be text, in single quotes")
  .transform(String);

export type Path = readonly PropertyKey[];

/** A file's text, and the name by which messages call it. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** Puts a file's name and line before a message. */
export type Locate = (path: Path, message: string) => string;

export interface YamlFile {
  /** Its unquoted numbers and booleans are still to be told from text, which `conform` does. */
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
    // Editors bring lone CRs, and web pages the fences of Markdown.
    const written = text
      .replace(/\r\n?/g, "\n")
      .replace(/^```\w*$/gm, "")
      .normalize("NFC");
    const document = parseDocument(withPlainSpaces(written), {
      lineCounter,
      prettyErrors: false,
      logLevel: "error",
      uniqueKeys: false,
    });
    const [error] = document.errors.length > 0 ? document.errors : repeatedKeys(document);
    if (error !== undefined) {
      const tab = tabIn(written, document);
      // Some tabs are legal, so an error that is far from one may have a cause of its own.
      const lineOf = (offset: number): number => lineCounter.linePos(offset).line;
      if (tab !== undefined && Math.abs(lineOf(tab) - lineOf(error.pos[0])) <= 1)
        return err(atOffset(tab, TAB));
      const unseen = tab ?? oddSpaceNear(written, error);
      const cause =
        unseen === undefined ? "" : `${atOffset(unseen, tab === undefined ? ODD_SPACE : TAB)}\n`;
      return err(cause + atOffset(error.pos[0], explain(error)));
    }

    const warnings: string[] = [];
    keepAsWritten(document, (node, message) => warnings.push(atOffset(node.range![0], message)));
    const at: Locate = (path, message) => atOffset(offsetOf(document.contents, path), message);
    return ok({ value: document.toJS(), at, warnings });
  });
  return read.ok ? read.value : err(`${name}: ${read.error}. ${USE_QUOTES}`);
}

/** The value as the schema reads it, or its first fault by line. A misspelt key comes first. */
export function conform<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  at: Locate,
  subject: string,
): Result<Value, string> {
  const parsed = schema.safeParse(settleTypes(value, shapeOf(schema)), { reportInput: true });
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

/** The parser's own test compares each key with all before it, which takes minutes in a large file. */
function repeatedKeys(document: Document): YAMLError[] {
  const errors: YAMLError[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value))
          errors.push(new YAMLParseError([range![0], range![1]], "DUPLICATE_KEY", TWICE));
        seen.add(value);
      }
    },
  });
  return errors;
}

function explain({ code, message }: YAMLError): string {
  if (code === "DUPLICATE_KEY") return message;
  if (code === "RESOURCE_EXHAUSTION") return "This nests too deeply to be read.";
  if (code === "MULTIPLE_DOCS") return "There must be one YAML document, but another begins here.";
  return `This is not valid YAML: ${message}. ${USE_QUOTES}`;
}

/** Keeps `0123` from becoming 123 and an empty value null, and warns of what cannot be put right. */
function keepAsWritten(document: Document, warn: (node: Node, message: string) => void): void {
  visit(document, {
    Scalar(role, node, ancestors) {
      const { source = "", value: meant, type, comment, tag, anchor } = node;
      node.value = role === "key" || ancestors.length === 1 ? source : deferType(node);
      const read = `YAML reads this as ${quote(source)}`;
      if (type === "QUOTE_DOUBLE" && source.includes("\b"))
        warn(node, `${read}: in double quotes, \\b is a backspace. ${USE_QUOTES}`);
      if (type !== "PLAIN" || (typeof meant !== "string" && String(meant) === source)) return;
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
