import { orThrow } from "../base/result.js";
import { range } from "../base/sequences.js";
import type { Styled } from "../base/styled.js";
import { applyEntry, applyMove, applyResign } from "../core/apply.js";
import type { Game } from "../core/game.js";
import { type Entry, type Match, randomAt, resignationOf, statusOf } from "../core/match.js";
import type { Player } from "../core/player.js";
import type { Resignation } from "../core/resignation.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { type Aside, askPerson, askOrResign, FAREWELL } from "./ask-person.js";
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
  /** Is handed each move and undo, and the match after it, before anyone is shown what it did. */
  readonly onEntry?: (entry: Entry<T>, match: Match<T>) => void;
  /** Lets a person type `resign`. */
  readonly resigning?: {
    /** Gives the bot for a seat that has left, when the rules call that seat. */
    readonly standIn: () => Player<T> | Promise<Player<T>>;
    /** Is to a resignation what `onEntry` is to a move. */
    readonly onResign?: (entry: Resignation<T>, match: Match<T>) => void;
    /** Gives what is shown last to somebody who played alone and gave up. */
    readonly disclose?: () => Promise<Styled | undefined>;
  };
}

/** Runs the game's master through IO, for people and bots. Gives true if it was left before the end. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  settings: PlaySettings<T> = {},
): IO<boolean> {
  const { opening, asides = new Map(), bots = new Map<Seat, Player<T>>() } = settings;
  const { onEntry, resigning } = settings;
  const seated = range(start.header.seats).filter((seat) => !bots.has(seat));

  return async (console) => {
    const audience: Audience<T> =
      seated.length === 0
        ? onlookers(game, start, console)
        : people(game, seated, opening ?? introOf(game, [...asides.keys()]), console);
    let match = start;
    let standIn: Player<T> | undefined;

    // A prompt has one seat's view. Narration needs the views around each entry, so it keeps pace.
    function follow(entry: Entry<T> | undefined): void {
      if (entry === undefined || entry.version <= match.version) return;
      const before = match;
      match = orThrow(applyEntry(game, before, entry));
      onEntry?.(entry, match);
      audience.witness(before, match);
    }

    function resign(seat: Seat): void {
      const before = match;
      match = orThrow(applyResign(game, before, seat));
      resigning?.onResign?.(resignationOf(match, seat)!, match);
      audience.witness(before, match);
    }

    async function botIn(seat: Seat): Promise<Player<T> | undefined> {
      if (bots.has(seat) || !resignationOf(match, seat)) return bots.get(seat);
      return (standIn ??= await resigning?.standIn());
    }

    async function ask({ seat, view, rejected, entry }: Prompt<T>): Promise<Reply<T>> {
      follow(entry);
      const bot = await botIn(seat);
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
      const question = { text: textOf(game), seat, view, news, canUndo: game.undo, asides };
      if (resigning === undefined) return askPerson(question)(console);
      const isAccepted = (move: T["move"]): boolean => applyMove(game, match, seat, move).ok;
      const reply = await askOrResign(question, isAccepted)(console);
      if (reply.type !== "resign") return reply;
      resign(seat);
      return { type: "quit" };
    }

    // The master knows no resignation. It is stopped at each, and started again from the match after it.
    const io = ioGame((prompt: Prompt<T>) => () => ask(prompt));
    for (let hasResigned = true; hasResigned;) {
      const end = await gameMaster(game)(io, match)(console);
      hasResigned = match.version > end.version;
      follow(end.entry);
    }

    if (statusOf(game, match).outcomes === undefined) {
      say(console, FAREWELL);
      return true;
    }
    audience.conclude(match);
    const gaveUp = match.header.seats === 1 && resignationOf(match, 0) !== undefined;
    const disclosed = gaveUp ? await resigning?.disclose?.() : undefined;
    if (disclosed !== undefined) say(console, disclosed);
    return false;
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
