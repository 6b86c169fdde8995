import { listOf, quote } from "../base/phrases.js";
import { attempt } from "../base/result.js";
import { botNamed, botsFor } from "../bots/named.js";
import type { Agent } from "../core/agents/agent.js";
import type { Game } from "../core/game.js";
import { startMatch } from "../core/match.js";
import { jsonSchemaOf } from "../core/options.js";
import { fitting } from "../core/variants.js";
import type { GameInfo } from "./api.js";
import { HostError } from "./errors.js";
import type { Flow } from "./sharing/fair-queue.js";

/** Lends an agent for one turn, once it is the flow's turn to have one. It is closed if `use` throws. */
export type BorrowAgent = (
  flow: Flow,
  signal: AbortSignal,
  use: (agent: Agent) => Promise<void>,
) => Promise<void>;

/** A bot that the operator adds to a game: one of its bots under another name, or an agent. */
export interface BotOffer {
  readonly game: string;
  readonly name: string;
  readonly player: string | BorrowAgent;
}

export interface CatalogueEntry {
  readonly game: Game;
  readonly info: GameInfo;
  readonly offered: ReadonlyMap<string, BotOffer["player"]>;
}

/** The hosted games, by name. */
export type Catalogue = ReadonlyMap<string, CatalogueEntry>;

/** Lists the games. One that the engine cannot run is listed without advice or bots. */
export async function catalogueOf(
  games: readonly Game[],
  hasEngine: (game: Game) => boolean = () => true,
  offers: readonly BotOffer[] = [],
): Promise<Catalogue> {
  const catalogue = new Map<string, CatalogueEntry>();
  for (const game of games) {
    if (catalogue.has(game.name)) throw new RangeError(`Two of the games are called ${game.name}.`);
    catalogue.set(game.name, {
      game,
      info: await infoOf(game, hasEngine(game)),
      offered: new Map(),
    });
  }
  for (const offer of offers)
    catalogue.set(offer.game, await withOffer(lookUp(catalogue, offer.game), offer));
  return catalogue;
}

/** It goes last, since the first bot is the usual opponent, and takes the seats that people leave. */
async function withOffer(
  { game, info, offered }: CatalogueEntry,
  { name, player }: BotOffer,
): Promise<CatalogueEntry> {
  if (info.bots.includes(name))
    throw new RangeError(`${game.name} has a bot called ${quote(name)} already.`);
  if (typeof player === "string") await botNamed(game, player, info.seats);
  return {
    game,
    info: { ...info, bots: [...info.bots, name] },
    offered: new Map(offered).set(name, player),
  };
}

export function lookUp(catalogue: Catalogue, name: string): CatalogueEntry {
  const entry = catalogue.get(name);
  if (entry !== undefined) return entry;
  const hosted = listOf([...catalogue.keys()], "and");
  throw new HostError("NoSuchGame", `There is no game ${quote(name)}. This server has ${hosted}.`);
}

async function infoOf(game: Game, hasEngine: boolean): Promise<GameInfo> {
  const { name, title, summary, undo = false } = game;
  const dealt = attempt(() => startMatch(game, {}));
  const seats = dealt.ok && dealt.value.ok ? dealt.value.value.header.seats : undefined;
  const advice = hasEngine && (game.strategies ?? game.sample) !== undefined;
  return {
    name,
    title,
    summary,
    options: jsonSchemaOf(game.options),
    move: jsonSchemaOf(game.move),
    seats,
    undo,
    advice,
    reveals: fitting(game, "reveal") && true,
    bots: hasEngine ? await botsFor(game, seats) : [],
  };
}
