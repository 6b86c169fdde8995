import { quote } from "../base/phrases.js";
import { attempt } from "../base/result.js";
import { botNamed, botsFor } from "../bots/named.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import { fitting } from "../core/capabilities/variants.js";
import type { Game } from "../core/game.js";
import { startMatch } from "../core/match/match.js";
import { jsonSchemaOf } from "../core/options.js";
import type { GameInfo } from "./api.js";
import {
  type BotOffer,
  type Catalogue,
  type CatalogueEntry,
  catalogueFrom,
  lookUp,
  requireOwnNames,
} from "./catalogue.js";

/** Lists the games. One that the engine cannot run is listed without advice or bots. */
export async function catalogueOf(
  games: readonly Game[],
  hasEngine?: (game: Game) => boolean,
  offers: readonly BotOffer[] = [],
): Promise<Catalogue> {
  const catalogue = new Map(catalogueFrom(games, await infosOf(games, hasEngine)));
  for (const offer of offers)
    catalogue.set(offer.game, await withOffer(lookUp(catalogue, offer.game), offer));
  return catalogue;
}

/** What `GET /api/games` says of these games. */
export async function infosOf(
  games: readonly Game[],
  hasEngine: (game: Game) => boolean = () => true,
): Promise<GameInfo[]> {
  requireOwnNames(games);
  const infos: GameInfo[] = [];
  for (const game of games) infos.push(await infoOf(game, hasEngine(game)));
  return infos;
}

/** The offered bot is listed last, since the first bot is the usual opponent, and takes the seats that people leave. */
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
    hidesNothing: hasNoSecrets(game) || undefined,
    daily: dailyOptions(game),
    bots: hasEngine ? await botsFor(game, seats) : [],
  };
}

/** A puzzle that cannot be dealt is the author's mistake, and is told now and not to a player. */
function dailyOptions(game: Game): object | undefined {
  const options: object | undefined = fitting(game, "daily");
  if (options === undefined) return undefined;
  const dealt = startMatch(game, options);
  if (dealt.ok && dealt.value.header.seats === 1) return options;
  const why = dealt.ok
    ? `It must have one seat, not ${dealt.value.header.seats}.`
    : dealt.error.message;
  throw new RangeError(`The puzzle of the day of ${game.name} cannot be dealt. ${why}`);
}
