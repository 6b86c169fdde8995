import { listOf, quote } from "../base/phrases.js";
import type { Agent } from "../core/agents/agent.js";
import type { Game } from "../core/game.js";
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

/** The catalogue of games and their `infos`, which are in the same order. */
export function catalogueFrom(games: readonly Game[], infos: readonly GameInfo[]): Catalogue {
  return new Map(
    games.map((game, index) => [game.name, { game, info: infos[index]!, offered: new Map() }]),
  );
}

export function requireOwnNames(games: readonly Game[]): void {
  const names = games.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new RangeError(`Two of the games are called ${twice}.`);
}

export function lookUp(catalogue: Catalogue, name: string): CatalogueEntry {
  const entry = catalogue.get(name);
  if (entry !== undefined) return entry;
  const hosted = listOf([...catalogue.keys()], "and");
  throw new HostError("NoSuchGame", `There is no game ${quote(name)}. This server has ${hosted}.`);
}
