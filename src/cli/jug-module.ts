// The child process of `check jugs --module`.
import { runJob } from "../check/module/child.js";
import { jugs } from "../games/jugs/game.js";
import type { JugMaster } from "../games/jugs/master.js";
import type { JugTypes } from "../games/jugs/rules.js";
import { testOneStep, testUntilDone } from "../games/jugs/testers.js";
import { importUserModule } from "./user-module.js";

await runJob<JugTypes, JugMaster>(
  {
    game: jugs,
    name: "jugGame",
    adapt: (master) => (m, puzzle) => master(m, puzzle.jugs, puzzle.goal),
    outcome: "won",
    testers: { testOneStep, testUntilDone },
  },
  importUserModule,
);
