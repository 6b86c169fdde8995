import type { Player } from "turnwise";
import { keyOf, type LetterRules } from "../letters.js";
import type { HangmanTypes } from "../rules.js";
import type { HangmanView, HiddenWord } from "../state.js";
import { lexiconOf, placesOf } from "./lexicon.js";
import { outcomesOf, type WordPosition, positionOf } from "./position.js";
import { fitTo, shapeOf, spell, type Spelling, wordsByShape } from "./spelling.js";
import { planFor, type Strategy } from "./strategy.js";
import { unlistedGuesser } from "./unlisted.js";

/** A strategy's guess, and what follows each reply. It grows as matches ask for it. */
interface GuessTree {
  readonly letter: string;
  readonly lives: number;
  /** `undefined` where no listed word gives that reply. */
  after(places: string): GuessTree | undefined;
}

/**
 * A view lists its guesses in order, and its pattern holds every reply, so the bot finds its place
 * by walking a tree from the top. The trees only save time: no answer depends on earlier matches.
 */
export function botFor(strategy: Strategy, words: readonly HiddenWord[]): Player<HangmanTypes> {
  const trees = new Map<string, GuessTree | undefined>();
  const guessUnlisted = unlistedGuesser(words);
  const shapes = new Map<LetterRules["symbols"], Map<string, Spelling[]>>();

  function listedGuess(view: HangmanView): string | undefined {
    const known = spell(view.pattern);
    const shape = shapeOf(known, view);
    if (!shapes.has(view.symbols)) shapes.set(view.symbols, wordsByShape(words, view));
    const spellings = shapes.get(view.symbols)!.get(shape);
    if (spellings === undefined) return undefined;

    const history = view.guessed.map(keyOf).toReversed();
    const lives = view.guessesLeft + history.filter((letter) => !known.includes(letter)).length;
    const key = [view.symbols, view.hasOtherLetters, shape].join();
    if (trees.get(key)?.lives !== lives) {
      const opening = { ...view, pattern: shape, guessesLeft: lives, guessed: [] };
      // Unless something was announced, every word of the shape fits.
      const possible =
        view.hasOtherLetters === undefined ? spellings : spellings.filter(fitTo(opening));
      trees.set(key, treeFor(strategy, possible, opening));
    }

    let tree = trees.get(key);
    for (const letter of history) {
      if (tree === undefined) return undefined;
      // Someone else has been guessing, so the plan must be made anew from here.
      if (tree.letter !== letter) {
        return treeFor(strategy, spellings.filter(fitTo(view)), view)?.letter;
      }
      tree = tree.after(placesOf(letter, known));
    }
    return tree?.letter;
  }

  return { choose: (view) => ({ letter: listedGuess(view) ?? guessUnlisted(view) }) };
}

/** For the words that fit the view of a match under way, if there are any. */
function treeFor(
  strategy: Strategy,
  spellings: readonly Spelling[],
  view: HangmanView,
): GuessTree | undefined {
  if (spellings.length === 0) return undefined;
  const lexicon = lexiconOf(spellings, view);
  const root = positionOf(lexicon, view);
  const plan = planFor(strategy, lexicon, root);

  function treeAt(position: WordPosition): GuessTree {
    const guess = plan.letterFor(position);
    const letter = lexicon.alphabet[guess]!;
    const branches = new Map<string, { readonly outcome: WordPosition; tree?: GuessTree }>();
    for (const outcome of outcomesOf(lexicon, position, guess)) {
      branches.set(placesOf(letter, spellings[outcome.words[0]!]!), { outcome });
    }
    return {
      letter,
      lives: position.lives,
      after(places) {
        const branch = branches.get(places);
        return branch && (branch.tree ??= treeAt(branch.outcome));
      },
    };
  }

  return treeAt(root);
}
