import { err, ok, type Result } from "turnwise";
import { listOf, quote } from "turnwise/base";
import type { Code, Peg } from "./values.js";

/**
 * Reads names or unambiguous prefixes in any case, separated by spaces or commas, or run together as
 * initials or peg numbers. Where a line reads in several ways, one of the right length wins.
 */
export function parseCode(
  line: string,
  pegs: readonly Peg[],
  length?: number,
): Result<Code, string> {
  const words = line.split(/[\s,]+/).filter((word) => word !== "");
  if (words.length === 0) return err(`Type some pegs. They are ${pegs.join(", ")}.`);

  const byWords = concat(words.map((word) => readWord(word, pegs)));
  const readings = [
    // Only commas can part names that have spaces in them.
    concat(line.split(",").map((name) => readName(name.trim(), pegs))),
    byWords,
    concat(words.map((word) => readInitials(word, pegs))),
  ].filter((reading) => reading.ok);
  return readings.find(({ value }) => value.length === length) ?? readings[0] ?? byWords;
}

export function formatCode(code: Code): string {
  return code.join(code.some((peg) => /\s/.test(peg)) ? ", " : " ");
}

/** Whether "1" means the first peg. It cannot where pegs have other numbers for names. */
export function areNumbered(pegs: readonly Peg[]): boolean {
  return pegs.every((peg, index) => !/^\d+$/.test(peg) || Number(peg) === index + 1);
}

function readWord(word: string, pegs: readonly Peg[]): Result<Code, string> {
  const name = readName(word, pegs);
  if (name.ok) return name;
  const initials = readInitials(word, pegs);
  return initials.ok ? initials : name;
}

function readInitials(word: string, pegs: readonly Peg[]): Result<Code, string> {
  return concat(Array.from(word.normalize("NFC"), (initial) => readName(initial, pegs)));
}

function readName(word: string, pegs: readonly Peg[]): Result<Code, string> {
  if (pegs.includes(word)) return ok([word]);
  const numbered = /^\d+$/.test(word) && areNumbered(pegs) ? pegs[Number(word) - 1] : undefined;
  if (numbered !== undefined) return ok([numbered]);

  const typed = caseless(word);
  const same = pegs.filter((peg) => caseless(peg) === typed);
  const fitting = same.length > 0 ? same : pegs.filter((peg) => caseless(peg).startsWith(typed));
  if (fitting.length === 1 && word !== "") return ok(fitting);
  if (fitting.length > 1)
    return err(`${quote(word)} could be ${listOf(fitting, "or")}. Type more of it.`);
  return err(`${quote(word)} is not a peg. The pegs are ${pegs.join(", ")}.`);
}

function caseless(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

function concat(parts: readonly Result<Code, string>[]): Result<Code, string> {
  return parts.find((part) => !part.ok) ?? ok(parts.flatMap((part) => (part.ok ? part.value : [])));
}
