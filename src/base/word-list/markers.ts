import { take } from "../sequences.js";
import { type WordEntry, type WordEntries, shareOf, unquoted } from "./listing.js";

const SAMPLE_ENTRIES = 1000;

/** As in "- dog", "•dog" and "* [x] dog", but not in "-ing". Word processors put a tab after one. */
const BULLET = /^(?:[-*+–—](?:\s+|$)|[•◦▪■□●○‣⁃·\uf0b7]\s*)(?:\[[ xX]\]\s+)?/;
/** As in "1. dog", "2)dog" and "(3) dog", but not in "3.5 inch". */
const NUMERAL = /^(?:\d+(?:\.\d+)*[.)]|\(\d+\)|\[\d+\])(?:\s+|$|(?=\p{L}))/u;
/** As in "a) dog" and "iv. dog". */
const LETTER = /^\(?([a-z]|[ivxl]+)[.)](?:\s+|$)/i;

/**
 * A listing without its bullets and numerals. "1. FC Köln" and "E. coli" look numbered too, so
 * numerals go only where most entries have one, and letters only where they begin as a series.
 */
export function withoutMarkers(listing: WordEntries): WordEntries {
  const sample = take(listing.entries(), SAMPLE_ENTRIES).map(({ text }) => text);
  const letters = sample.flatMap((text) => LETTER.exec(text)?.[1] ?? []);
  const isLettered = /^(?:a,b|i,ii)$/i.test(letters.slice(0, 2).join());
  const markers = [BULLET, NUMERAL, ...(isLettered ? [LETTER] : [])];
  const isMarked = (text: string): boolean => markers.some((marker) => marker.test(text));
  const isList = shareOf(sample, isMarked) >= 0.5;
  const used = isList ? markers : [BULLET];
  // An unmarked first entry is a title only if all the rest are marked. After a tab, no word is.
  const isTitled = isList && sample.length > 2 && sample.slice(1).every(isMarked);

  function* entries(): Iterable<WordEntry> {
    let isFirst = true;
    for (const entry of listing.entries()) {
      const marker = used.find((each) => each.test(entry.text));
      if (marker !== undefined) {
        const text = unquoted(entry.text.replace(marker, ""));
        if (text !== "") yield { ...entry, text };
      } else if (isList && (entry.text.endsWith(":") || (isFirst && isTitled)))
        yield { ...entry, fault: "must be an item of the list, and not its title" };
      else yield entry;
      isFirst = false;
    }
  }
  const isPartly = !isList && sample.filter((text) => NUMERAL.test(text)).length > 1;
  const doubt =
    "some entries begin with a numeral, which was kept as part of a phrase. Number all of them, or none.";
  return { ...listing, entries, doubt: listing.doubt ?? (isPartly ? doubt : undefined) };
}
