// The seconds for the first hint of a game, with its code not yet warm.
import assert from "node:assert/strict";
import { advisorFor } from "../../dist/bots/advisor.js";
import * as fiveLetters from "../../dist/games/five-letters/index.js";
import { applyMove, startMatch } from "../../dist/index.js";
import { importTypeScript } from "../typescript.js";

const game = (await importTypeScript(process.argv[2], { "turnwise/five-letters": fiveLetters }))
  .default;
const match = startMatch(game, {}, { seed: 1 }).value;
const [seat] = game.status(match.state).toMove;

const began = performance.now();
const hint = (await advisorFor(game)).value.hint(game.view(match.state, seat), seat);
const seconds = (performance.now() - began) / 1000;
assert.ok(applyMove(game, match, seat, hint.value.move).ok);
console.log(seconds);
