import { type Match, startMatch } from "../../core/match.js";
import { orThrow } from "../../core/result.js";
import { gameMaster, type Prompt, type Reply } from "../../master/game-master.js";
import type { Effect, Kind } from "../../master/kind.js";
import type { MonadGame } from "../../master/monad-game.js";
import { jugs as game } from "./game.js";
import type { Goal, Jug, PlayerMsg, Puzzle } from "./puzzle.js";
import type { JugTypes } from "./rules.js";

/** Anyone's game master for Jugs, right or wrong. It cannot know which effect it runs in. */
export type JugMaster = <F extends Effect>(
  m: MonadGame<F, Puzzle, PlayerMsg>,
  jugs: readonly Jug[],
  goal: Goal,
) => Kind<F, void>;

// The narrow reply cannot ask for an undo, so there is no past worth keeping.
const master = gameMaster({ ...game, undo: false });

/** The correct master: the common one, with a narrower prompt and reply. Bad puzzles throw. */
export const jugGame: JugMaster = <F extends Effect>(
  m: MonadGame<F, Puzzle, PlayerMsg>,
  jugs: readonly Jug[],
  goal: Goal,
) => {
  const wide: MonadGame<F, Prompt<JugTypes>, Reply<JugTypes>> = {
    ...m,
    gmAction: ({ view }) =>
      m.map<PlayerMsg, Reply<JugTypes>>(m.gmAction(view), (move) => ({ type: "move", move })),
  };
  const match = orThrow(startMatch(game, { jugs, goal }));
  return m.map<Match<JugTypes>, void>(master(wide, match), () => undefined);
};
