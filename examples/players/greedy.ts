// A player as a module, for any game that has `sample`: it wins at once if it can, and else moves at random.
// Try it with: turnwise eval four-in-a-row --bot examples/players/greedy.ts
import type { Game, Player } from "turnwise";

export default function greedy(game: Game): Player {
  return {
    choose(view, seat, random) {
      const state = game.sample!(view, seat, random);
      const moves = [...game.moves(view, seat)];
      const wins = (move: unknown): boolean => {
        const events = game.decide(state, move, { seat, random });
        if (!events.ok) return false;
        const after = events.value.reduce((now, event) => game.evolve(now, event), state);
        return game.status(after).outcomes?.[seat] === "won";
      };
      return moves.find(wins) ?? random.pick(moves);
    },
  };
}
