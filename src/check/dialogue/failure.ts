import { shorterLists, shrink } from "../../base/shrink.js";
import { BASIC_RULE } from "../../core/referee.js";
import type { Failure } from "../result.js";
import type { GameFinding } from "./conclusion.js";
import { type DialogueProgram, playSession } from "./session.js";
import { abridged, screenOf, upToTurn } from "./transcript.js";

const SHRINKING_MS = 1500;

/**
 * Builds the failure. If we planted the secret, the game can be replayed, so it is shortened too.
 */
export async function failureOf(
  program: DialogueProgram,
  found: GameFinding,
  shrinks: boolean,
): Promise<Failure> {
  const { scenario, earlier } = found.game;
  const movesOf = ({ game, finding }: GameFinding): unknown[] => game.moves.slice(0, finding.turn);
  async function retry(script: readonly unknown[]): Promise<GameFinding | undefined> {
    const [game] = await playSession(program, { scenario, rule: BASIC_RULE, script });
    const finding = game!.findings.find(
      ({ rule, kind }) => rule === found.finding.rule && kind === found.finding.kind,
    );
    return finding && { game: game!, finding };
  }

  const isRepeatable = !scenario.isBlind && earlier === undefined;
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
    options: scenario.options,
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
