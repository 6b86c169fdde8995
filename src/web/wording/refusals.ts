import { capitalised, inWords } from "./words.js";

/** A limit from here up is the machine's, or as good as none, and means nothing to a player. */
export const HUGE = 1e9;

const PATH = /^(options|move|body)((?:[.[].*?)?) (?=must |is missing|is not valid|has no field)/;
const HUGE_LIMIT = /must be (?:(at most|less than)|at least|more than) -?(?:\d{10}|[\d.]+e\+).*/;
/** What was typed, in quotation marks, or else a word that may be a field's name. */
const TOKEN = /"(?:\\.|[^"\\])*"|“.*?”|[\w-]+/g;
const COMPARISON = /\b(?:under|over|above|below|than|with|exceed) $/;

/**
 * A refusal as the page words it. The server writes for programs and the command line, so it has
 * "options.topFloor" where a form has the label "Top floor".
 */
export function withLabels(refusal: string): string {
  if (!PATH.test(refusal)) return refusal;
  return refusal
    .replace(PATH, (_, whole: string, path: string) => `${placeOf(path) ?? `The ${whole}`} `)
    .replace(HUGE_LIMIT, (_, isUpper?: string) => `is too ${isUpper ? "large" : "small"}.`);
}

/**
 * The same for the names in a sentence of the game's own. A name that is also an ordinary word is
 * taken for the field only where it begins the sentence, or ends a comparison.
 */
export function withFieldLabels(refusal: string, names: readonly string[]): string {
  if (PATH.test(refusal)) return refusal;
  return refusal.replace(TOKEN, (name: string, at: number) => {
    const isCompared = COMPARISON.test(refusal.slice(0, at)) && refusal[at + name.length] !== " ";
    const isField = names.includes(name) && (at === 0 || isCompared || inWords(name) !== name);
    return isField ? labelOf(name) : name;
  });
}

/** A list has one control, so what is inside it has no label of its own. */
function placeOf(path: string): string | undefined {
  const [field = "", ...inside] = path.split("[");
  const items = inside.map((part) =>
    inWords(
      part.replace(/^(\d+)]/, (_, index) => `item ${Number(index) + 1}`).replaceAll(".", ", "),
    ),
  );
  const parts = [field && labelOf(field.replaceAll(".", " ").trim()), ...items].filter(Boolean);
  return parts.length > 1 ? `${parts.join(", ")},` : parts[0] && capitalised(parts[0]);
}

function labelOf(name: string): string {
  return `“${capitalised(inWords(name))}”`;
}
