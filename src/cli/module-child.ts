// The child process of `check --module`.
import { runJob } from "../check/module/child.js";
import { loadSource } from "./load-game.js";
import { importUserModule } from "./user-module.js";

await runJob({ importModule: importUserModule, loadGame: loadSource });
