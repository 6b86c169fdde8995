import { type IO, ioGame, type Styled, traceGame, walkTrace } from "turnwise";
import { askPerson, FAREWELL, introOf, say, screen } from "turnwise/play";
import { jugs as game } from "./game.js";
import { jugGame, type JugMaster } from "./master.js";
import { type Goal, isSolved, type Jug, type PlayerMsg, pour, type Puzzle } from "./puzzle.js";
import type { JugTypes } from "./rules.js";
import { text } from "./text.js";

type Ask = (puzzle: Puzzle) => IO<PlayerMsg>;

/** Plays any master with a person, through the IO instance. */
export function playIO(master: JugMaster, jugs: readonly Jug[], goal: Goal): IO<void> {
  return withPerson({ jugs, goal }, (ask) => master(ioGame(ask), jugs, goal));
}

/** Plays any master with a person, by walking its trace. It prints what `playIO` prints. */
export function playTraceIO(master: JugMaster, jugs: readonly Jug[], goal: Goal): IO<void> {
  return withPerson({ jugs, goal }, (ask) =>
    walkTrace(master(traceGame<Puzzle, PlayerMsg>(), jugs, goal), ask),
  );
}

/** `playIO` of the correct master. */
export function jugIO(jugs: readonly Jug[], goal: Goal): IO<void> {
  return playIO(jugGame, jugs, goal);
}

/** `playTraceIO` of the correct master. */
export function jugTraceIO(jugs: readonly Jug[], goal: Goal): IO<void> {
  return playTraceIO(jugGame, jugs, goal);
}

const INTRO = introOf({ ...game, undo: false }, []);

/** A `PlayerMsg` cannot say "quit", so leaving has to unwind the master. */
const PLAYER_LEFT = new Error("The player left.");

function withPerson(puzzle: Puzzle, run: (ask: Ask) => IO<void>): IO<void> {
  return async (console) => {
    let last: { readonly before: Puzzle; readonly move: PlayerMsg } | undefined;

    const ask: Ask = (view) => async () => {
      const news = [last === undefined ? INTRO : explain(last.before, last.move, view)];
      const question = { text, seat: 0, view, news };
      let reply = await askPerson<JugTypes>(question)(console);
      while (reply.type === "undo") {
        reply = await askPerson<JugTypes>({ ...question, news: ["A JugMaster has no undo."] })(
          console,
        );
      }
      if (reply.type === "quit") throw PLAYER_LEFT;
      last = { before: view, move: reply.move };
      return reply.move;
    };

    try {
      await run(ask)(console);
      say(console, ending(last === undefined ? puzzle : afterPour(last.before, last.move)));
    } catch (thrown) {
      if (thrown !== PLAYER_LEFT) throw thrown;
      say(console, FAREWELL);
    }
  };
}

/** The narrow prompt carries no rejection, so the reason for one comes from the rule itself. */
function explain(before: Puzzle, move: PlayerMsg, after: Puzzle): Styled {
  const poured = pour(before.jugs, move);
  return poured.ok ? text.describe!({ seat: 0, move, before, after }) : poured.error.message;
}

/** A master's result is empty, and a wrong one may end at any time, so the rules say who won. */
function ending(puzzle: Puzzle): Styled {
  const verdict = isSolved(puzzle)
    ? "You won."
    : "The master ended the game, but the goal is not met.";
  return [screen([], text.render(puzzle, 0)), "\n", verdict];
}

function afterPour({ jugs, goal }: Puzzle, move: PlayerMsg): Puzzle {
  const poured = pour(jugs, move);
  return { jugs: poured.ok ? poured.value : jugs, goal };
}
