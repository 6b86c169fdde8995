import type { Command } from "commander";

/** An action whose code is loaded only when its command runs. */
export function lazily(
  load: () => Promise<{ run(command: Command): void | Promise<void> }>,
): (this: Command) => Promise<void> {
  return async function (this: Command) {
    await (await load()).run(this);
  };
}
