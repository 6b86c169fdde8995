import { ok } from "../result.js";
import { type WordEntry, type Format, isFilled, sampleOf, shareOf } from "./listing.js";

const WORD_COUNT = /^\s*\d+\s*(?:#.*)?$/;
/** Where the affix flags begin, or else fields such as "po:noun". */
const AFTER_WORD = /(?<!\\)\/|\t| [a-z]{2}:/;
/** Such as "1th/tc", which is there to make "11th". */
const NUMBER_PART = /^\d[^/]*\//;
/** As in "abbey/MS", but not in "and/or", "AC/DC" or "cat/Katze". */
const FLAGGED = /^[^/,;]*\p{Ll}[^/,;]*\/[A-Z\d][A-Z\d,]*\s*$/u;

/** A Hunspell dictionary: a count, and then a stem on each line, with the flags of its affixes. */
export const hunspell: Format = ({ name, lines }) => {
  const first = lines.findIndex(isFilled);
  const isCounted = WORD_COUNT.test(lines[first] ?? "");
  const isNamed = /\.dic$/i.test(name);
  const sample = sampleOf(lines);
  const hasSlashes = sample.some((line) => line.includes("/"));
  const flagged = shareOf(sample, (line) => FLAGGED.test(line));
  // A part that was cut from a dictionary has no count, and is known by its flags.
  if (!(isCounted ? isNamed || hasSlashes : flagged > (isNamed ? 0 : 0.5))) return undefined;

  return ok({
    *entries(): Iterable<WordEntry> {
      for (const [index, line] of lines.entries()) {
        if ((isCounted && index === first) || NUMBER_PART.test(line)) continue;
        // A line that begins with a tab is a comment, and gives no stem.
        const text = line.split(AFTER_WORD, 1)[0]!.replaceAll("\\/", "/").trim();
        if (text !== "") yield { text, place: index + 1 };
      }
    },
  });
};
