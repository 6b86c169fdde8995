import { attemptTrials, type Fact, illegalMoves, type Trials } from "turnwise";
import { faultIn, type GuessTheNumberTypes } from "./rules.js";

const limit = attemptTrials<GuessTheNumberTypes>(({ used, attempts }) => ({
  used,
  most: attempts,
}));

const hint = (wanted: string): Fact<GuessTheNumberTypes> => ({
  of: ({ before, view: { guesses } }) =>
    before && guesses.length > before.guesses.length ? guesses.at(-1)!.hint === wanted : undefined,
  say: () => `too ${wanted}`,
  isAnswer: true,
  title: "The hints",
});

export const trials: Trials<GuessTheNumberTypes> = {
  groups: [
    limit.group,
    ...illegalMoves<GuessTheNumberTypes>(faultIn, {
      OutOfRange: "a guess outside the range is illegal",
    }),
  ],

  setups: [{ most: 2, attempts: 1 }, { least: -2, most: 2, attempts: 2 }, { attempts: 7 }, {}],

  repertoire({ least, most, secret }, random) {
    const drawn = [1, 2, 3].map(() => least + random.int(most - least + 1));
    const guesses = [secret, secret - 1, secret + 1, least, most, ...drawn];
    return guesses.filter((guess) => guess >= least && guess <= most).map((guess) => ({ guess }));
  },
  probes: ({ least, most }) => [{ guess: least - 1 }, { guess: most + 1 }],
  secretFields: ["secret"],

  referee: {
    noun: "guess",
    facts: {
      low: hint("low"),
      high: hint("high"),
      ...limit.facts,
      secret: {
        of: ({ view }) => view.secret,
        say: (secret) => `the number ${Number(secret)}`,
        title: "The number shown at the end",
      },
    },
    cases: ({ state, move }) => [
      `${Math.max(-2, Math.min(2, move!.guess - state.secret))} off`,
      ...[state.least, state.most].filter((end) => end === move!.guess).map(String),
    ],

    // The middle of what the hints leave comes first, since guessing that wins soonest.
    *secrets({ turns, setup }) {
      const { secret } = turns.at(-1)!.shown;
      if (secret !== undefined && turns.at(-1)!.ending) return yield { secret: Number(secret) };
      const guesses = (name: string): number[] =>
        turns.flatMap(({ move, shown }) => (move && shown[name] ? move.guess : []));
      const middle =
        (Math.max(setup.least - 1, ...guesses("low")) +
          Math.min(setup.most + 1, ...guesses("high"))) /
        2;
      const near = turns.flatMap(({ move }) =>
        move ? [move.guess, move.guess - 1, move.guess + 1] : [],
      );
      const secrets = [Math.floor(middle), ...near.toReversed(), setup.least, setup.most];
      yield* secrets
        .filter((each) => each >= setup.least && each <= setup.most)
        .map((each) => ({ secret: each }));
    },

    explain(subject, { state, view, move }) {
      if (subject !== "low" && subject !== "high") return undefined;
      const right = view.guesses.at(-1)!.hint;
      return `The number is ${state.secret}, so the guess ${move!.guess} is ${right === "right" ? right : `too ${right}`}.`;
    },
  },
};
