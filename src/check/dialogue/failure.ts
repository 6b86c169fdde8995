import { fingerprint } from "../../base/json.js";
import { seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { shorterLists, shrink } from "../../base/shrink.js";
import { fairStopwatch } from "../../programs/stopwatch.js";
import { dealOf } from "../referee/deals.js";
import { groupsAt } from "../referee/groups.js";
import type { Referee } from "../referee/referee.js";
import { after, type Deal, startOf } from "../referee/rulebook.js";
import type { Failure } from "../result.js";
import type { GameFinding } from "./blame.js";
import { type DialogueProgram, playSession, scripted } from "./session.js";
import { END_OF_INPUT } from "./spec.js";
import { abridged, screenOf, upToTurn } from "./transcript.js";

const SHRINKING_MS = 1500;
/** So many are made even of a program that is slow to start. */
const LEAST_RETRIES = 6;

/** Builds the failure. If its moves show it again in a fresh process, they are shortened too. */
export async function failureOf(
  program: DialogueProgram,
  found: GameFinding & { readonly rule: string },
  shrinks: boolean,
): Promise<Failure> {
  const { referee, given } = program;
  const { planted, earlier } = found.game;
  let retries = 0;
  async function retry(script: readonly unknown[]): Promise<GameFinding | undefined> {
    retries++;
    const [game] = await playSession(program, scripted(script, planted));
    const finding = [game!.crash ?? [], game!.findings, game!.twoEndings ?? []]
      .flat()
      .find(
        ({ subject, suspects }) =>
          subject === found.finding.subject &&
          suspects.includes(found.rule) &&
          suspects.every((rule) => found.finding.suspects.includes(rule)),
      );
    // Against another secret, the same moves show another fault, and seldom as clearly.
    const isAlike =
      !referee.isBlind ||
      finding?.message === found.finding.message ||
      fingerprint(game!.secret) === fingerprint(found.game.secret);
    return finding && isAlike ? { game: game!, finding } : undefined;
  }

  const canReplay = earlier === undefined && found.rule !== END_OF_INPUT;
  const again = canReplay ? (shrinks ? await retry(movesOf(found)) : found) : undefined;
  const stopwatch = fairStopwatch();
  const isSpent = (): boolean =>
    !shrinks || (retries > LEAST_RETRIES && stopwatch() >= SHRINKING_MS);
  const best = again
    ? await shrink(again, (each) => shorterGames(referee, planted, movesOf(each)), retry, isSpent)
    : found;
  // What a program draws for itself may have fallen the same way by chance.
  const isLeftToChance = referee.isBlind || referee.isProgram.includes(true);
  const isSteady =
    again !== undefined &&
    (!isLeftToChance || !shrinks || (await retry(movesOf(best))) !== undefined);

  const { kind, message, hint, replies, turn } = best.finding;
  const transcript = upToTurn(best.game, turn);
  return {
    kind,
    message,
    hint,
    options: { ...given, ...(planted?.options ?? referee.terms.options) },
    moves: movesOf(best),
    expected: null,
    actual: abridged(transcript.at(-1)!.text),
    replies,
    transcript: screenOf(transcript),
    rules: [found.rule],
    repeats: isSteady && (planted === undefined || isNamedByOptions(referee, planted)),
    shortest: false,
    stderr: "",
  };
}

function movesOf({ game, finding }: GameFinding): unknown[] {
  return game.moves.slice(0, finding.turn);
}

function isNamedByOptions(referee: Referee, { options, setup }: Deal): boolean {
  return [1, 2].every((seed) => {
    const deal = dealOf(referee, options, seededRandom(seed));
    return deal.ok && fingerprint(deal.value.setup) === fingerprint(setup);
  });
}

/** Shorter lists of moves. Where the whole match is known, only those that end alike cost a process. */
function* shorterGames(
  referee: Referee,
  planted: Deal | undefined,
  moves: readonly unknown[],
): Iterable<readonly unknown[]> {
  const isKnown = planted !== undefined && !referee.isProgram.includes(true);
  const end = isKnown && endOf(referee, planted, moves);
  for (const shorter of [
    ...shorterLists(moves),
    ...(referee.isProgram.length === 2 ? withoutARound(moves) : []),
  ])
    if (!isKnown || endOf(referee, planted, shorter) === end) yield shorter;
}

/** Leaves out one move of each of two players, so that the rest stay with whoever made them. */
function withoutARound(moves: readonly unknown[]): unknown[][] {
  const [firsts, seconds] = [0, 1].map((seat) => moves.filter((_, index) => index % 2 === seat));
  return range(firsts!.length).flatMap((one) =>
    range(seconds!.length).map((other) => {
      const kept = [firsts!.toSpliced(one, 1), seconds!.toSpliced(other, 1)];
      return range(moves.length - 2).map((index) => kept[index % 2]![index >> 1]);
    }),
  );
}

/** What the rules make of the last of some moves, unless the match is over before it. */
function endOf(referee: Referee, deal: Deal, moves: readonly unknown[]): string | undefined {
  let [moment, end] = [startOf(referee, deal), ""];
  for (const move of moves) {
    if (moment.status.outcomes) return undefined;
    const groups = groupsAt(referee.groups, moment.state, move).map(({ name }) => name);
    const next = after(referee, deal, moment, move, seededRandom(0));
    if (next.ok) moment = next.value;
    end = fingerprint([groups, next.ok, moment.status.outcomes !== undefined]);
  }
  return end;
}
