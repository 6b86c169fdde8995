import { type Game, ok, withCapabilities } from "turnwise";
import { quote } from "turnwise/base";
import { type FiveLettersTypes, isFiveLetters, type ListRules, rules, rulesOver } from "./rules.js";
import { text } from "./text.js";
import { unknownsOver } from "./unknowns.js";
import { WORDS } from "./words.js";

type FiveLetters = Game<FiveLettersTypes>;

/** Five Letters over a list of your own, whose words are five letters from a to z, in either case. */
export function fiveLettersWith(words: readonly string[]): Game<FiveLettersTypes> {
  if (words.length === 0) throw new RangeError("Five Letters needs at least one word.");
  const stray = words.find((word) => !isFiveLetters(word));
  if (stray !== undefined) throw new RangeError(`${quote(stray)} is not five letters from a to z.`);

  const listed: FiveLetters = { ...rules, ...membersFor(words) };
  return withCapabilities(listed, {
    text,
    reveal: (state, viewer) => ({ ...rules.view(state, viewer), word: state.word }),
    viewEvent: (event) => event,
    daily: {},
    file: {
      flag: "words",
      description: "play with the five-letter words of this file",
      load(file) {
        const read = file.words((entry) =>
          isFiveLetters(entry) ? undefined : "must be five letters from a to z",
        );
        return read.ok ? ok(membersFor(read.value)) : read;
      },
    },
  });
}

/** Five Letters on the contract, over the built-in list. */
export const fiveLetters: Game<FiveLettersTypes> = withCapabilities(fiveLettersWith(WORDS), {
  module: import.meta.url,
});

export default fiveLetters;

/** All of the game that depends on its list. */
function membersFor(
  given: readonly string[],
): ListRules & Pick<FiveLetters, "sample" | "disguise" | "trials"> {
  const words = [...new Set(given.map((word) => word.toLowerCase()))];
  return {
    ...rulesOver(words),
    ...unknownsOver(words),
    trials: async () => (await import("./trials.js")).trialsOver(words),
  };
}
