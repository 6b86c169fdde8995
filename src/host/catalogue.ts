import { listOf, quote } from "../base/phrases.js";
import { attempt } from "../base/result.js";
import { botsFor } from "../bots/named.js";
import type { Game } from "../core/game.js";
import { startMatch } from "../core/match.js";
import { jsonSchemaOf } from "../core/options.js";
import { fitting } from "../core/variants.js";
import type { GameInfo } from "./api.js";
import { HostError } from "./errors.js";

export interface CatalogueEntry {
  readonly game: Game;
  readonly info: GameInfo;
}

/** The hosted games, by name. */
export type Catalogue = ReadonlyMap<string, CatalogueEntry>;

/** Lists the games. One that the engine cannot run is listed without advice or bots. */
export async function catalogueOf(
  games: readonly Game[],
  hasEngine: (game: Game) => boolean = () => true,
): Promise<Catalogue> {
  const catalogue = new Map<string, CatalogueEntry>();
  for (const game of games) {
    if (catalogue.has(game.name)) throw new RangeError(`Two of the games are called ${game.name}.`);
    catalogue.set(game.name, { game, info: await infoOf(game, hasEngine(game)) });
  }
  return catalogue;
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
