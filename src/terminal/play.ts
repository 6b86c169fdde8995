import { err, type Result } from "../base/result.js";
import { styled } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { endingOf, type Entry, type Match } from "../core/match.js";
import type { Player } from "../core/player.js";
import type { Hint } from "../core/strategies.js";
import type { Seat } from "../core/vocabulary.js";
import type { Aside } from "../master/ask-person.js";
import type { IO } from "../master/io.js";
import { commandsOf, rulesOf, textOf } from "../master/narration.js";
import { playMatch } from "../master/play-match.js";
import { whyUnstorable } from "../record/stored.js";
import { warn } from "./messages.js";
import type { SaveFile } from "./save-file.js";

export interface TerminalSettings {
  readonly bots?: ReadonlyMap<Seat, Player>;
  readonly save?: SaveFile;
  readonly hint: (view: unknown, seat: Seat) => Promise<Result<Hint<unknown>, string>>;
}

/** A match as the command line plays it: with `help` and `hint`, and saved move by move. */
export function playAtTerminal(
  game: Game,
  match: Match,
  { bots, save, hint }: TerminalSettings,
): IO<boolean> {
  const asides = new Map<string, Aside<unknown>>();
  asides.set("help", () => [rulesOf(game), "\n", commandsOf(game, [...asides.keys()])]);
  asides.set("hint", async (view, seat) => {
    const found = await hint(view, seat);
    if (!found.ok) return found.error;
    const { move, reason, exact } = found.value;
    const typed = styled("bold", `"${textOf(game).format(move, view, seat)}"`);
    return ["Hint: ", typed, ` ${reason}.`, exact ? "" : " (Not exact.)"];
  });
  return playMatch(game, match, {
    asides,
    bots,
    onEntry: save && ((entry, after) => keep(save, game, entry, after)),
  });
}

function keep(save: SaveFile, game: Game, entry: Entry, match: Match): void {
  const fault = whyUnstorable(game, match);
  const saved = fault === undefined ? save.append(entry) : err(fault);
  // Playing on would lose every later move too.
  if (!saved.ok) throw new Error(saved.error);
  const ending = endingOf(game, match);
  const noted = ending && save.noteEnding(ending);
  if (noted?.ok === false) warn(`${noted.error} Every move is saved.`);
}
