import { range } from "turnwise/base";
import { mayLead } from "../house-rules.js";
import type { Code } from "../model/values.js";
import { hasRepeats } from "../score.js";
import type { CodeSpace } from "../view.js";

export type { CodeSpace };

/** A code as the solvers hold it: for each place, an index into `availablePegs`. */
export type Digits = readonly number[];

/** Feedback as one number, from 0 for no key pegs up to the win. */
export type PackedReply = number;

/** The colour with which no code begins, or −1 if any may. */
export function barredLead(board: CodeSpace): number {
  return board.availablePegs.findIndex((peg) => !mayLead(board, peg));
}

/** Equal for boards whose codes are the same digits. */
export function boardKey(board: CodeSpace): string {
  const { secretLength, availablePegs, distinct, distinctSecret } = board;
  return [secretLength, availablePegs.length, distinct, distinctSecret, barredLead(board)].join();
}

/** It may be past 2^53, and is then only roughly right. */
export function countCodes(board: CodeSpace): number {
  const { secretLength, availablePegs, distinct } = board;
  const choices = (place: number): number =>
    place === 0
      ? availablePegs.filter((peg) => mayLead(board, peg)).length
      : availablePegs.length - (distinct ? place : 0);
  return range(secretLength).reduce((product, place) => product * choices(place), 1);
}

/** Every code, lowest first. */
export function listCodes(board: CodeSpace): Digits[] {
  const { secretLength, availablePegs, distinct } = board;
  const barred = barredLead(board);
  const codes: Digits[] = [];
  const code = range(secretLength);
  function fill(place: number): void {
    for (let colour = 0; colour < availablePegs.length; colour++) {
      code[place] = colour;
      if (place === 0 ? colour === barred : distinct && code.indexOf(colour) < place) continue;
      if (place + 1 < secretLength) fill(place + 1);
      else codes.push(code.slice());
    }
  }
  fill(0);
  return codes;
}

export function isCodeOf(board: CodeSpace, code: Code): boolean {
  const { secretLength, availablePegs, distinct } = board;
  if (code.length !== secretLength || (distinct && hasRepeats(code))) return false;
  return mayLead(board, code[0]) && code.every((peg) => availablePegs.includes(peg));
}

export function toDigits({ availablePegs }: CodeSpace, code: Code): Digits {
  return code.map((peg) => availablePegs.indexOf(peg));
}

export function toCode({ availablePegs }: CodeSpace, digits: Digits): Code {
  return digits.map((colour) => availablePegs[colour]!);
}

export function areSame(one: Digits, other: Digits): boolean {
  return one.every((colour, place) => colour === other[place]);
}

export function isLower(one: Digits, other: Digits): boolean {
  let place = 0;
  while (place < one.length - 1 && one[place] === other[place]) place++;
  return one[place]! < other[place]!;
}

/** `matches` is blacks and whites together. Blacks never exceed it, so replies fill a triangle. */
export function toReply(blacks: number, matches: number): PackedReply {
  return ((matches * (matches + 1)) >> 1) + blacks;
}

export function winningReply(places: number): PackedReply {
  return toReply(places, places);
}

/** What each reply stands for, in order. */
export function listReplies(places: number): { blacks: number; matches: number }[] {
  return range(places + 1).flatMap((matches) =>
    range(matches + 1).map((blacks) => ({ blacks, matches })),
  );
}

/** Scratch space for `replyTo`, which leaves it all zero. It has room for every colour. */
const unpaired = new Int32Array(64);

/** `score` for digits. It is the same with guess and secret exchanged. */
export function replyTo(guess: Digits, secret: Digits): PackedReply {
  let blacks = 0;
  let matches = 0;
  for (let place = 0; place < guess.length; place++) unpaired[secret[place]!]!++;
  for (let place = 0; place < guess.length; place++) {
    const colour = guess[place]!;
    blacks += Number(colour === secret[place]);
    matches += Number(unpaired[colour]!-- > 0);
  }
  for (let place = 0; place < guess.length; place++) {
    unpaired[guess[place]!] = unpaired[secret[place]!] = 0;
  }
  return toReply(blacks, matches);
}

/** The parts into which a guess splits the codes, by reply, with holes. Each keeps the order of the whole. */
export function partition(codes: readonly Digits[], guess: Digits): (Digits[] | undefined)[] {
  const parts: (Digits[] | undefined)[] = [];
  for (const code of codes) {
    const reply = replyTo(guess, code);
    const part = parts[reply];
    if (part === undefined) parts[reply] = [code];
    else part.push(code);
  }
  return parts;
}
