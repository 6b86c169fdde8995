import { ioGame, Pure, traceGame } from "turnwise";
import type { JugMaster, PlayerMsg, Puzzle } from "turnwise/jugs";

export const polymorphic: JugMaster = (m, jugs, goal) =>
  m.map(m.gmAction({ jugs, goal }), ({ from }) => void from.toFixed());

// @ts-expect-error a master cannot return a promise
export const promise: JugMaster = () => Promise.resolve();

// @ts-expect-error nor a trace
export const trace: JugMaster = () => Pure(undefined);

// @ts-expect-error nor an IO action
export const io: JugMaster = () => ioGame(() => () => Promise.resolve()).pure(undefined);

// @ts-expect-error nor nothing at all
export const nothing: JugMaster = () => undefined;

// @ts-expect-error nor bind a concrete effect into its own
export const mixed: JugMaster = (m) => m.flatMap(m.pure(1), () => Pure(undefined));

export const peeking: JugMaster = (m, jugs, goal) =>
  // @ts-expect-error nor look inside an action
  m.gmAction({ jugs, goal }).next({ from: 0, to: 1 });

// @ts-expect-error its prompt has a goal
export const goalless: JugMaster = (m, jugs) => m.map(m.gmAction({ jugs }), () => undefined);

export const instantiated: "Pure" | "Step" = polymorphic(traceGame<Puzzle, PlayerMsg>(), [], {
  jug: 0,
  amount: 0,
}).type;
