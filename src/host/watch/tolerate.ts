import type { Context } from "../context.js";
import type { SeatedMatch } from "../matches/seated-match.js";

/** Returns the result of `make`, or undefined if the game throws in it. */
export type Tolerate = <Value>(make: () => Value) => Value | undefined;

/** Runs a task on a game's words. A part that fails is left out and logged, so that the viewer can still play. */
export async function runTolerantly<Value>(
  { run, log }: Context,
  { game, match }: SeatedMatch,
  client: string,
  whole: "board" | "log",
  task: (tolerate: Tolerate) => Value,
): Promise<Value> {
  const { id } = match.header;
  const faults: unknown[] = [];
  const value = await run({ client, lane: id }, game, () =>
    task((make) => {
      try {
        return make();
      } catch (thrown) {
        return void faults.push(thrown);
      }
    }),
  );
  for (const err of faults)
    log.error({ err, match: id, game: game.name }, `a part of a ${whole} was left out`);
  return value;
}
