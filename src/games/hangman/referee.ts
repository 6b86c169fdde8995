import { attemptTrials, err, ok, type Refereeing, type Shown } from "turnwise";
import { count, quote, range } from "turnwise/base";
import { asLetter, isShown, lettersOf, lowerCase } from "./letters.js";
import type { HangmanTypes } from "./rules.js";
import { alphabetOf, lastMaskAt, lettersIn, wordsFor } from "./secrets.js";
import { BLANK, has, type State } from "./state.js";
import { BUILT_IN_WORDS } from "./words.js";

/** Programs go wrong on letters that come twice. */
const AWKWARD_WORDS = ["banana", "letter", "level", "pepper", "bookkeeper", "puzzle", "rhythm"];
/** The likeliest first: in `['_', '_']` and `-.-.-` the other marks only part the places. */
const USUAL_BLANKS = [/_/, /\*/, /-/, /\?/, /#/, /\./, /(?![ -~])[\p{S}\p{P}]/u];
const LIVES = "The count of lives on the screen";

// Only what is left matters here, and the state keeps no more.
const limit = attemptTrials<HangmanTypes>(({ guessesLeft, misses }) =>
  misses === undefined ? { used: 0, most: guessesLeft } : { used: misses, most: "unlimited" },
);

const isRepeat = ({ guessed }: State, letter: string): boolean => has(guessed, lowerCase(letter));
const isInWord = ({ word }: State, letter: string): boolean =>
  has(lettersOf(word), lowerCase(letter));
const maskIn = (text: string, blank?: string): string =>
  (blank ? text.split(blank) : [text]).map((run) => lettersIn(run).join("")).join(BLANK);

/** Whether a new letter was a hit. Programs say what they like of other guesses. */
const verdict = (wanted: boolean): NonNullable<Refereeing<HangmanTypes>["facts"]>[string] => ({
  of: ({ before, move }) =>
    before && move && asLetter(move.letter, before) && !isRepeat(before, move.letter)
      ? isInWord(before, move.letter) === wanted
      : undefined,
  say: () => (wanted ? "a hit" : "a miss"),
});

/** How programs of Hangman speak. */
export const referee: Refereeing<HangmanTypes> = {
  noun: "guess",
  open: ["repeats"],
  extras: {
    options: { alphabet: "the letters to guess, the commonest first" },
    spelling: { blank: "what stands for a hidden letter" },
  },
  facts: {
    hit: verdict(true),
    miss: verdict(false),
    mask: {
      of: ({ view }) => maskIn(view.pattern, BLANK),
      say: (mask) => `the word is shown as ${lettersOf(String(mask)).join(" ")}`,
      title: "The mask",
    },
    lives: {
      ...limit.facts.left,
      say: (lives) => `${count(Number(lives), "life", "lives")} left`,
      title: LIVES,
    },
    misses: {
      of: ({ setup, view }) => view.misses ?? setup.lives - view.guessesLeft,
      say: (misses) => count(Number(misses), "miss", "misses"),
      title: LIVES,
    },
    secret: {
      of: ({ state }) => lettersIn(state.word).join(""),
      say: (word) => `the word is given as ${quote(word)}`,
      title: "The word shown at the end",
    },
  },

  read(turns, { extras }) {
    const { texts, ending } = turns.at(-1)!;
    const masks = turns.flatMap((turn) => turn.texts.mask ?? []);
    const blank =
      extras.blank ??
      masks.flatMap((mask) => USUAL_BLANKS.flatMap((each) => each.exec(mask)?.[0] ?? []))[0];
    const mask = texts.mask === undefined ? undefined : maskIn(texts.mask, blank);
    if (mask === "")
      return err(
        `mask captured ${quote(texts.mask)}, which has no letters or blanks. Set spelling.blank.`,
      );
    if (texts.hit !== undefined && texts.miss !== undefined)
      return err("Both hit and miss fit the reply.");

    const word = ending && texts.secret !== undefined ? lettersIn(texts.secret) : undefined;
    const runs = texts.secret?.match(/[\p{L}\p{M}\p{N}]+/gu)?.length;
    const isPlain = word?.length === lettersOf(maskIn(masks[0] ?? "", blank)).length;
    if (word && !isPlain && (word.length < 2 || (runs !== 1 && runs !== word.length)))
      return err(`secret captured ${quote(texts.secret)}, which is not the word alone.`);
    // At a loss, some programs fill the mask in to give the word away.
    const isGivenAway = ending === "lost" && mask?.includes(BLANK) === false;
    const shown: Record<string, Shown | undefined> = {
      mask: isGivenAway ? undefined : mask,
      secret: word?.join("") ?? (isGivenAway ? mask : undefined),
    };

    const missed = lettersIn(texts.misses ?? "");
    const isTyped = (letter: string): boolean =>
      turns.some(({ move }) => lowerCase(move?.letter ?? "") === letter);
    return ok(
      missed.length > 0 && missed.every(isTyped) ? { ...shown, misses: missed.length } : shown,
    );
  },

  moveParts: ({ letter }) => ({ letter: letter.trim() }),
  setupParts: ({ lives, unlimited }) => ({ lives: unlimited ? "unlimited" : lives }),

  groups: ({ options: { repeats, malformed } }) => [
    {
      ...limit.group,
      summary: "the game is lost with the last life, and not before",
      about: ["ending", "lost", "lives"],
    },
    { name: "secret", summary: "the word shown at the end fits the replies", about: ["secret"] },
    {
      name: "repeated-guesses",
      summary: `a letter that is guessed again ${{ judged: "is judged like a new one", free: "costs nothing", miss: "costs a life", any: "brings the win no nearer" }[repeats ?? "any"]}`,
      inMove: (state, { letter }) => isRepeat(state, letter),
    },
    {
      name: "not-one-letter",
      summary: `anything but one letter costs ${malformed === "costs" ? "a life" : "nothing"}`,
      isIllegal: true,
      inMove: (state, { letter }) => asLetter(letter, state) === undefined,
    },
    {
      name: "capitals",
      summary: "a capital is as good as a small letter",
      optional: true,
      inMove: (_, { letter }) => letter !== lowerCase(letter),
    },
  ],

  moves(state, random, terms) {
    const letters = lettersOf(state.word);
    const isHit = (letter: string): boolean => has(letters, letter);
    const isKnown = terms.used.has("word") || terms.options.word !== undefined;
    const left = [
      ...new Set([...alphabetOf(terms), ...(isKnown ? lettersIn(state.word) : [])]),
    ].filter((letter) => !has(state.guessed, letter) && !isShown(letter, state));
    const hits = left.filter(isHit).slice(0, 2);
    const absent = left.filter((letter) => !isHit(letter));
    // These change with each life that is lost, since a program may take the same one again for a repeat.
    const stage = state.misses ?? state.guessesLeft;
    const odd = hits.slice(0, 1).flatMap((letter) => [
      letter.toUpperCase(),
      letter + (absent[stage % absent.length] ?? letter),
      // The usual rules take a digit as a guess, and programs do not. The space, which is not typed, makes it illegal.
      `${stage % 10} `,
    ]);
    // No miss is repeated before there is a hit to repeat, as that might end the game too soon.
    const again = (state.guessed.some(isHit) ? [true, false] : []).flatMap(
      (wanted) => random.shuffle(state.guessed).find((letter) => isHit(letter) === wanted) ?? [],
    );
    return [...hits, ...absent.slice(-2), ...again, ...odd].map((letter) => ({ letter }));
  },

  cases({ before, move }) {
    const times = lettersOf(before!.word).filter((letter) => letter === move!.letter).length;
    return [`a letter that the word has ${Math.min(times, 3)} times`];
  },

  // A repeat that costs a life may be called a refusal all the same.
  ifRefused: (state, move) => (isRepeat(state, move.letter) ? move : undefined),

  plant(terms, random) {
    if (!terms.used.has("word") || terms.options.word !== undefined) return undefined;
    if (terms.extras.alphabet === undefined)
      return { word: random.pick(random.pick([AWKWARD_WORDS, BUILT_IN_WORDS])) };
    const letters = random.shuffle(alphabetOf(terms)).slice(0, 4);
    return {
      word: random.shuffle([...letters, ...range(2).map(() => random.pick(letters))]).join(""),
    };
  },

  *secrets(search) {
    for (const word of wordsFor(search)) yield { word };
  },

  // A word that has every letter of the mask in its place is hardly another, so the mask has left some out.
  believesSecret(turns) {
    const word = lettersOf(String(turns.at(-1)!.shown.secret));
    const mask = lettersOf(turns[lastMaskAt(turns)]?.shown.mask?.toString() ?? "");
    return (
      mask.length === word.length &&
      mask.some((letter) => letter !== BLANK) &&
      mask.every((letter, at) => letter === BLANK || letter === word[at])
    );
  },

  explain(subject, { view, status, state }, { ending, shown }) {
    if (subject === "mask" || subject === "secret") {
      const isResized = lettersOf(String(shown[subject])).length !== lettersIn(state.word).length;
      return `The word is ${quote(state.word)}, so this reply is wrong${isResized ? " about the number of letters" : ""}.`;
    }
    if (subject !== "ending") return undefined;
    if (status.outcomes?.[0] === "won")
      return "Every letter of the word has been guessed, but the game is not won.";
    if (ending === "won")
      return "The game is won, but not every letter of the word has been guessed.";
    if (ending === undefined) return "The game should be lost, with no life left, but it goes on.";
    return view.misses === undefined
      ? `The game is lost, but should go on with ${count(view.guessesLeft, "life", "lives")} left.`
      : undefined;
  },
};
