import { orThrow } from "../base/result.js";
import { range } from "../base/sequences.js";
import type { Styled } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { applyEntry, type Entry, type Match, randomAt, statusOf } from "../core/match.js";
import type { Player } from "../core/player.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { type Aside, askPerson, FAREWELL } from "./ask-person.js";
import { type Audience, onlookers, people } from "./audience.js";
import { type Console, say } from "./console.js";
import { gameMaster, type Prompt, type Reply } from "./game-master.js";
import { type IO, ioGame } from "./io.js";
import { introOf, textOf } from "./narration.js";

/** Who plays a match at a console, and what else they can do there. */
export interface PlaySettings<T extends GameTypes> {
  /** Shown above the first position, in place of the game's introduction. */
  readonly opening?: Styled;
  readonly asides?: ReadonlyMap<string, Aside<T["view"]>>;
  /** Who plays in place of a person. */
  readonly bots?: ReadonlyMap<Seat, Player<T>>;
  /** Is handed each entry, and the match after it, before anyone is shown what it did. */
  readonly onEntry?: (entry: Entry<T>, match: Match<T>) => void;
}

/** Runs the game's master through IO, for people and bots. Gives true if it was left before the end. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  settings: PlaySettings<T> = {},
): IO<boolean> {
  const { opening, asides = new Map(), bots = new Map<Seat, Player<T>>(), onEntry } = settings;
  const seated = range(start.header.seats).filter((seat) => !bots.has(seat));

  return async (console) => {
    const audience: Audience<T> =
      seated.length === 0
        ? onlookers(game, start, console)
        : people(game, seated, opening ?? introOf(game, [...asides.keys()]), console);
    let match = start;

    // A prompt has one seat's view. Narration needs the views around each entry, so it keeps pace.
    function follow(entry: Entry<T> | undefined): void {
      if (entry === undefined || entry.version <= match.version) return;
      const before = match;
      match = orThrow(applyEntry(game, before, entry));
      onEntry?.(entry, match);
      audience.witness(before, match);
    }

    async function ask({ seat, view, rejected, entry }: Prompt<T>): Promise<Reply<T>> {
      follow(entry);
      const bot = bots.get(seat);
      if (bot !== undefined) {
        if (rejected)
          throw new Error(
            `The bot in seat ${seat} made a move that was refused: ${rejected.message}`,
          );
        if (await console.hasLeft?.()) return { type: "quit" };
        return {
          type: "move",
          move: bot.choose(view, seat, randomAt(match.header.seed, match.version, "bot")),
        };
      }
      const news = rejected ? [rejected.message] : await audience.callTo(seat, match);
      if (news === undefined) return { type: "quit" };
      return askPerson({ text: textOf(game), seat, view, news, canUndo: game.undo, asides })(
        console,
      );
    }

    const end = await gameMaster(game)(
      ioGame((prompt: Prompt<T>) => () => ask(prompt)),
      start,
    )(console);
    follow(end.entry);
    const { outcomes } = statusOf(game, end);
    if (outcomes === undefined) say(console, FAREWELL);
    else audience.conclude(end, outcomes);
    return outcomes === undefined;
  };
}

/** Plays one match after another, until the player quits or there are no more. */
export function playSeries(matches: Iterable<IO<boolean>>): IO<void> {
  return async (console: Console) => {
    let gap = "";
    for (const play of matches) {
      console.write(gap);
      if (await play(console)) return;
      gap = "\n\n";
    }
  };
}
