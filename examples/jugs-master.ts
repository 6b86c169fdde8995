// A game master for Jugs, written directly against MonadGame.
// Check it with: turnwise check jugs --module examples/jugs-master.ts
import type { Jug, JugMaster, PlayerMsg } from "turnwise/jugs";

/** New jugs, never the old ones changed: a trace may be resumed from the same place many times. */
function pour(jugs: readonly Jug[], { from, to }: PlayerMsg): readonly Jug[] {
  const [source, target] = [jugs[from], jugs[to]];
  if (source === undefined || target === undefined || from === to) return jugs;
  const litres = Math.min(source.amount, target.capacity - target.amount);
  return jugs
    .with(from, { ...source, amount: source.amount - litres })
    .with(to, { ...target, amount: target.amount + litres });
}

const master: JugMaster = (m, jugs, goal) =>
  jugs[goal.jug]?.amount === goal.amount
    ? m.pure(undefined)
    : m.flatMap(m.gmAction({ jugs, goal }), (move) => master(m, pour(jugs, move), goal));

export default master;
