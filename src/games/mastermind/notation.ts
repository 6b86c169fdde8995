import { err, ok, type Result } from "turnwise";
import { listOf, quote } from "turnwise/base";
import type { Code, Peg } from "./model/values.js";

/** Reading stops here. It is well past any code, so that after a slip the rules say how many to type. */
const MOST_PEGS_READ = 100;
/** No spelling of a peg's name is longer, and the time to normalise accents grows with their square. */
const LONGEST_WORD = 1000;
/** How many characters a message may spend on pegs' names. */
const LONGEST_LIST = 200;

type Reading = Result<Code, string>;
type Reader = (word: string) => Reading;

/**
 * Reads names or unambiguous prefixes in any case, separated by spaces or commas, or run together as
 * initials or peg numbers. Where a line reads in several ways, one of the right length wins.
 */
export function parseCode(line: string, pegs: readonly Peg[], length?: number): Reading {
  const words = wordsOf(line);
  if (words.length === 0) return err(`Type some pegs. They are ${listPegs(pegs)}.`);

  const readName = nameReader(pegs);
  const readInitials: Reader = (word) =>
    word.length > LONGEST_WORD ? notAPeg(word, pegs) : readEach(word.normalize("NFC"), readName);
  const readWord: Reader = (word) => {
    const name = readName(word);
    if (name.ok) return name;
    const initials = readInitials(word);
    return initials.ok ? initials : name;
  };

  const byWords = readEach(words, readWord);
  const readings = [
    // Only commas can part names that have spaces in them.
    readEach(line.split(","), (name) => readName(name.trim())),
    byWords,
    readEach(words, readInitials),
  ].filter((reading) => reading.ok);
  return readings.find(({ value }) => value.length === length) ?? readings[0] ?? byWords;
}

export function wordsOf(line: string): string[] {
  return line.match(/[^\s,]+/g) ?? [];
}

export function formatCode(code: Code): string {
  return code.join(code.some((peg) => /\s/.test(peg)) ? ", " : " ");
}

/** Whether "1" means the first peg. It cannot where pegs have other numbers for names. */
export function areNumbered(pegs: readonly Peg[]): boolean {
  return pegs.every((peg, index) => !/^\d+$/.test(peg) || Number(peg) === index + 1);
}

/** The pegs as a message lists them. */
export function listPegs(pegs: readonly Peg[]): string {
  const listed = abridged(pegs);
  return listed === pegs ? pegs.join(", ") : listOf(listed, "and");
}

/** The names that fit in a message, and then the number of those that do not. */
function abridged(pegs: readonly Peg[]): readonly string[] {
  let room = LONGEST_LIST;
  const shown = pegs.filter((peg) => (room -= peg.length) >= 0);
  return shown.length === pegs.length ? pegs : [...shown, `${pegs.length - shown.length} more`];
}

/** Stops at the first fault. Each word that is read adds a peg, so a long line costs no more. */
function readEach(words: Iterable<string>, read: Reader): Reading {
  const code: Peg[] = [];
  for (const word of words) {
    const reading = read(word);
    if (!reading.ok) return reading;
    if (code.push(...reading.value) > MOST_PEGS_READ)
      return err(`That is more than ${MOST_PEGS_READ} pegs. Type one for each place in the code.`);
  }
  return ok(code);
}

function nameReader(pegs: readonly Peg[]): Reader {
  const names = pegs.map(caseless);
  const isNumbered = areNumbered(pegs);
  return (word) => {
    if (pegs.includes(word)) return ok([word]);
    const numbered = isNumbered && /^\d+$/.test(word) ? pegs[Number(word) - 1] : undefined;
    if (numbered !== undefined) return ok([numbered]);
    if (word.length > LONGEST_WORD) return notAPeg(word, pegs);

    const typed = caseless(word);
    const same = pegs.filter((_, index) => names[index] === typed);
    const fitting = same.length > 0 ? same : pegs.filter((_, at) => names[at]!.startsWith(typed));
    if (fitting.length === 1 && word !== "") return ok(fitting);
    if (fitting.length > 1)
      return err(`${quote(word)} could be ${listOf(abridged(fitting), "or")}. Type more of it.`);
    return notAPeg(word, pegs);
  };
}

function notAPeg(word: string, pegs: readonly Peg[]): Reading {
  return err(`${quote(word)} is not a peg. The pegs are ${listPegs(pegs)}.`);
}

function caseless(text: string): string {
  return text.normalize("NFC").toLowerCase();
}
