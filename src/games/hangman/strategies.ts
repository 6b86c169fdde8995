import {
  type Appraisal,
  err,
  type Hint,
  ok,
  type Player,
  type Result,
  type Strategies,
} from "turnwise";
import { count, grouped, map } from "turnwise/base";
import { byLanguage } from "./language.js";
import { asLetter, keyOf } from "./letters.js";
import type { HangmanTypes } from "./rules.js";
import { type Advice, advise, type Comparison, type RatedLetter } from "./solver/advice.js";
import { botFor } from "./solver/bot.js";
import { fitting } from "./solver/sample.js";
import { distinctWords } from "./solver/spelling.js";
import { unlistedGuesser } from "./solver/unlisted.js";
import { type HangmanView, has, type HiddenWord } from "./state.js";
import type { WordList } from "./word-list.js";

type Move = HangmanTypes["move"];

const UNLISTED = "suits the letters round the blanks, as no listed word was found to fit";
/** In expected misses. Sound letters often differ by a tenth, and a wasted guess costs one. */
const LEAST_MISTAKE = 0.25;

/** Best play in the language of each match. */
export function strategiesOver(list: WordList): Strategies<HangmanTypes> {
  const strategiesIn = byLanguage((language) => strategiesFor(list(language)));
  const bot = (name: string) => (): Player<HangmanTypes> => ({
    choose: (view, ...rest) => strategiesIn(view.language).bots![name]!().choose(view, ...rest),
  });
  return {
    hint: (view, seat) => strategiesIn(view.language).hint(view, seat),
    appraise: (view, seat, move) => strategiesIn(view.language).appraise(view, seat, move),
    remaining: (view, seat) => strategiesIn(view.language).remaining(view, seat),
    bots: { frequency: bot("frequency"), lookahead: bot("lookahead") },
    yardstick: () => "lookahead",
    secrets: (options) => strategiesIn(options.language).secrets!(options),
  };
}

/** Best play where the word is likely to be one of these: the most wins, then the fewest misses. */
export function strategiesFor(words: readonly HiddenWord[]): Strategies<HangmanTypes> {
  const guessUnlisted = unlistedGuesser(words);
  const frequency = botFor("frequency", words);
  const lookahead = botFor("lookahead", words);

  function hint(view: HangmanView): Result<Hint<Move>, string> {
    if (view.word !== undefined) return err("The match is over.");
    const advice = advise(words, view);
    if (advice === undefined) {
      return ok({ move: { letter: guessUnlisted(view) }, reason: UNLISTED, exact: false });
    }
    const { best, exact } = advice;
    return ok({ move: { letter: best.letter }, reason: describeHits(best, advice), exact });
  }

  return {
    hint,
    appraise: (view, _seat, move) => appraise(words, view, move),
    remaining(view) {
      const { count: amount, exact } = fitting(words, view);
      return amount === 0 ? undefined : { amount, unit: "words", exact };
    },
    bots: { frequency: () => frequency, lookahead: () => lookahead },
    secrets(options) {
      const dealt =
        options.word === undefined
          ? Array.from(distinctWords(words), ([word]) => word)
          : [options.word];
      return { count: dealt.length, all: () => map(dealt, (word) => ({ ...options, word })) };
    },
  };
}

function appraise(words: readonly HiddenWord[], view: HangmanView, move: Move): Appraisal<Move> {
  if (view.word !== undefined) {
    return { isBest: false, unjudged: true, comment: "comes too late", exact: true };
  }
  const letter = asLetter(move.letter, view);
  const advice = advise(words, view);
  const best = advice && { letter: advice.best.letter };
  if (letter === undefined || has(view.guessed, letter)) {
    const comment = letter === undefined ? "is not one letter" : "was tried already";
    return { best, isBest: false, comment, exact: true };
  }
  if (advice === undefined) {
    const comment = "cannot be judged, as no listed word was found to fit";
    return { isBest: false, unjudged: true, comment, exact: false };
  }
  const comparison = advice.compare(keyOf(letter));
  const cost = describeCost(comparison, advice);
  const comment = describeHits(comparison.rival, advice) + (cost ?? "");
  return { best, isBest: cost === undefined, comment, exact: comparison.exact };
}

function describeHits({ hits }: RatedLetter, { words, isSample }: Advice): string {
  if (isSample) return `is in ${grouped(hits)} of ${count(words, "sampled word")} that fit`;
  if (words === 1) return `is ${hits === 1 ? "in" : "not in"} the only word that fits`;
  return `is in ${grouped(hits)} of the ${grouped(words)} words that fit`;
}

/** The end of a comment on a guess that is worse than the best. */
function describeCost({ best, rival }: Comparison, { words }: Advice): string | undefined {
  if (rival.hits === 0) return ", so it wastes a move";
  const isMistake = (extraMisses: number): boolean => extraMisses >= LEAST_MISTAKE * words;
  if (best.cost === undefined || rival.cost === undefined) {
    if (!isMistake(best.hits - rival.hits)) return undefined;
    return `, where the best is in ${grouped(best.hits)}`;
  }
  const [wins, mostWins] = [words - rival.cost.lost, words - best.cost.lost];
  if (wins < mostWins) {
    return ` and goes on to win ${grouped(wins)}, where the best wins ${grouped(mostWins)}`;
  }
  if (wins > mostWins || !isMistake(rival.cost.misses - best.cost.misses)) return undefined;
  const [misses, fewest] = [rival.cost, best.cost].map((cost) => (cost.misses / words).toFixed(1));
  return ` and wins as many, but expects ${misses} misses, where the best expects ${fewest}`;
}
