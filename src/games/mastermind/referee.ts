import {
  attemptTrials,
  err,
  type Fact,
  type Moment,
  ok,
  type Refereeing,
  type Result,
  type RuleGroup,
  type Shown,
} from "turnwise";
import { count, quote } from "turnwise/base";
import type { StartedGame } from "./model/state.js";
import type { Code, KeyPeg, Peg } from "./model/values.js";
import { drawCode } from "./options.js";
import { palette } from "./palette.js";
import type { MastermindTypes } from "./rules.js";
import { hasRepeats } from "./score.js";
import { faultIn, secretsFor } from "./secrets.js";

const isRepeat = ({ guesses }: StartedGame, guess: Code): boolean =>
  guesses.some(
    ({ code, wasted }) =>
      !wasted && code.length === guess.length && code.every((peg, place) => peg === guess[place]),
  );

const limit = attemptTrials<MastermindTypes>(({ guesses, totalAttempts, unlimited }) => ({
  used: guesses.length,
  most: unlimited ? "unlimited" : totalAttempts,
}));

function keysOf({ state, move }: Moment<MastermindTypes>, ...kinds: KeyPeg[]): number | undefined {
  const last = state.guesses.at(-1);
  return move && !last!.wasted
    ? last!.feedback.pegs.filter((peg) => kinds.includes(peg)).length
    : undefined;
}

const keys = (name: string, title: string, ...kinds: KeyPeg[]): Fact<MastermindTypes> => ({
  of: (moment) => keysOf(moment, ...kinds),
  say: (amount) => `${Number(amount)} ${name}`,
  isAnswer: true,
  title,
});

type Group = RuleGroup<MastermindTypes>;

const REPEATED_PEGS: Group = {
  name: "repeated-pegs",
  summary: "repeated pegs are scored once each",
  about: ["black", "white", "total", "refusal"],
  // A peg of the secret can be counted too often only if the guess has it too.
  inMove: ({ secret }, { guess }) =>
    hasRepeats(guess) || hasRepeats(secret.filter((peg) => guess.includes(peg))),
};
const SECRET: Group = {
  name: "secret",
  summary: "the secret shown at the end is legal, and fits the scores",
  about: ["secret"],
};
const BY_LENGTH = ["GuessTooShort", "GuessTooLong"];
const NO_SCORE = { marks: undefined, black: undefined, white: undefined, total: undefined };

/** Planning asks for a palette's stranger at every move. */
const strangers = new WeakMap<readonly Peg[], Peg>();

/** How programs of Mastermind, and of Bulls and Cows, speak. */
export const referee: Refereeing<MastermindTypes> = {
  noun: "guess",
  separator: "",
  extras: {
    spelling: { black: "the black mark, within marks", white: "the white mark, within marks" },
  },
  facts: {
    // It is read into black and white.
    marks: { of: ({ move }) => move && true, say: () => "", isAnswer: true },
    black: keys("black", "Black pegs", "BLACK"),
    white: keys("white", "White pegs", "WHITE"),
    total: keys("in all", "White pegs", "BLACK", "WHITE"),
    ...limit.facts,
    secret: {
      of: ({ state }) => state.secret,
      say: (code) => `the secret is shown as ${spaced(code)}`,
      title: "The secret shown at the end",
    },
  },

  read(turns, { extras: { black, white } }, { length, availablePegs }) {
    const { texts, ending, isRefusal } = turns.at(-1)!;
    const secret =
      ending && texts.secret !== undefined
        ? readCode(texts.secret, length, availablePegs)
        : ok(undefined);
    if (!secret.ok) return secret;
    const shown = {
      secret: secret.value,
      marks: (texts.marks ?? texts.black) === undefined ? undefined : true,
    };
    if (isRefusal) return ok({ ...shown, ...NO_SCORE });
    if (texts.marks === undefined) return ok(shown);
    if (black === undefined) return err("To count marks, spelling must give black, and white.");
    return ok({
      ...shown,
      black: timesIn(texts.marks, black, white),
      white: white && timesIn(texts.marks, white, black),
    });
  },

  moveParts: ({ guess }) => ({ peg: guess }),
  setupParts: ({ availablePegs, totalAttempts, unlimited }) => ({
    pegs: availablePegs,
    colours: availablePegs.length,
    attempts: unlimited ? "unlimited" : totalAttempts,
  }),

  groups({ options: { distinct, leadingZero, malformed, repeats }, used }) {
    const illegal = (name: string, what: string, ...codes: string[]): Group => ({
      name,
      summary: `a guess ${what} ${malformed === "costs" ? "costs an attempt" : "is refused, at no cost"}`,
      isIllegal: true,
      inMove: (game, { guess }) => codes.includes(faultIn(game, guess) ?? ""),
    });
    const wrongLength = illegal("wrong-length", "that is too short or too long", ...BY_LENGTH);
    const pegTwice = illegal("distinct", "with a repeated peg", "RepeatedPegInGuess");
    const zeroFirst = illegal("leading-zero", "that begins with 0", "LeadingZeroInGuess");
    return [
      distinct === true ? pegTwice : REPEATED_PEGS,
      limit.group,
      SECRET,
      // Where each peg has a place of its own in the move, no other length can be typed.
      ...(used.has("guess") ? [wrongLength] : []),
      illegal("unknown-pegs", "with a peg that is not in play", "InvalidPegInGuess"),
      ...(leadingZero === false ? [{ ...zeroFirst, optional: true }] : []),
      {
        name: "repeated-guesses",
        summary: `a guess that was made before costs ${repeats === "free" ? "nothing" : "an attempt"}`,
        optional: repeats === undefined,
        inMove: (game, { guess }) => isRepeat(game, guess),
      },
    ];
  },

  moves(game, random, { used }) {
    const { secret, availablePegs } = game;
    if (!strangers.has(availablePegs)) strangers.set(availablePegs, strangerTo(availablePegs));
    // Only a guess that shares pegs with the secret can be scored wrongly.
    const near = [
      ...new Set([
        ...random.shuffle(secret).slice(0, 1 + random.int(secret.length)),
        ...random.shuffle(availablePegs),
      ]),
    ];
    const plain =
      near.length < secret.length
        ? drawCode(game, secret.length, random)
        : random.shuffle(near.slice(0, secret.length));
    // A surplus shows as whites, so each peg is kept from the place where it would be black.
    const pointed = secret.map((peg) =>
      random.pick(near.slice(0, 2).filter((each, _, pair) => each !== peg || pair.length === 1)),
    );
    const odd = [
      plain.with(random.int(plain.length), strangers.get(availablePegs)!),
      plain.with(plain.length - 1, plain[0]!),
      ...(used.has("guess") ? [plain.slice(0, -1), [...plain, plain[0]!]] : []),
      ...game.guesses.slice(0, 1).map(({ code }) => code),
    ];
    const usual = [secret, plain, random.shuffle(secret), ...(game.distinct ? [] : [pointed])];
    return [...usual, ...odd].map((guess) => ({ guess }));
  },

  cases: (moment) => [
    `${keysOf(moment, "BLACK")} and ${keysOf(moment, "WHITE")}, ${hasRepeats(moment.move!.guess)}`,
  ],

  ifRefused: (game, move) => (isRepeat(game, move.guess) ? move : undefined),

  *secrets(search) {
    for (const secret of secretsFor(search)) yield { secret };
  },

  explain(subject, moment, { move, ending }) {
    const { state, status } = moment;
    if (subject === "secret") return `The secret is ${spaced(state.secret)}, but another is shown.`;
    if (subject === "ending" && status.outcomes?.[0] === "won")
      return `The guess ${spaced(move!.guess)} is the secret, but does not win.`;
    if (subject === "ending" && ending === undefined)
      return "The game should be lost, with no attempt left, but it goes on.";
    if (subject === "ending" && ending === "lost")
      return `The game is lost with ${count(state.guesses.length, "attempt")} used, but should go on.`;
    if (!["black", "white", "total"].includes(subject)) return undefined;
    const right = `${keysOf(moment, "BLACK")} black and ${keysOf(moment, "WHITE")} white`;
    return `Against the secret ${spaced(state.secret)}, the guess ${spaced(move!.guess)} should score ${right}.`;
  },
};

const spaced = (code: Shown): string => [code].flat().join(" ");

/** One mark may be part of the other, as "right" is of "nearly right": the longer goes first. */
function timesIn(marks: string, mark: string, other?: string): number {
  const pieces = other?.includes(mark) ? marks.split(other) : [marks];
  return pieces.reduce((sum, piece) => sum + piece.split(mark).length - 1, 0);
}

/** Reads pegs in any case and punctuation, by name or by initial. A stranger is kept as it is. */
function readCode(text: string, length: number, pegs: readonly Peg[]): Result<Code, string> {
  const isPart = (character: string): boolean =>
    /[\p{L}\p{M}\p{N}]/u.test(character) || pegs.some((peg) => peg.includes(character));
  const words =
    Array.from(text, (character) => (isPart(character) ? character : " "))
      .join("")
      .match(/\S+/g) ?? [];
  const code = (words.length === length ? words : Array.from(words.join(""))).map((name) => {
    const word = name.toLowerCase();
    const isNear = (peg: string): boolean => peg.startsWith(word) || word.startsWith(peg);
    const near = /\d/.test(name) ? [] : pegs.filter((peg) => isNear(peg.toLowerCase()));
    if (pegs.includes(name)) return name;
    return near.find((peg) => near.length === 1 || peg.toLowerCase() === word) ?? name;
  });
  // Among numbered pegs any number is meant as one. Other strangers alone may be any words at all.
  const areNumbers = [...code, ...pegs].every((peg) => /^\d+$/.test(peg));
  if (code.length === length && (areNumbers || code.some((peg) => pegs.includes(peg))))
    return ok(code);
  return err(`secret captured ${quote(text)}, which does not read as ${count(length, "peg")}.`);
}

/** Something of the pegs' own kind, so that only the palette can tell it from one. */
function strangerTo(pegs: readonly Peg[]): Peg {
  const digits = pegs.every((peg) => /^\d+$/.test(peg)) ? ["9", "8", "7", "0"] : [];
  const names = pegs.some((peg) => peg.length > 1) ? palette(10).toReversed() : [];
  const taken = pegs.map((peg) => peg.toLowerCase());
  const stranger =
    [...digits, ...names, "Z", "J", "?"].find((peg) => !taken.includes(peg.toLowerCase())) ?? "%";
  return pegs.join() === taken.join() ? stranger.toLowerCase() : stranger;
}
