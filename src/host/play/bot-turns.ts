import { LRUCache } from "lru-cache";
import { systemRandom } from "../../base/random.js";
import { randomBot } from "../../bots/random.js";
import { applyMove } from "../../core/match/apply.js";
import { resignationOf } from "../../core/match/match.js";
import { HOST_CLIENT } from "../caller.js";
import type { Context } from "../context.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { botToMove, haveBotsStopped, isBotsAlone } from "../matches/seated-match.js";
import { AFTER_FAILURE_MS, delayAfter, isTemporary } from "../retries.js";
import { newSecret } from "../secrets.js";
import { repeat } from "../sharing/scheduler.js";
import { RuleStopped } from "../sharing/time-slices.js";
import { type BotTurn, playAgentTurn } from "./agent-turn.js";
import type { CommandHandler } from "./commands.js";

const SWEEP_MS = 2000;
/** A random move can fail too, if it leads to a position that the game cannot show. */
const RANDOM_TRIES = 3;

export interface BotTurns {
  /** Drops any turn that this version has overtaken, and starts the one that is due, as `client`'s work. */
  onChange(hosted: HostedMatch, client: string): void;
  close(): void;
}

/** Plays the bots' seats. The journal records which are due, so a turn survives any host's crash. */
export function botTurns(context: Context, handle: CommandHandler): BotTurns {
  const { store, log, scheduler } = context;
  const { matchLength } = context.limits;
  const turns = new Map<string, { readonly version: number; readonly drop: AbortController }>();
  const notSwept = new LRUCache<string, true>({ max: 10_000, ttl: AFTER_FAILURE_MS });
  let isClosed = false;

  function onFailure(id: string, thrown: unknown): void {
    if (isClosed || isTemporary(thrown)) return;
    notSwept.set(id, true, { ttl: delayAfter(thrown) });
    log.error({ err: thrown, match: id }, "a bot could not move");
  }

  function onChange(hosted: HostedMatch, client: string): void {
    const { version, header } = hosted.match;
    const { id } = header;
    if (version <= (turns.get(id)?.version ?? -1)) return;
    turns.get(id)?.drop.abort();
    const seat = version < matchLength ? botToMove(hosted) : undefined;
    if (seat === undefined || isClosed) return;

    const turn = { version, drop: new AbortController() };
    const { signal } = turn.drop;
    turns.set(id, turn);
    // However many matches of bots alone a client starts, they get the share of one seat.
    const flow = { client, lane: isBotsAlone(hosted) ? "bots alone" : `${id} ${seat}` };
    void play(context, handle, { hosted, seat, flow, signal })
      .catch((thrown: unknown) => signal.aborted || onFailure(id, thrown))
      .finally(() => turns.get(id) === turn && turns.delete(id));
  }

  /** Finds the turns that another host, or a failure, has left. */
  async function sweep(): Promise<void> {
    for (const id of await store.journal.awaitingBots().catch(() => [])) {
      if (isClosed || turns.has(id) || notSwept.has(id)) continue;
      try {
        const hosted = await store.load(id, HOST_CLIENT);
        // An earlier Turnwise let bots play on, and may have left such a match marked as due.
        if (haveBotsStopped(hosted)) notSwept.set(id, true, { ttl: 0 });
        else onChange(hosted, HOST_CLIENT);
      } catch (thrown) {
        onFailure(id, thrown);
      }
      await scheduler.pause();
    }
  }
  const stopSweeping = repeat(scheduler, SWEEP_MS, sweep);

  return {
    onChange,
    close() {
      isClosed = true;
      stopSweeping();
      for (const { drop } of turns.values()) drop.abort();
    },
  };
}

/** Makes a bot's move, or a random one if the bot fails. */
async function play(context: Context, handle: CommandHandler, turn: BotTurn): Promise<void> {
  const { catalogue, run, engine, log } = context;
  const { hosted, seat, flow, signal } = turn;
  const { game, match, seats } = hosted;
  const { id } = match.header;
  const view = await run(flow, game, () => game.view(match.state, seat));
  const make = (choose: () => unknown): Promise<unknown> =>
    handle(id, {
      client: flow.client,
      seat,
      apply: (now) => applyMove(game, now.match, seat, choose()),
      expectedVersion: match.version,
    });
  const throwUnlessWorthRetrying = (thrown: unknown): void => {
    if (signal.aborted || isTemporary(thrown) || thrown instanceof RuleStopped) throw thrown;
  };

  // This move is chosen on the host's own thread, since the engine may be broken, or lack the game.
  const atRandom = (tries: number = RANDOM_TRIES): Promise<unknown> =>
    make(() => randomBot(game).choose(view, seat, systemRandom)).catch((thrown: unknown) => {
      throwUnlessWorthRetrying(thrown);
      if (tries === 1) throw thrown;
      return atRandom(tries - 1);
    });

  // A seat that has been left goes to the game's usual opponent.
  const { info, offered } = catalogue.get(game.name)!;
  const usual = info.bots.find((name) => !offered.has(name));
  const name = resignationOf(match, seat) ? usual : seats[seat]!.bot;
  if (name === undefined) return void (await atRandom());
  const bot = offered.get(name) ?? name;
  try {
    if (typeof bot !== "string")
      return await bot(flow, signal, (agent) => playAgentTurn(context, handle, turn, agent));
    const request = { bot, view, seat, seed: newSecret() };
    const move = await engine.botMove(game, request, flow, signal);
    await make(() => move);
  } catch (cause) {
    throwUnlessWorthRetrying(cause);
    await atRandom();
    log.warn({ err: cause, match: id, game: game.name }, "a bot failed, and moved at random");
  }
}
