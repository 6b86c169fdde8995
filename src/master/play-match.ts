import { say } from "../core/console.js";
import type { Game } from "../core/game.js";
import { applyEntry, type Entry, type Match } from "../core/match.js";
import { orThrow } from "../core/rejection.js";
import type { Styled } from "../core/styled.js";
import type { GameTypes } from "../core/vocabulary.js";
import { type Aside, askPerson, FAREWELL } from "./ask-person.js";
import { gameMaster, type Prompt, type Reply } from "./game-master.js";
import { type IO, ioGame } from "./io.js";
import { describeEntry, endingOf, introOf, textOf } from "./narration.js";

export interface Table<T extends GameTypes> {
  /** Shown above the first position, in place of the game's introduction. */
  readonly opening?: Styled;
  readonly asides?: ReadonlyMap<string, Aside<T["view"]>>;
  /** Is handed each entry before anyone is shown what it did. */
  readonly onEntry?: (entry: Entry<T>) => void;
}

/** Runs the game's master through IO with a person. Gives true if they quit before the end. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  { opening, asides = new Map(), onEntry }: Table<T> = {},
): IO<boolean> {
  return async (console) => {
    let match = start;
    let news: Styled[] = [opening ?? introOf(game, [...asides.keys()])];

    // A prompt has one seat's view. Narration needs the views around each entry, so it keeps pace.
    function follow(entry: Entry<T> | undefined): void {
      if (entry === undefined || entry.version <= match.version) return;
      onEntry?.(entry);
      const before = match;
      match = orThrow(applyEntry(game, before, entry));
      const described = describeEntry(game, before, match, entry.seat);
      news = described === undefined ? [] : [described];
    }

    function ask({ seat, view, rejected, entry }: Prompt<T>): IO<Reply<T>> {
      follow(entry);
      if (rejected !== undefined) news = [rejected.message];
      return askPerson({ text: textOf(game), seat, view, news, canUndo: game.undo, asides });
    }

    const end = await gameMaster(game)(ioGame(ask), start)(console);
    follow(end.entry);
    const { outcomes } = game.status(end.state);
    say(console, outcomes === undefined ? FAREWELL : endingOf(game, end, outcomes, 0, news));
    return outcomes === undefined;
  };
}

/** Plays one match after another, until the player quits or there are no more. */
export function playSeries(matches: Iterable<IO<boolean>>): IO<void> {
  return async (console) => {
    let gap = "";
    for (const play of matches) {
      console.write(gap);
      if (await play(console)) return;
      gap = "\n\n";
    }
  };
}
