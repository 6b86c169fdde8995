import { type Document, visit, type YAMLError } from "yaml";

/** Any space but the plain one. The no-break space is by far the commonest. */
const ODD_SPACE = /(?! )\p{Zs}/gu;
/** A line's indentation, any dashes of lists, and a key with the spaces round a plain value. */
const LINE_START = /^\p{Zs}*(?:-\p{Zs}+)*(?:[\p{L}\d_.-]+:\p{Zs}+(?:[\w.]+\p{Zs}+$)?)?/gmu;
const INDENTED_BY_TAB = /^[\p{Zs}-]*\t[\p{Zs}\t]*[^\s#]/gmu;

/** Editors and web pages bring no-break spaces where YAML needs plain ones. No offset changes. */
export function withPlainSpaces(text: string): string {
  return text.replace(LINE_START, (start) => start.replace(ODD_SPACE, " "));
}

/**
 * Where a line of a document with errors is indented by a tab. Nobody can see that, and the parser
 * often stumbles over something else first, even on another line.
 */
export function tabIn(text: string, document: Document): number | undefined {
  const blocks = blocksOf(document);
  return (
    Array.from(text.matchAll(INDENTED_BY_TAB), ({ index }) => index).find(
      (offset) => !blocks.some(([start, end]) => start < offset && offset < end),
    ) ?? document.errors.find(({ code }) => code === "TAB_AS_INDENT")?.pos[0]
  );
}

/** The odd space that may be behind an error: the nearest on its lines, or above under the same key. */
export function oddSpaceNear(text: string, { pos }: YAMLError): number | undefined {
  const end = text.indexOf("\n", pos[1] + 1);
  // Within quotes, such a space is text like any other.
  const unquoted = text
    .slice(0, end < 0 ? undefined : end)
    .replace(/'.*?'|".*?"/g, (quoted) => "x".repeat(quoted.length));
  const key = Array.from(text.slice(0, pos[0] + 1).matchAll(/^\S/gm)).at(-1)?.index ?? 0;
  return Array.from(unquoted.matchAll(ODD_SPACE), ({ index }) => index).findLast(
    (offset) => offset >= key,
  );
}

/** Where the blocks of text after `|` or `>` are, whose own lines may begin with a tab. */
function blocksOf(document: Document): [number, number][] {
  const blocks: [number, number][] = [];
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("BLOCK") && range) blocks.push([range[0], range[1]]);
    },
  });
  return blocks;
}
