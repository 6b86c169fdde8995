import type { Code, KeyPeg, Peg } from "./model/values.js";

/** Black for each peg in its place; white for each pair of one colour among the pegs left over. */
export function score(secret: Code, guess: Code): KeyPeg[] {
  const pegs: KeyPeg[] = [];
  const unpaired: (Peg | undefined)[] = [];
  for (let place = 0; place < secret.length; place++) {
    if (secret[place] === guess[place]) pegs.push("BLACK");
    else unpaired.push(secret[place]);
  }
  for (let place = 0; place < guess.length; place++) {
    const partner = guess[place] === secret[place] ? -1 : unpaired.indexOf(guess[place]);
    if (partner === -1) continue;
    unpaired[partner] = undefined;
    pegs.push("WHITE");
  }
  return pegs;
}

export function hasRepeats(code: Code): boolean {
  return new Set(code).size < code.length;
}
