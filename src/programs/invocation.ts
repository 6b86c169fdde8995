// The checker's public declarations import these types, so this file must not need Node's.

/** A program and its arguments. It is never given to a shell. */
export interface Invocation {
  readonly command: readonly string[];
  readonly cwd?: string;
}

export interface ProcessEnding {
  readonly kind: "unstarted" | "clean" | "failed";
  /** The end of a sentence about the program: "exited with status 1". */
  readonly how: string;
}
