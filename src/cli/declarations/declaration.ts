import type { Command } from "commander";

/** For each command by name, what gives it its arguments, its flags and its action. */
export type Declarations = Readonly<Record<string, (command: Command) => Command>>;

/** An action whose code is loaded only when its command runs. */
export function lazily(
  load: () => Promise<{ run(command: Command): void | Promise<void> }>,
): (this: Command) => Promise<void> {
  return async function (this: Command) {
    await (await load()).run(this);
  };
}
