import type { BoardModule } from "../../board/index.js";
import { server } from "../requests/connection.js";
import { type BoardFiles, loadSite } from "../requests/site.js";

/** A game's own board. It is empty where the game has none, or where that has failed. */
export interface OwnBoard extends Partial<BoardModule> {
  readonly hasFailed?: boolean;
}

export interface LoadedBoard {
  readonly board: OwnBoard;
  /** The URL of the folder that its code comes from. */
  readonly folder?: string;
  /** It applies only while its `media` is "all", so that it styles no other game's screens. */
  readonly stylesheet?: HTMLLinkElement;
}

export const FAILED: OwnBoard = { hasFailed: true };

const loaded = new Map<string, Promise<LoadedBoard>>();
let retries = 0;

/** Fetches a game's board the first time that it is needed. */
export async function loadBoard(game: string): Promise<LoadedBoard> {
  const files = (await loadSite()).boards.get(game);
  if (files === undefined) return { board: {} };
  if (!loaded.has(game)) loaded.set(game, fetchPatiently(files));
  const found = await loaded.get(game)!;
  // The server may have been running without the game.
  if (found.board === FAILED) loaded.delete(game);
  return found;
}

/** The server may have been away, so a failure gets one more try once it answers. */
async function fetchPatiently({ script, style }: BoardFiles): Promise<LoadedBoard> {
  try {
    return await fetchBoard(script, style).catch(async () => {
      await server.games();
      // A browser remembers that an import failed, unless the URL is another.
      return fetchBoard(`${script}?again=${++retries}`, style);
    });
  } catch (thrown) {
    reportError(thrown);
    return { board: FAILED };
  }
}

async function fetchBoard(script: string, style: string | undefined): Promise<LoadedBoard> {
  const url = new URL(script, location.href);
  const importing: Promise<OwnBoard & { default?: OwnBoard }> = import(/* @vite-ignore */ url.href);
  const [module, stylesheet] = await Promise.all([importing, style && fetchStylesheet(style)]);
  const board = module.default ?? module;
  if (typeof board.mount !== "function") throw new TypeError(`${url.href} has no mount function.`);
  return { board, folder: new URL(".", url).href, stylesheet: stylesheet || undefined };
}

function fetchStylesheet(href: string): Promise<HTMLLinkElement> {
  const link = document.createElement("link");
  document.head.append(Object.assign(link, { rel: "stylesheet", media: "not all", href }));
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve(link));
    link.addEventListener("error", () => reject(new Error(`${href} could not be loaded.`)));
  });
}
