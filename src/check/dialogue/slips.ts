// When a program seems wrong, the same games are judged again as if the dialogue were a little different.
import { isObject } from "../../base/json.js";
import { listOf, quote } from "../../base/phrases.js";
import { choices } from "../../base/sequences.js";
import type { Shown } from "../../core/capabilities/referee.js";
import { ENDINGS, type Find } from "../../programs/dialogue/reading.js";
import { unmarked } from "../../programs/pty/colours.js";
import { optionFields } from "../reading/settings.js";
import { choicesFor } from "../referee/deals.js";
import { type Fit, pathOf, type Turn } from "../referee/fits.js";
import { type Field, isJudged, type Referee } from "../referee/referee.js";
import { type Options, startOf } from "../referee/rulebook.js";
import { fitsFor } from "../referee/search.js";
import { fieldsIn } from "../referee/survey.js";
import type { PlayedGame } from "./play.js";
import type { DialogueSpec } from "./spec.js";

/** How far from the dialogue's number a program's own is looked for. */
const STEPS = [-1, 1, -2, 2, -3, 3];
const MOST_VALUES = 4;

interface Change {
  readonly edit?: (turn: Turn) => Turn;
  readonly changed?: Options;
  readonly sentence: string;
}

/** A value that the dialogue spells and the program has shown, but that the rules never gave. */
export function misnamedValue(
  { referee, dialogue }: DialogueSpec,
  played: readonly PlayedGame[],
): string | undefined {
  const spelled = Object.values(dialogue.spelling).filter(isObject).flatMap(Object.keys);
  const turns = played.flatMap((game) => game.turns);
  for (const { name, values } of referee.captured) {
    const shown = turns.flatMap((turn) => turn.shown[name] ?? []);
    const stray = spelled.find(
      (value) => shown.includes(value) && values?.includes(value) === false,
    );
    const isWrong = played.some(({ findings }) => findings.some(({ subject }) => subject === name));
    if (isWrong && stray !== undefined)
      return `The spelling seems to misname a value of ${name}: it has ${quote(stray)}, where the rules have ${listOf(values!, "and")}.`;
  }
  return undefined;
}

/** A pattern for one ending that also fits the line that tells of another, as `wins` fits "Nobody wins". */
export function looseEnding(played: readonly PlayedGame[]): string | undefined {
  const isSeenAlone = ({ name }: Find): boolean =>
    played.some(({ turns, twoEndings }) => !twoEndings && turns.at(-1)?.ending === name);
  for (const { transcript } of played.filter(({ twoEndings }) => twoEndings)) {
    const { text, finds = [] } = transcript.at(-1)!;
    const both = ENDINGS.flatMap((name) => finds.find((find) => find.name === name) ?? []);
    const line = unmarked(text)
      .split("\n")
      .find((each) => both.every((find) => each.includes(unmarked(find.text).trim())));
    const [loose, hidden] = both;
    if (line !== undefined && isSeenAlone(loose!) && !isSeenAlone(hidden!))
      return `The pattern for ${loose!.name} also fits ${quote(line.trim())}, which ${hidden!.name} is meant for. Make it longer.`;
  }
  return undefined;
}

/** Two things that the dialogue may have swapped, if swapping them back makes every game right. */
export function likelySwap(referee: Referee, played: readonly PlayedGame[]): string | undefined {
  const seen = shownIn(referee, played);
  const swap = (one: string, other: string, edit: Change["edit"]): Change => ({
    edit,
    sentence: `Every reply is right if ${one} and ${other} are swapped, so the dialogue seems to have them the wrong way round. If it does not, the program has.`,
  });
  const answers = seen
    .filter(({ isAnswer, values }) => isAnswer && !values)
    .map(({ name }) => name);
  const ofNames = Array.from(choices(answers, 2), ([a = "", b = ""]) =>
    swap(a, b, (turn) => ({
      ...turn,
      shown: { ...turn.shown, [a]: turn.shown[b], [b]: turn.shown[a] },
    })),
  );
  const ofValues = seen.flatMap(({ name, values = [] }) =>
    Array.from(choices(values.length > MOST_VALUES ? [] : values, 2), ([a = "", b = ""]) =>
      swap(a, b, (turn) => ({
        ...turn,
        shown: { ...turn.shown, [name]: exchanged(turn.shown[name], a, b) },
      })),
    ),
  );
  // Among several players, naming the wrong one is a common fault of the program's own.
  const ofEndings = swap("won", "lost", (turn) => ({
    ...turn,
    ending:
      turn.ending &&
      { won: "lost" as const, lost: "won" as const, drawn: turn.ending }[turn.ending],
  }));
  return firstThatFits(referee, played, [
    ...ofNames,
    ...ofValues,
    ...(referee.isProgram.length === 1 ? [ofEndings] : []),
  ]);
}

/** Another value of one option, by which every game is right. */
export function likelyOption(referee: Referee, played: readonly PlayedGame[]): string | undefined {
  const { game, terms, trials } = referee;
  const present = new Map([
    ...fieldsIn(referee.anyDeal.setup),
    ...fieldsIn(game.options.parse(terms.options)),
    ...fieldsIn(terms.options),
  ]);
  const names = optionFields(game)
    .map(({ name }) => name)
    .filter((name) => !trials.secretFields?.includes(name));
  // A limit that the dialogue leaves out is likely to be the length of the shortest loss.
  const lengths = played.flatMap(({ outcome, moves }) => (outcome === "lost" ? moves.length : []));
  const changes = names.flatMap((name) => {
    const value = present.get(name);
    const near = typeof value === "number" ? STEPS.map((step) => value + step) : [];
    const numbers = value === "unlimited" && lengths.length > 0 ? [Math.min(...lengths)] : near;
    return [...numbers, ...choicesFor(referee, name)].map((other) => ({
      changed: { [name]: other },
      sentence: `Every game is right by the option ${name}: ${quote(other)}. If that is the program's own rule, say so under options.`,
    }));
  });
  return firstThatFits(referee, played, changes);
}

function firstThatFits(
  referee: Referee,
  played: readonly PlayedGame[],
  changes: readonly Change[],
): string | undefined {
  const games = played
    .filter(({ turns }) => turns.length > 0)
    .toSorted((a, b) => b.findings.length - a.findings.length);
  const { anyDeal } = referee;
  const start: Fit = { deal: anyDeal, moments: [startOf(referee, anyDeal)], habits: {} };
  // Unlimited lives contradict no count of lives, but they do not explain one either.
  const counted = shownIn(referee, played).filter((field) => isJudged(field, start));
  const fits = ({ edit = (turn) => turn, changed }: Change): boolean =>
    games.every(({ turns, planted }) =>
      fitsFor(referee, turns.map(edit), { planted, changed })?.some((fit) =>
        counted.every((field) => isJudged(field, pathOf(fit)[0]!)),
      ),
    );
  return fits({ sentence: "" }) ? undefined : changes.find(fits)?.sentence;
}

function shownIn({ captured }: Referee, played: readonly PlayedGame[]): Field[] {
  const turns = played.flatMap((game) => game.turns);
  return captured.filter(({ name }) => turns.some(({ shown }) => shown[name] !== undefined));
}

function exchanged(value: Shown | undefined, a: string, b: string): Shown | undefined {
  const other = <Item>(item: Item): Item | string => (item === a ? b : item === b ? a : item);
  return typeof value === "object" ? value.map(other) : other(value);
}
