import type { HangmanView, HiddenWord } from "../state.js";
import { fitTo, isPlayable, isUnjoined, spell, type Spelling } from "./spelling.js";

/** A prime larger than any array's length, so that striding by it visits every index. */
const STRIDE = 4_294_967_311;

/** About a third of a second. */
const MOST_WORK = 30_000_000;
const WORD_WORK = 20;
/**
 * The work for each character: to check the word's length, to spell it by splitting or with the
 * segmenter, and to encode it.
 */
const CHARACTER_WORK = { glance: 1, split: 5, segment: 150, keep: 90 };

/** The words that fit a view. */
export interface Fitting {
  /** Each once. Unless `exact`, only those in a sample of the list. */
  readonly spellings: readonly Spelling[];
  /** How many the whole list has, or is likely to. */
  readonly count: number;
  readonly exact: boolean;
}

/** Every item once, in strides round the list, so that any first few are spread over all of it. */
export function* sampleOf<Item>(items: readonly Item[]): Iterable<Item> {
  const stride = STRIDE % items.length;
  for (let taken = 0, index = 0; taken < items.length; taken++) {
    yield items[index]!;
    index = (index + stride) % items.length;
  }
}

/**
 * Finds the words that fit by scanning. Indexing millions of words would take too long for a hint.
 */
export function fitting(words: readonly HiddenWord[], view: HangmanView): Fitting {
  const fits = fitTo(view);
  const { length } = spell(view.pattern);
  const found = new Map<string, Spelling>();
  let [read, work] = [0, 0];
  for (const word of sampleOf(words)) {
    if (work > MOST_WORK) break;
    read++;
    work += WORD_WORK + word.length * CHARACTER_WORK.glance;
    const isSimple = isUnjoined(word);
    if (isSimple && word.length !== length) continue;
    work += word.length * (isSimple ? CHARACTER_WORK.split : CHARACTER_WORK.segment);
    const spelling = spell(word);
    if (!fits(spelling) || !isPlayable(word, spelling)) continue;
    work += length * CHARACTER_WORK.keep;
    found.set(spelling.join(""), spelling);
  }
  const exact = read === words.length;
  const count = exact ? found.size : Math.round((found.size * words.length) / read);
  return { spellings: [...found.values()], count, exact };
}
