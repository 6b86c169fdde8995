import type { Result } from "../core/result.js";

/** The value, or else an error that ends the command with its message and exit status 2. */
export function orComplain<Value>(
  result: Result<Value, string | { readonly message: string }>,
): Value {
  if (result.ok) return result.value;
  throw new Error(typeof result.error === "string" ? result.error : result.error.message);
}
