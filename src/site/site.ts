import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import type { Game } from "../core/game.js";
import { infosOf } from "../host/describe-games.js";
import { bundleBoard } from "../server/boards/build-board.js";
import { boardPaths } from "../server/boards/built-board.js";
import { type GameModule, PACKAGE_CODE } from "../server/boards/bundling.js";
import { licencesOf } from "./licences.js";
import { HOST_SCRIPT, hostScripts, offlineScript } from "./scripts.js";

const WEB = join(PACKAGE_CODE, "site/page");
const PAGE = "index.html";
const LICENCES = "LICENSES.md";
/** A browser runs no module from a file, and the page would stay blank. The page's script removes this. */
const UNTIL_LOADED = `<p class="tw-loading">Loading… If nothing comes, open this folder through a web server, and not as a file.</p>`;

/** By their paths in the site. */
export type SiteFiles = Map<string, Uint8Array | string>;

/** The files of a site: the page that a server has, with a host of its own in front of it. */
export async function siteOf(
  games: readonly (GameModule & { readonly game: Game })[],
  onWarning: (message: string) => void,
): Promise<SiteFiles> {
  const scripts = await hostScripts(games, await infosOf(games.map(({ game }) => game)));
  const files: SiteFiles = new Map(scripts.map(({ fileName, code }) => [fileName, code]));
  const assets = await glob("assets/**", { cwd: WEB });
  for (const path of assets) files.set(path, await readFile(join(WEB, path)));
  const page = withHost(await readFile(join(WEB, PAGE), "utf8"));
  files.set(PAGE, games.length === 1 ? withTitle(page, games[0]!.game.title) : page);

  const boards: Record<string, object> = {};
  const pagePreact = `../../${assets.find((path) => path.startsWith("assets/preact-"))!}`;
  for (const { game } of games.filter((each) => each.game.board !== undefined)) {
    const folder = `boards/${game.name}/`;
    const board = await bundleBoard(game, { onWarning, pagePreact });
    for (const [name, contents] of board.files) files.set(folder + name, contents);
    boards[game.name] = boardPaths(folder, board);
  }
  files.set("site.json", JSON.stringify({ boards }));

  const paths = [...files.keys()].toSorted();
  const digest = paths.reduce((hash, path) => hash.update(files.get(path)!), createHash("sha256"));
  // Many hosts send a request for index.html on to the folder's own address.
  const urls = paths.map((path) => (path === PAGE ? "./" : path));
  for (const { fileName, code } of await offlineScript(urls, digest.digest("base64url")))
    files.set(fileName, code);

  const notices = await licencesOf(scripts.flatMap(({ moduleIds }) => moduleIds));
  return files.set(LICENCES, (await readFile(join(WEB, LICENCES), "utf8")) + notices);
}

function withHost(page: string): string {
  return page
    .replace("<script", `<script type="module" src="./${HOST_SCRIPT}"></script>\n    <script`)
    .replace("</body>", `  ${UNTIL_LOADED}\n  </body>`);
}

/** The page takes its name from its title. */
function withTitle(page: string, title: string): string {
  const text = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return page.replace(/(?<=<title>)[^<]*/, () => text);
}
