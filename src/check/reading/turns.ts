// From a reply's captures to the values that it shows.
import { listOf } from "../../base/phrases.js";
import { seededRandom } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import type { Shown } from "../../core/capabilities/referee.js";
import type { ProgramReply } from "../../programs/dialogue/reading.js";
import { unmarked } from "../../programs/pty/colours.js";
import type { Fit, Turn } from "../referee/fits.js";
import { groupsAt } from "../referee/groups.js";
import type { Referee } from "../referee/referee.js";
import { after } from "../referee/rulebook.js";

/** Reads a reply. `fit` is any match that fitted the `earlier` turns. */
export function readTurn(
  referee: Referee,
  earlier: readonly Turn[],
  fit: Fit | undefined,
  { move, typed }: Pick<Turn, "move" | "typed">,
  { captures, assumed, endings, isRefusal }: ProgramReply,
): Result<Turn, string> {
  const texts = Object.fromEntries(
    Object.entries(captures).map(([name, all]) => [name, unmarked(all.at(-1)!)]),
  );
  const bare: Turn = { move, typed, texts, shown: {}, assumed, isRefusal, ending: endings[0] };
  const setup = (fit?.deal ?? referee.anyDeal).setup;
  const own = referee.hooks.read?.([...earlier, bare], referee.terms, setup) ?? ok({});
  if (!own.ok) return own;

  const shown: Record<string, Shown | undefined> = { ...own.value };
  let { ending } = bare;
  for (const field of referee.captured) {
    const { name } = field;
    if (captures[name] === undefined || name in shown) continue;
    const value = field.read(captures[name], fit?.moments.at(-1));
    // "Nobody wins" may fit the pattern for a win too.
    if (!value.ok && name === "winner" && endings.includes("drawn")) ending = "drawn";
    else if (!value.ok) return value;
    else shown[name] = value.value;
  }

  const announced: Record<string, unknown> = {};
  for (const field of fit ? [] : referee.announced) {
    const value = captures[field.name] && field.read(captures[field.name]!);
    if (value?.ok === false) return value;
    if (value) announced[field.name] = value.value;
  }
  return ok({ ...bare, shown, ending, announced });
}

export function isLegal(referee: Referee, { deal, moments }: Fit, move: unknown): boolean {
  const last = moments.at(-1)!;
  return (
    after(referee, deal, last, move, seededRandom(0)).ok &&
    !groupsAt(referee.groups, last.state, move).some(({ isIllegal }) => isIllegal)
  );
}

/**
 * What the reply to a legal move lacks. That may be there in words that no pattern fits, so it cannot
 * be blamed on the program. A reply that `isFamiliar` has no such words, and may leave the position out.
 */
export function lackIn(
  referee: Referee,
  fit: Fit,
  { move, shown, isRefusal, ending }: Turn,
  isFamiliar: () => boolean,
): string | undefined {
  if (isRefusal || ending || !isLegal(referee, fit, move)) return undefined;
  const { captured, terms } = referee;
  const signs = captured.filter(({ name, changes }) => changes && terms.captured.has(name));
  const answers = signs.filter(({ isAnswer }) => isAnswer);
  const missing = answers.filter(({ name }) => shown[name] === undefined);
  // Of answers such as "too low" and "too high", one is enough.
  const isAnswered = missing.length < answers.length && missing.every(({ isFlag }) => isFlag);
  const names = missing.map(({ name }) => name);
  if (missing.length > 0 && !isAnswered)
    return `No pattern finds the whole answer in the reply: it lacks ${listOf(names, "or")}.`;
  const isSilent = signs.length > 0 && signs.every(({ name }) => shown[name] === undefined);
  return isSilent && !isFamiliar() ? "No pattern fits the reply." : undefined;
}
