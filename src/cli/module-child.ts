// The child process of `check --module`.
import { orThrow } from "../base/result.js";
import { runJob } from "../check/module/child.js";
import { loadGame, withFile } from "./load-game.js";
import { importUserModule } from "./user-module.js";

await runJob({
  importModule: importUserModule,
  async loadGame({ game: name, source }) {
    const { game } = await loadGame(name);
    return source === undefined ? game : orThrow(withFile(game, source));
  },
});
