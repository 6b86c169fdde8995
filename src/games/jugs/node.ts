import type { Console } from "turnwise";
import { runIO } from "turnwise/terminal";
import type { JugMaster } from "./master.js";
import * as portable from "./play.js";
import type { Goal, Jug } from "./puzzle.js";

export * from "./index.js";

/** Plays any master with a person, through the IO instance. */
export function playIO(
  master: JugMaster,
  jugs: readonly Jug[],
  goal: Goal,
  console?: Console,
): Promise<void> {
  return runIO(portable.playIO(master, jugs, goal), console);
}

/** Plays any master with a person, by walking its trace. It prints what `playIO` prints. */
export function playTraceIO(
  master: JugMaster,
  jugs: readonly Jug[],
  goal: Goal,
  console?: Console,
): Promise<void> {
  return runIO(portable.playTraceIO(master, jugs, goal), console);
}

/** `playIO` of the correct master. */
export function jugIO(jugs: readonly Jug[], goal: Goal, console?: Console): Promise<void> {
  return runIO(portable.jugIO(jugs, goal), console);
}

/** `playTraceIO` of the correct master. */
export function jugTraceIO(jugs: readonly Jug[], goal: Goal, console?: Console): Promise<void> {
  return runIO(portable.jugTraceIO(jugs, goal), console);
}
