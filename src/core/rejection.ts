import type { Result } from "../base/result.js";

/** Why a move or a setup was refused: a stable code for programs, and a sentence for people. */
export interface Rejection {
  readonly code: string;
  readonly message: string;
}

/** A failed `Result` that holds a rejection. */
export type Refusal = Extract<Result<never, Rejection>, { ok: false }>;

/** Refuses a move or a setup. */
export function reject(code: string, message: string): Refusal {
  return { ok: false, error: { code, message } };
}

/** Refuses a game's options. The message names the field, and says what would be right. */
export function rejectOptions(message: string): Result<never, Rejection> {
  return reject("InvalidOptions", message);
}
