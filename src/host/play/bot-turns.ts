import { LRUCache } from "lru-cache";
import { systemRandom } from "../../base/random.js";
import { randomBot } from "../../bots/random.js";
import { applyMove } from "../../core/match/apply.js";
import { resignationOf } from "../../core/match/match.js";
import { HOST_CLIENT } from "../caller.js";
import type { Context } from "../context.js";
import { isTemporary } from "../errors.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { botToMove, haveBotsStopped, isBotsAlone } from "../matches/seated-match.js";
import { newSecret } from "../secrets.js";
import { RuleStopped } from "../sharing/time-slices.js";
import { playAgentTurn } from "./agent-turn.js";
import type { CommandHandler } from "./commands.js";

const SWEEP_MS = 2000;
const AFTER_FAILURE_MS = 60_000;
/** Each try of a rule that loops holds everyone up for seconds. */
const AFTER_LOOP_MS = 86_400_000;
/** A random move can fail too, if it leads to a position that the game cannot show. */
const RANDOM_TRIES = 3;

export interface BotTurns {
  /** Drops any turn that this version has overtaken, and starts the one that is due, as `client`'s work. */
  onChange(hosted: HostedMatch, client: string): void;
  close(): void;
}

/** Plays the bots' seats. The journal records which are due, so a turn survives any host's crash. */
export function botTurns(context: Context, handle: CommandHandler): BotTurns {
  const { catalogue, store, run, engine, log, scheduler } = context;
  const { matchLength } = context.limits;
  const turns = new Map<string, { readonly version: number; readonly drop: AbortController }>();
  const notSwept = new LRUCache<string, true>({ max: 10_000, ttl: AFTER_FAILURE_MS });
  let isSweeping = false;
  let isClosed = false;

  async function play(
    hosted: HostedMatch,
    seat: number,
    client: string,
    signal: AbortSignal,
  ): Promise<void> {
    const { game, match, seats } = hosted;
    const { id } = match.header;
    // However many matches of bots alone a client starts, they get the share of one seat.
    const flow = { client, lane: isBotsAlone(hosted) ? "bots alone" : `${id} ${seat}` };
    const view = await run(flow, game, () => game.view(match.state, seat));
    const make = (choose: () => unknown): Promise<unknown> =>
      handle(id, {
        client,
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
      if (typeof bot !== "string") {
        const turn = { hosted, seat, flow, signal };
        return await bot(flow, signal, (agent) => playAgentTurn(context, handle, turn, agent));
      }
      const request = { bot, view, seat, seed: newSecret() };
      const move = await engine.botMove(game, request, flow, signal);
      await make(() => move);
    } catch (cause) {
      throwUnlessWorthRetrying(cause);
      await atRandom();
      log.warn({ err: cause, match: id, game: game.name }, "a bot failed, and moved at random");
    }
  }

  function onFailure(id: string, thrown: unknown): void {
    if (isClosed || isTemporary(thrown)) return;
    notSwept.set(id, true, {
      ttl: thrown instanceof RuleStopped ? AFTER_LOOP_MS : AFTER_FAILURE_MS,
    });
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
    void play(hosted, seat, client, signal)
      .catch((thrown: unknown) => signal.aborted || onFailure(id, thrown))
      .finally(() => turns.get(id) === turn && turns.delete(id));
  }

  /** Finds the turns that another host, or a failure, has left. */
  async function sweep(): Promise<void> {
    if (isSweeping) return;
    isSweeping = true;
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
    isSweeping = false;
  }
  const stopSweeping = scheduler.every(SWEEP_MS, () => void sweep());
  void sweep();

  return {
    onChange,
    close() {
      isClosed = true;
      stopSweeping();
      for (const { drop } of turns.values()) drop.abort();
    },
  };
}
