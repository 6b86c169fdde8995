import {
  attemptTrials,
  err,
  illegalMoves,
  ok,
  type RuleGroup,
  type SecretSearch,
  type Trials,
} from "turnwise";
import { quote } from "turnwise/base";
import { faultIn, type FiveLettersTypes, isFiveLetters, marksFor } from "./rules.js";
import { untriedLetters } from "./unknowns.js";

type Group = RuleGroup<FiveLettersTypes>;

const NO_WORD = "qzxvj";
const NO_LETTERS = "ab1de";

const limit = attemptTrials<FiveLettersTypes>(({ used, attempts }) => ({ used, most: attempts }));

const isTwiceIn = (word: string, letter: string): boolean =>
  word.indexOf(letter) !== word.lastIndexOf(letter);

/** Whether a letter that both words have comes twice in one of them. */
const sharesARepeat = (word: string, guess: string): boolean =>
  guess
    .split("")
    .some(
      (letter) => word.includes(letter) && (isTwiceIn(word, letter) || isTwiceIn(guess, letter)),
    );

export function trialsOver(words: readonly string[]): Trials<FiveLettersTypes> {
  const groups: Group[] = [
    {
      name: "repeated-letters",
      summary: "a letter is marked no more often than the word has it",
      about: ["marks"],
      // Until the word is known, any letter that the guess repeats may be in it.
      inMove: ({ word }, { guess }) => sharesARepeat(guess, guess) || sharesARepeat(word, guess),
    },
    limit.group,
    ...illegalMoves<FiveLettersTypes>((state, move) => faultIn(state, move, words), {
      WrongLength: "a guess that is too short or too long is illegal",
      NotLetters: "a guess with a digit in it is illegal",
      NotAWord: "with the option dictionary: true, a guess that is no word is illegal",
    }),
  ];
  const odd = ["abcd", "planet", NO_LETTERS].map((guess) => ({ guess }));

  return {
    groups,
    setups: [{ attempts: 1 }, { attempts: 2, word: "level" }, {}],
    secretFields: ["word"],
    probes: ({ dictionary }) => (dictionary ? [...odd, { guess: NO_WORD }] : odd),
    repertoire: ({ word }, random) =>
      [word, ...[1, 2, 3, 4, 5, 6].map(() => random.pick(words))].map((guess) => ({ guess })),

    referee: {
      noun: "guess",
      facts: {
        marks: {
          of: ({ before, view: { guesses } }) =>
            before && guesses.length > before.guesses.length ? guesses.at(-1)!.marks : undefined,
          say: (marks) => `marked ${[marks].flat().slice(-5).join(" ")}`,
          isAnswer: true,
          title: "The marks",
          spelling: {
            correct: ["<green>", "🟩"],
            present: ["<yellow>", "🟨"],
            absent: ["<grey>", "<red>", "<plain>", "⬛", "⬜", "_", "-"],
          },
        },
        ...limit.facts,
        secret: {
          of: ({ view }) => view.word,
          say: (word) => `the word ${quote(word)}`,
          title: "The word shown at the end",
        },
      },

      read(turns) {
        const { texts, ending } = turns.at(-1)!;
        const secret = ending && texts.secret?.replace(/\P{L}/gu, "").toLowerCase();
        return secret === undefined || secret.length === 5
          ? ok({ secret })
          : err(`secret captured ${quote(texts.secret)}, which is not five letters.`);
      },

      groups: ({ options }) =>
        groups
          .filter(({ name }) => name !== "not-a-word" || options.dictionary !== false)
          .map((group) => ({
            ...group,
            optional: group.name === "not-a-word" && !options.dictionary,
          })),

      // A program's own dictionary differs from ours, so with one we type only words that both should have.
      moves(state, random) {
        const drawn = [1, 2, 3].map(() => random.pick(words));
        const telling = Array.from({ length: 20 }, () => random.pick(words)).filter((word) =>
          sharesARepeat(state.word, word),
        );
        const fresh = [state.word, ...drawn, ...telling.slice(0, 2)].filter(
          (word) =>
            (!state.dictionary || words.includes(word)) &&
            state.guesses.every(({ guess }) => guess !== word),
        );
        return [
          ...[...fresh, ...(state.dictionary ? [NO_WORD] : [])].map((guess) => ({ guess })),
          ...odd,
        ];
      },

      // A case is how one letter is marked, in each of its places.
      cases({ state: { word, guesses } }) {
        const { guess = "", marks = [] } = guesses.at(-1) ?? {};
        const marksOf = (letter: string): string =>
          marks.filter((_, place) => guess[place] === letter).join();
        return guess.split("").map((letter) => `${marksOf(letter)}, ${isTwiceIn(word, letter)}`);
      },

      ifRefused: (_, { guess }, { options }) =>
        options.dictionary !== false && isFiveLetters(guess) ? { guess: NO_LETTERS } : undefined,

      refusalAdvice: "If it takes only the words of its own list, give that list with --words.",

      *secrets(search) {
        for (const word of wordsFor(words, search)) yield { word };
      },

      explain: (subject, { state, view, move }) =>
        subject === "marks"
          ? `Against the word ${quote(state.word)}, the guess ${quote(move!.guess)} should be marked ${view.guesses.at(-1)!.marks.join(" ")}.`
          : undefined,
    },
  };
}

/** The listed words that fit the marks, and then any five letters that do. */
function* wordsFor(
  words: readonly string[],
  { turns, random }: SecretSearch<FiveLettersTypes>,
): Iterable<string> {
  const last = turns.at(-1)!;
  if (last.shown.secret !== undefined) return yield String(last.shown.secret);
  if (last.ending === "won" && last.move && isFiveLetters(last.move.guess)) yield last.move.guess;
  const clues = turns.flatMap(({ move, shown, isRefusal }) =>
    move && shown.marks && !isRefusal && isFiveLetters(move.guess) && move.guess !== NO_WORD
      ? { guess: move.guess, marks: [shown.marks].flat().slice(-5) }
      : [],
  );
  const fits = (word: string): boolean =>
    clues.every(({ guess, marks }) =>
      marksFor(word, guess).every((mark, at) => mark === marks[at]),
    );
  yield* random.shuffle(words.filter(fits)).slice(0, 20);

  // Any letter that was never marked as in the word would do as well as any other.
  const found = new Set(
    clues.flatMap(({ guess, marks }) =>
      Array.from(guess).filter((_, place) => marks[place] !== "absent"),
    ),
  );
  const others = random.shuffle(untriedLetters(clues));
  function* complete(start: string): Iterable<string> {
    if (start.length === 5) return yield* fits(start) ? [start] : [];
    const place = start.length;
    for (const letter of [...found, ...others.slice(0, 2)])
      if (
        clues.every(
          ({ guess, marks }) => (guess[place] === letter) === (marks[place] === "correct"),
        )
      )
        yield* complete(start + letter);
  }
  yield* complete("");
}
