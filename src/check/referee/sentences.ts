// What is wrong, in words. A value from the rules always comes with "should".
import { isList } from "../../base/json.js";
import { listOf, quote } from "../../base/phrases.js";
import type { Shown } from "../../core/capabilities/referee.js";
import { ANY_HABIT, type Fit, successorsOf, type Turn } from "./fits.js";
import { type Field, fieldFor, isSame, type Referee } from "./referee.js";
import { ENDING, REFUSAL } from "./rulebook.js";

/** With more results of chance than this, they are not listed. */
const MOST_RESULTS = 6;

/** A reply as a sentence. It holds only what the program printed. */
export function sayTurn(referee: Referee, turns: readonly Turn[], index: number): string {
  const { typed, shown, assumed, isRefusal, ending } = turns[index]!;
  const said = (areAnswers: boolean): string[] =>
    referee.captured
      .filter(({ name, isAnswer = false }) => isAnswer === areAnswers && shown[name] !== undefined)
      .map(({ name, ...field }) =>
        assumed.includes(name) ? `no word of ${name}` : field.say(shown[name]!),
      )
      .filter((words) => words !== "");
  const facts = [
    isRefusal ? "refused" : listOf(said(true), "and"),
    ...said(false),
    ending && `the game is ${ending}`,
  ].filter(Boolean);
  const noun = (referee.hooks.noun ?? "move").replace(/^./, (first) => first.toUpperCase());
  const when = index === 0 ? "At the start" : `${noun} ${index}, ${quote(typed)}`;
  return `${when}: ${facts.join("; ") || "the game goes on"}.`;
}

/** For replies that no secret fits. */
export function clashSentence({ trials }: Referee, replies: number): string {
  const [name = "secret"] = trials.secretFields ?? [];
  return `No ${name} gives ${replies === 1 ? "this reply" : "these replies"}.`;
}

/** For one reply, where the match went this way. */
export function faultSentence(referee: Referee, subject: string, fit: Fit, turn: Turn): string {
  const noun = referee.hooks.noun ?? "move";
  if (subject === REFUSAL)
    return turn.isRefusal
      ? `That ${noun} is legal, but is refused.`
      : `That ${noun} should be refused, but is accepted.`;
  const sentence =
    referee.hooks.explain?.(subject, fit.moments.at(-1)!, turn) ??
    (subject === ENDING
      ? endingSentence(referee, fit, turn)
      : fieldSentence(referee, subject, fit, turn));
  return fit.rejection
    ? `The ${noun} ${quote(turn.typed)} is illegal, and must change nothing. ${sentence}`
    : sentence;
}

function endingSentence({ fields }: Referee, fit: Fit, { ending }: Turn): string {
  const { outcomes } = fit.moments.at(-1)!.status;
  if (outcomes === undefined) return `The game is ${ending}, but by the rules it should go on.`;
  const [winner] = [fields.find(({ name }) => name === "winner")?.expected(fit)[0]].flat();
  const isDrawn = outcomes.every((outcome) => outcome === "draw");
  const right = isDrawn ? "drawn" : outcomes.length > 1 ? `won by ${winner}` : outcomes[0];
  return `The game should be ${right}, but it ${ending ? `is ${ending}` : "goes on"}.`;
}

function fieldSentence(referee: Referee, name: string, fit: Fit, turn: Turn): string {
  const field = fieldFor(referee, name)!;
  const habits = fit.earlier?.habits[name] ?? ANY_HABIT;
  const shown = turn.shown[name]!;
  const expected = field.expected(fit);
  const isMissed = (value: Shown | undefined, habit: number): boolean =>
    value !== undefined && (habits & (1 << habit)) !== 0 && !field.agrees(value, shown);
  const right = [expected.find(isMissed) ?? expected[0]].flat();
  const said = field.say(shown);
  if (field.isPlayer) {
    const alike = right.find((each) => /\d/.test(String(each)) === /\d/.test(String(shown)));
    return `It names ${said}, but should name ${alike ?? right[0] ?? "nobody"}.`;
  }
  if (fit.moments.length > 1)
    return "By the rules this reply cannot come, whichever legal move the program has made.";
  if (referee.moveWords.includes(name) && referee.isProgram.includes(true))
    return "The program makes a move of its own, but none is due.";
  if (field.isFlag) return `The reply should not say ${said}.`;
  const results = resultsOfChance(referee, field, fit, turn);
  if (results.length > 1) {
    const areFew = results.length <= MOST_RESULTS && field.width === undefined;
    return areFew
      ? `It shows ${said}, but that should be ${listOf(results, "or")}.`
      : `It shows ${said}, which the rules cannot give, however chance falls.`;
  }
  if (!isList(shown)) return `It shows ${said}, but that should be ${right.join(" ")}.`;

  const cells = shown.slice(-right.length);
  const at = right.findIndex((cell, index) => !isSame(cell, cells[index]));
  const width = field.width?.(fit.moments.at(-1)!);
  if (width === undefined || cells.length < right.length)
    return `It shows ${said}, but that should be ${right.slice(-shown.length).join(" ")}.`;
  const place = `Row ${Math.floor(at / width) + 1} from the top, column ${(at % width) + 1}`;
  return `${place} is shown as ${cells[at]}, but should be ${right[at]}.`;
}

/** The values that a field can have after the turn's move. Only chance makes them more than one. */
function resultsOfChance(referee: Referee, field: Field, { earlier }: Fit, turn: Turn): string[] {
  const fits = earlier ? successorsOf(referee, earlier, turn) : [];
  const values = fits
    .filter(({ moments }) => moments.length === 1)
    .map((fit) => field.expected(fit)[0]);
  return [
    ...new Set(values.flatMap((value) => (value === undefined ? [] : [value].flat().join(" ")))),
  ];
}
