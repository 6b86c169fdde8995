// The checker's public declarations import these types, so this file must not need Node's.

export type Environment = Readonly<Record<string, string | undefined>>;

/** A program and its arguments. It is never given to a shell. */
export interface Invocation {
  readonly command: readonly string[];
  readonly cwd?: string;
  /** @internal Without one, the program can do all that this process can. */
  readonly confinement?: Confinement;
  /** Is given what a program on the line protocol writes to standard error, as it comes. */
  readonly onStderr?: (text: string) => void;
}

/** A way to run programs with less power than this process has. */
export interface Confinement {
  /** What to start in place of a command. `cwd` must be a scratch folder, or else absent. */
  enclose(command: readonly string[], cwd: string | undefined): Launch;
  /** The same confinement, in which a scratch folder can be read as well. */
  showing(folder: string): Confinement;
  /** Whether a program of this name can be started in it. */
  has(program: string): boolean;
  /** Set where a program works on a copy of `cwd`, which may grow to so many bytes. */
  readonly copyBytes?: number;
}

/** What is really started for an invocation. */
export interface Launch {
  readonly command: readonly string[];
  readonly env: Environment;
  /**
   * Watches the process, and calls `kill` if it takes too much. Call the result at the exit: it says
   * what killed the program, where the status stands for that.
   */
  readonly watch?: (pid: number, kill: () => void) => (status: number) => string | undefined;
}

export interface ProcessEnding {
  readonly kind: "unstarted" | "clean" | "failed";
  /** The end of a sentence about the program: "exited with status 1". */
  readonly how: string;
}
