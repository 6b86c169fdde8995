import type { Code, KeyPeg } from "./model/values.js";

/** Black for each peg in its place; white for each pair of one colour among the pegs left over. */
export function score(secret: Code, guess: Code): KeyPeg[] {
  const pegs: KeyPeg[] = [];
  for (const [place, peg] of guess.entries()) if (peg === secret[place]) pegs.push("BLACK");

  const unpaired = secret.filter((peg, place) => peg !== guess[place]);
  for (const [place, peg] of guess.entries()) {
    const partner = peg === secret[place] ? -1 : unpaired.indexOf(peg);
    if (partner === -1) continue;
    unpaired.splice(partner, 1);
    pegs.push("WHITE");
  }
  return pegs;
}

export function hasRepeats(code: Code): boolean {
  return new Set(code).size < code.length;
}
