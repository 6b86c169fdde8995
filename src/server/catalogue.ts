import { attempt, messageOf } from "../base/result.js";
import { botsFor } from "../bots/named.js";
import type { Game } from "../core/game.js";
import { startMatch } from "../core/match.js";
import { jsonSchemaOf } from "../core/options.js";
import type { GameInfo } from "../host/api.js";
import { gameIn } from "./game-in.js";

/**
 * A game to host. Hints and bots run in other threads, which must import it for themselves, so for
 * those a game of your own comes with the URL of a module that exports it.
 */
export type HostedGame = Game | { readonly game: Game; readonly module: string | URL };

export interface Listing {
  readonly game: Game;
  readonly module?: string;
  readonly info: GameInfo;
}

export type Catalogue = ReadonlyMap<string, Listing>;

export async function catalogueOf(games: readonly HostedGame[]): Promise<Catalogue> {
  const catalogue = new Map<string, Listing>();
  for (const hosted of games) {
    const game = "game" in hosted ? hosted.game : hosted;
    if (catalogue.has(game.name)) throw new RangeError(`Two of the games are called ${game.name}.`);
    const module =
      "game" in hosted ? await givenModule(game, String(hosted.module)) : await ownModule(game);
    catalogue.set(game.name, { game, module, info: await infoOf(game, module !== undefined) });
  }
  return catalogue;
}

/** Tried now, or its first hint would be the first sign of a wrong one. */
async function givenModule({ name }: Game, module: string): Promise<string> {
  await gameIn(module, name).catch((cause: unknown) => {
    const wanted = "the whole URL of a JavaScript module that exports it";
    throw new TypeError(`The module of ${name} must be ${wanted}: ${messageOf(cause)}`, { cause });
  });
  return module;
}

/** A game that came with this package is exported under its own name. */
async function ownModule(game: Game): Promise<string | undefined> {
  const module = `turnwise/${game.name}`;
  return (await gameIn(module, game.name).catch(() => undefined)) === game ? module : undefined;
}

async function infoOf(game: Game, canThink: boolean): Promise<GameInfo> {
  const { name, title, summary, undo = false } = game;
  const dealt = attempt(() => startMatch(game, {}));
  const seats = dealt.ok && dealt.value.ok ? dealt.value.value.header.seats : undefined;
  const advice = canThink && (game.strategies ?? game.sample) !== undefined;
  return {
    name,
    title,
    summary,
    options: jsonSchemaOf(game.options),
    move: jsonSchemaOf(game.move),
    seats,
    undo,
    advice,
    bots: canThink ? await botsFor(game, seats) : [],
  };
}
