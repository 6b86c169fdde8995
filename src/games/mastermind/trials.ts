import type { Trials } from "turnwise";
import { mostlySmall, range, smallerThan } from "turnwise/base";
import type { Code, Peg } from "./model/values.js";
import { drawCode } from "./options.js";
import { palette } from "./palette.js";
import { referee } from "./referee.js";
import type { MastermindTypes } from "./rules.js";
import { hasRepeats } from "./score.js";

const CLASSIC = palette(6);
const DIGITS = range(10).map(String);

const guesses = (codes: readonly Code[]): { guess: Code }[] => codes.map((guess) => ({ guess }));

function board(
  secret: string,
  pegs: number,
  totalAttempts: number,
  distinct: boolean = false,
): MastermindTypes["input"] {
  const availablePegs = palette(pegs);
  return {
    secret: Array.from(secret, (peg) => availablePegs[Number(peg) - 1]!),
    availablePegs,
    totalAttempts,
    distinct,
  };
}

export const trials: Trials<MastermindTypes> = {
  groups: [
    {
      name: "repeated-pegs",
      summary: "a peg may stand several times in the secret and in a guess",
      inSetup: ({ secret }) => hasRepeats(secret),
      inMove: (_, { guess }) => hasRepeats(guess),
    },
    {
      name: "last-attempt",
      summary: "the last attempt wins or loses",
      inMove: (game) => game.guesses.length + 1 === game.totalAttempts,
    },
    {
      name: "wrong-length",
      summary: "a guess that is too short or too long is illegal",
      inMove: ({ secret }, { guess }) => guess.length !== secret.length,
    },
    {
      name: "unknown-pegs",
      summary: "a guess with a peg that is not in play is illegal",
      inMove: ({ availablePegs }, { guess }) => guess.some((peg) => !availablePegs.includes(peg)),
    },
    {
      name: "other-boards",
      summary: "there may be other than 4 places and the 6 usual colours",
      inSetup: ({ length, availablePegs }) =>
        length !== 4 || availablePegs.join() !== CLASSIC.join(),
    },
    {
      name: "large-numbers",
      summary: "there may be over 6 places, over 10 pegs and over 20 attempts",
      inSetup: ({ length, availablePegs, totalAttempts, unlimited }) =>
        length > 6 || availablePegs.length > 10 || (totalAttempts > 20 && !unlimited),
    },
    {
      name: "distinct",
      summary: "the option distinct forbids repeats",
      optional: true,
      inSetup: ({ distinct }) => distinct,
    },
  ],

  setups: [
    board("1", 2, 2),
    board("1", 1, 1),
    board("12", 2, 1),
    board("11", 2, 2),
    board("12", 3, 2),
    board("21", 3, 2, true),
    board("112", 3, 1),
    board("121", 3, 1),
    board("123", 3, 1),
    board("1234", 6, 1, true),
    board("1231", 6, 2),
    board("1234", 6, 12),
  ],

  drawSetup(random) {
    const isClassic = random.int(2) === 0;
    const pegs = random.int(8) === 0 ? DIGITS : palette(mostlySmall(random, 1, 8, 36));
    const availablePegs = isClassic ? CLASSIC : pegs;
    const length = isClassic ? 4 : mostlySmall(random, 1, 6, 16);
    const distinct = length <= availablePegs.length && random.int(4) === 0;
    const fewPegs = random
      .shuffle(availablePegs)
      .slice(0, distinct ? length : random.pick([2, 3, 36]));
    const secret = drawCode({ availablePegs: fewPegs, distinct }, length, random);
    return {
      secret,
      availablePegs,
      distinct,
      totalAttempts:
        random.int(3) === 0 ? random.pick([10, 12, 12, 100]) : mostlySmall(random, 1, 12, 1000),
    };
  },

  probes({ secret, availablePegs }) {
    const [first, stranger] = [secret[0]!, strangerTo(availablePegs)];
    const lengths = [[], secret.slice(0, -1), [...secret, first]];
    const strangers = [secret.with(0, stranger), secret.with(secret.length - 1, stranger)];
    // Each of these breaks two rules, and so shows which is checked first.
    const twoFaults = [[...secret, stranger], secret.map(() => stranger)];
    return guesses([
      secret,
      secret.toReversed(),
      secret.map(() => first),
      ...lengths,
      ...strangers,
      ...twoFaults,
    ]);
  },

  drawProbe({ secret, availablePegs }, random) {
    const place = random.int(secret.length);
    const peg = secret[place]!;
    const lookalike = random.pick([
      strangerTo(availablePegs),
      peg.toLowerCase(),
      peg.slice(0, -1),
      `${peg}s`,
      "",
    ]);
    const anyLength = range(random.int(2 * secret.length + 3)).map(() =>
      random.pick(availablePegs),
    );
    return { guess: random.pick([secret.with(place, lookalike), anyLength]) };
  },

  /** Codes near the secret earn many key pegs, which is where scoring goes wrong. */
  repertoire({ secret, availablePegs, distinct }, random) {
    const draw = (pegs: readonly Peg[]): Code =>
      drawCode({ availablePegs: pegs, distinct }, secret.length, random);
    const near = (): Code[] => [
      secret,
      random.shuffle(secret),
      secret.with(random.int(secret.length), random.pick(availablePegs)),
      draw(secret),
      draw([...secret, random.pick(availablePegs)]),
      draw(availablePegs),
    ];
    return guesses([...near(), ...near()]);
  },

  *simpler({ options, moves }) {
    const { secret, availablePegs, totalAttempts } = options;
    for (const place of secret.keys()) {
      yield {
        options: { ...options, secret: secret.toSpliced(place, 1), length: secret.length - 1 },
        moves: guesses(moves.map(({ guess }) => guess.toSpliced(place, 1))),
      };
    }
    for (const [index, peg] of availablePegs.entries()) {
      if (moves.some(({ guess }) => guess.includes(peg))) continue;
      yield { options: { ...options, availablePegs: availablePegs.toSpliced(index, 1) }, moves };
    }
    if (options.unlimited) return;
    for (const fewer of smallerThan(totalAttempts, 1))
      yield { options: { ...options, totalAttempts: fewer }, moves };
    for (const index of moves.keys()) {
      yield {
        options: { ...options, totalAttempts: totalAttempts - 1 },
        moves: moves.toSpliced(index, 1),
      };
    }
  },

  secretFields: ["secret"],

  referee,
};

/** A usual colour where one is free, since a master may check against its own fixed list. */
function strangerTo(pegs: readonly Peg[]): Peg {
  return palette(pegs.length + 1).find((peg) => !pegs.includes(peg))!;
}
