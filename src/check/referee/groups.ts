// Which groups of rules a move brings into play, and so which of them a game has tested or may have broken.
import { fingerprint } from "../../base/json.js";
import { seededRandom } from "../../base/random.js";
import { range, uniqueBy } from "../../base/sequences.js";
import { illegalMoves } from "../../core/illegal-moves.js";
import type { Rejection } from "../../core/rejection.js";
import { BASICS } from "../rule-groups.js";
import type { Fit, Turn } from "./fits.js";
import { fieldFor, isJudged, type Referee } from "./referee.js";
import { after, ENDING, type Group, namesWinner, NONSENSE, type Rulebook } from "./rulebook.js";
import { movesAt, type Survey } from "./survey.js";

const NOT_A_NUMBER: Group = {
  name: "not-a-number",
  summary: "letters in place of a number are refused",
  isIllegal: true,
};

/** The game's groups of rules, and one for each kind of refusal that they leave out. */
export function groupsOf(book: Rulebook, survey: Survey, takesNumbers: boolean): Group[] {
  const { game, hooks, trials, terms } = book;
  const own = hooks.groups?.(terms) ?? trials.groups ?? [];
  const refusals = hooks.groups ? [] : refusalsOutside(own, book, survey);
  const summaries = refusals.map(({ code, message }) => [
    code,
    `a move is refused where the rules say "${message}"`,
  ]);
  const byCode = illegalMoves((state, move) => {
    const seat = game.status(state).toMove![0]!;
    const decision = game.decide(state, move, { seat, random: seededRandom(0) });
    return decision.ok ? undefined : decision.error;
  }, Object.fromEntries(summaries));
  const nonsense = takesNumbers && terms.options.malformed !== "costs" ? [NOT_A_NUMBER] : [];
  return uniqueBy([...own, ...byCode, ...nonsense], ({ name }) => name);
}

function refusalsOutside(groups: readonly Group[], book: Rulebook, survey: Survey): Rejection[] {
  const random = seededRandom(0);
  const refusals = new Map<string, Rejection>();
  for (const { deal, moments } of survey)
    for (const moment of moments.slice(0, -1))
      // The moves that may be refused come last.
      for (const move of movesAt(book, deal, moment, random).slice(-40)) {
        const next = after(book, deal, moment, move, random);
        if (!next.ok && groupsAt(groups, moment.state, move).length === 0)
          refusals.set(next.error.code, refusals.get(next.error.code) ?? next.error);
      }
  return [...refusals.values()];
}

export function groupsAt(groups: readonly Group[], state: unknown, move: unknown): Group[] {
  if (move === NONSENSE) return groups.filter(({ name }) => name === NOT_A_NUMBER.name);
  return groups.filter((group) => group.inMove?.(state, move));
}

/** The groups of a whole turn, with the program's own moves. */
function inPlay({ groups }: Referee, { deal, earlier, moments }: Fit, { move }: Turn): Group[] {
  const typed = earlier
    ? groupsAt(groups, earlier.moments.at(-1)!.state, move)
    : groups.filter((group) => group.inSetup?.(deal.setup));
  return [...typed, ...moments.slice(1).flatMap((own) => groupsAt(groups, own.before, own.move))];
}

/** The rules that may be broken if one turn is wrong about a subject, the likeliest first. */
export function suspectsAt(
  referee: Referee,
  turns: readonly Turn[],
  path: readonly Fit[],
  turn: number,
  named: string,
): string[] {
  const subject = namesWinner(named) ? "winner" : named;
  const field = fieldFor(referee, subject);
  // A position may have gone wrong at any move since it was last shown.
  const lastSeen = turns.slice(0, turn).findLastIndex(({ shown }) => shown[subject] !== undefined);
  const isOfTheEnd = subject === ENDING || subject === "winner";
  const since = isOfTheEnd ? 0 : field?.changes && !field.isAnswer ? lastSeen + 1 : turn;
  const [now = [], ...before] = range(turn + 1 - since).map((back) =>
    inPlay(referee, path[turn - back]!, turns[turn - back]!),
  );
  const claimed = named === ENDING ? turns[turn]!.ending : turn === 0 ? subject : undefined;
  const own = referee.groups.filter(({ about }) => about?.includes(claimed ?? ""));
  const related = referee.groups.filter(
    (group) => group.about?.includes(subject) && (!group.inMove || now.includes(group)),
  );
  const isOfOwnKind = related.some((group) => !group.inMove);
  const asidesIn = (groups: Group[]): Group[] =>
    groups.filter(({ about }) => !about && !isOfOwnKind);
  // An earlier odd move would have moved the end. This one came in time, and only went the wrong way.
  const isInTime =
    named === ENDING && claimed !== undefined && path[turn]!.moments.at(-1)!.status.outcomes;
  // An illegal move that got no word of refusal may have changed what is not shown, such as the turn.
  const unrefused = range(referee.knowsRefusals ? since : 0)
    .filter((at) => path[at]!.rejection && !turns[at]!.isRefusal)
    .flatMap((at) => inPlay(referee, path[at]!, turns[at]!));
  const earlier = asidesIn([...before.flat(), ...unrefused]);
  const rest = isInTime ? [own, related, earlier] : [earlier, own, related];
  return [...asidesIn(now), ...rest.flat()].map(({ name }) => name);
}

/** The rules that a breakdown at a move may be laid at. `fit` is from before that move. */
export function suspectsOfBreakdown(
  { groups }: Referee,
  fit: Fit | undefined,
  move: unknown,
  ending?: string,
): string[] {
  const typed = fit ? groupsAt(groups, fit.moments.at(-1)!.state, move) : [];
  const own = groups.filter(({ about }) => about?.includes(ending ?? ""));
  return orBasics(
    [...typed.filter(({ about }) => !about), ...own, ...typed].map(({ name }) => name),
  );
}

export function orBasics(rules: readonly string[]): string[] {
  return rules.length > 0 ? [...new Set(rules)] : [BASICS.name];
}

/**
 * A rule is tested once something that its move bears on has been shown, and is not among the `wrong`.
 * From the turn at which the position `parted` from the rules', only rules about a capture still can be.
 */
export function testedIn(
  referee: Referee,
  turns: readonly Turn[],
  path: readonly Fit[],
  wrong: readonly string[],
  parted: number = turns.length,
): string[] {
  const tested: string[] = [];
  const pending: string[] = [];
  for (const [index, turn] of turns.entries()) {
    const fit = path[index]!;
    const before = fit.earlier?.moments.at(-1) ?? fit.moments[0]!;
    if (fingerprint(fit.moments[0]!.state) !== fingerprint(before.state)) pending.push(BASICS.name);
    pending.push(...inPlay(referee, fit, turn).map(({ name }) => name));
    const shown = referee.captured.filter(
      ({ name }) => turn.shown[name] !== undefined && !wrong.includes(name),
    );
    for (const group of referee.groups)
      if (
        !group.inMove &&
        shown.some((field) => group.about?.includes(field.name) && isJudged(field, fit))
      )
        tested.push(group.name);
    if (index < parted && (turn.ending || turn.isRefusal || shown.some(({ changes }) => changes)))
      tested.push(...pending.splice(0));
  }
  return [...new Set(tested)];
}
