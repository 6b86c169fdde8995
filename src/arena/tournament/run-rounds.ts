import type { RoundGame, RoundRunner } from "./round.js";
import type { Schedule } from "./schedule.js";

/**
 * Plays a schedule on several runners at once, and hands over the rounds in their order, until
 * `onRound` returns true. So a test that stops early stops at the same round, however many play.
 * At the signal, the rounds that were waiting for an earlier one are handed over too.
 */
export async function runRounds(
  schedule: Schedule,
  runners: readonly RoundRunner[],
  onRound: (games: readonly RoundGame[], index: number) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const waiting = new Map<number, readonly RoundGame[]>();
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  let [started, handed] = [0, 0];

  function handOver(index: number): void {
    if (onRound(waiting.get(index)!, index)) stop();
    waiting.delete(index);
  }

  async function work(runner: RoundRunner): Promise<void> {
    while (started < schedule.rounds && !stopped.signal.aborted) {
      const index = started++;
      waiting.set(index, await runner.play(schedule.at(index)));
      while (waiting.has(handed) && !stopped.signal.aborted) handOver(handed++);
    }
  }

  if (signal?.aborted) return;
  signal?.addEventListener("abort", stop, { signal: stopped.signal });
  const ended = new Promise((resolve) => stopped.signal.addEventListener("abort", resolve));
  await Promise.race([Promise.all(runners.map(work)), ended]).finally(stop);
  if (signal?.aborted) for (const index of waiting.keys()) handOver(index);
}
