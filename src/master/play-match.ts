import { range } from "../base/sequences.js";
import type { Styled } from "../base/styled.js";
import { type Agent, type Forfeit, playerAgent, QUIT } from "../core/agents/agent.js";
import type { Player } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import { applyMove } from "../core/match/apply.js";
import {
  type Entry,
  latestEntry,
  type Match,
  resignationOf,
  statusOf,
} from "../core/match/match.js";
import type { Resignation } from "../core/match/resignation.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { type Aside, askPerson, askOrResign, FAREWELL } from "./ask-person.js";
import { type Audience, onlookers, people } from "./audience.js";
import { type Console, say } from "./console.js";
import type { IO } from "./io.js";
import { introOf, textOf } from "./narration.js";
import { runMatch } from "./run-match.js";

/** The seats that other processes play. Unlike a bot, one may be refused and try again, or forfeit. */
export interface SeatedPrograms<T extends GameTypes = GameTypes> {
  readonly agents: ReadonlyMap<Seat, Agent<T>>;
  /** The versions before the start, of a match that is resumed. */
  readonly earlier?: readonly Match<T>[];
  readonly onForfeit: (seat: Seat, forfeit: Forfeit) => void;
}

/** Who plays a match at a console, and what else they can do there. */
export interface PlaySettings<T extends GameTypes> {
  /** Shown above the first position, in place of the game's introduction. */
  readonly opening?: Styled;
  readonly asides?: ReadonlyMap<string, Aside<T["view"]>>;
  /** Who plays in place of a person. */
  readonly bots?: ReadonlyMap<Seat, Player<T>>;
  /** @internal */
  readonly programs?: SeatedPrograms<T>;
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

/** Runs a match at a console, for people and bots. Gives true if it was left before the end. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  settings: PlaySettings<T> = {},
): IO<boolean> {
  const { opening, asides = new Map(), bots, programs, onEntry, resigning } = settings;
  const seats = range(start.header.seats);
  const seated = seats.filter((seat) => !bots?.has(seat) && !programs?.agents.has(seat));

  return async (console) => {
    const audience: Audience<T> =
      seated.length === 0
        ? onlookers(game, start, console)
        : people(game, seated, opening ?? introOf(game, [...asides.keys()]), console);
    let match = start;
    let refusal: string | undefined;

    const person: Agent<T> = {
      mayIdle: true,
      async choose({ seat, view }) {
        const news = refusal === undefined ? await audience.callTo(seat, match) : [refusal];
        if (news === undefined) return QUIT;
        const question = { text: textOf(game), seat, view, news, canUndo: game.undo, asides };
        if (resigning === undefined) return askPerson(question)(console);
        return askOrResign(question, (move) => applyMove(game, match, seat, move).ok)(console);
      },
    };

    /** Only a person reads the console, so the others must look whether anyone is still at it. */
    const attended = (agent: Agent<T>): Agent<T> => ({
      ...agent,
      async choose(prompt) {
        if (await console.hasLeft?.()) return QUIT;
        const answer = await agent.choose(prompt);
        return answer.type === "resign" && (await console.hasLeft?.()) ? QUIT : answer;
      },
    });

    const botAgent = (bot: Player<T>): Agent<T> => attended({ ...playerAgent(bot), mayIdle: true });

    let standInBot: Agent<T> | undefined;
    const standIn: Agent<T> = {
      mayIdle: true,
      choose: async (prompt) =>
        (standInBot ??= botAgent(await resigning!.standIn())).choose(prompt),
    };
    const needsStandIn = (seat: Seat): boolean =>
      resigning !== undefined && !bots?.has(seat) && resignationOf(match, seat) !== undefined;
    const agents = seats.map((seat) => {
      const [bot, program] = [bots?.get(seat), programs?.agents.get(seat)];
      return bot ? botAgent(bot) : program ? attended(program) : person;
    });
    await runMatch(game, start, {
      agents,
      earlier: programs?.earlier,
      substitute: (seat) => (needsStandIn(seat) ? standIn : undefined),
      onChange(before, after, forfeit) {
        [match, refusal] = [after, undefined];
        const entry = latestEntry(match)!;
        if (entry.type === "resign") resigning?.onResign?.(entry, match);
        else onEntry?.(entry, match);
        if (forfeit) programs?.onForfeit(entry.seat, forfeit);
        audience.witness(before, match);
      },
      onRefusal(seat, { message }) {
        if (bots?.has(seat) || needsStandIn(seat))
          throw new Error(`The bot in seat ${seat} made a move that was refused: ${message}`);
        refusal = message;
      },
    });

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
