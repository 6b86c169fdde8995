import { shorterLists, shrink } from "../../base/shrink.js";
import { BASIC_RULE } from "../../core/referee.js";
import type { Failure } from "../result.js";
import type { Case } from "./conclusion.js";
import { type Examinee, sit } from "./sitting.js";
import { abridged, screenOf, upToTurn } from "./transcript.js";

const SHRINKING_MS = 1500;

/** Where the secret is ours to choose, the game can be played again, and made shorter. */
export async function failureOf(
  examinee: Examinee,
  found: Case,
  shrinks: boolean,
): Promise<Failure> {
  const { round, earlier } = found.game;
  const movesOf = ({ game, finding }: Case): unknown[] => game.moves.slice(0, finding.turn);
  async function retry(script: readonly unknown[]): Promise<Case | undefined> {
    const [game] = await sit(examinee, { round, rule: BASIC_RULE, script });
    const finding = game!.findings.find(
      ({ rule, kind }) => rule === found.finding.rule && kind === found.finding.kind,
    );
    return finding && { game: game!, finding };
  }

  const isRepeatable = !round.isBlind && earlier === undefined;
  const again = isRepeatable ? (shrinks ? await retry(movesOf(found)) : found) : undefined;
  const deadline = performance.now() + (shrinks ? SHRINKING_MS : 0);
  const isSpent = (): boolean => performance.now() >= deadline;
  const best = again
    ? await shrink(again, (each) => shorterLists(movesOf(each)), retry, isSpent)
    : found;

  const { kind, message, hint, rule, replies, turn } = best.finding;
  const transcript = upToTurn(best.game, turn);
  return {
    kind,
    message,
    hint,
    options: round.options,
    moves: movesOf(best),
    expected: null,
    actual: abridged(transcript.at(-1)!.text),
    replies,
    transcript: screenOf(transcript),
    rules: [rule],
    repeats: again !== undefined,
    shortest: false,
    stderr: "",
  };
}
