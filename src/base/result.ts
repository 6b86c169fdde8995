/** A value, or the reason that there is none. Expected failures are results, never exceptions. */
export type Result<Value, Error> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly error: Error };

/** A success. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** A failure. */
export function err<Error>(error: Error): Result<never, Error> {
  return { ok: false, error };
}

/** The same result, with its failure changed. */
export function mapError<Value, From, To>(
  result: Result<Value, From>,
  change: (error: From) => To,
): Result<Value, To> {
  return result.ok ? result : err(change(result.error));
}

/** The value, for a caller that cannot go on without it: a command, or code that chose the input. */
export function orThrow<Value>(
  result: Result<Value, string | { readonly message: string }>,
): Value {
  if (result.ok) return result.value;
  throw new RangeError(typeof result.error === "string" ? result.error : result.error.message);
}

/** The sentence of whatever was thrown: other people's code throws more than `Error`s. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The message, and the place where it was thrown if that is in a user's own module. */
export function explain(thrown: unknown): string {
  // A bundler would take `new URL("..", import.meta.url)` for a file to copy.
  const here = import.meta.url;
  const ours = new URL("..", here).pathname;
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const places = Array.from(
    stack.matchAll(/^ +at .*?(\/[^()]+\.[cm]?[jt]s:\d+):\d+\)?$/gm),
    ([, place]) => place!,
  );
  const place = places.find(
    (each) =>
      !each.includes(ours) && !each.includes("/node_modules/") && !each.includes("/scripts/"),
  );
  return messageOf(thrown) + (place === undefined ? "" : ` (at ${place.split("/").at(-1)})`);
}

/** Runs code that may throw, and gives its message as the failure. */
export function attempt<Value>(run: () => Value): Result<Value, string> {
  try {
    return ok(run());
  } catch (thrown) {
    return err(messageOf(thrown));
  }
}

/** The value of code that gives up by throwing this kind of error, or nothing if it does. */
export function unlessThrown<Value>(kind: new () => Error, run: () => Value): Value | undefined {
  try {
    return run();
  } catch (thrown) {
    if (thrown instanceof kind) return undefined;
    throw thrown;
  }
}
