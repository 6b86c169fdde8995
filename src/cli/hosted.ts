// A module whose default export is the game named in its own URL, as in `hosted.js?game=NAME`. It is
// how a worker thread gets a user's TypeScript, which Node 20 cannot import.
import { loadGame } from "./load-game.js";

export default (await loadGame(new URL(import.meta.url).searchParams.get("game")!)).game;
