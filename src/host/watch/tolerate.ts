import type { Context } from "../context.js";
import type { SeatedMatch } from "../matches/seated-match.js";

/** Gives what `make` does, or nothing if the game fails in it. */
export type Part = <Value>(make: () => Value) => Value | undefined;

/** Runs a task on a game's words. A part that fails is left out and logged, so that the viewer can still play. */
export async function runInParts<Value>(
  { run, log }: Context,
  { game, match }: SeatedMatch,
  client: string,
  whole: "board" | "log",
  task: (part: Part) => Value,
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
