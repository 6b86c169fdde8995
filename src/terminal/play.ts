import type { Game } from "../core/game.js";
import type { Match } from "../core/match.js";
import type { Player } from "../core/player.js";
import type { Seat } from "../core/vocabulary.js";
import type { Aside } from "../master/ask-person.js";
import type { IO } from "../master/io.js";
import { commandsOf, rulesOf } from "../master/narration.js";
import { playMatch } from "../master/play-match.js";
import type { SaveFile } from "./save-file.js";

/** A match as the command line plays it: with `help`, and saved move by move if there is a file. */
export function playAtTerminal(
  game: Game,
  match: Match,
  bots: ReadonlyMap<Seat, Player>,
  save?: SaveFile,
): IO<boolean> {
  const asides = new Map<string, Aside<unknown>>();
  asides.set("help", () => [rulesOf(game), "\n", commandsOf(game, [...asides.keys()])]);
  return playMatch(game, match, {
    asides,
    bots,
    onEntry(entry) {
      const saved = save?.append(entry);
      // Playing on would lose every later move too.
      if (saved?.ok === false) throw new Error(saved.error);
    },
  });
}
