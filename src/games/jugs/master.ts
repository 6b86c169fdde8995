import {
  type Effect,
  gameMaster,
  type Kind,
  type Match,
  type MonadGame,
  type Prompt,
  type Reply,
  startMatch,
} from "turnwise";
import { orThrow } from "turnwise/base";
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
