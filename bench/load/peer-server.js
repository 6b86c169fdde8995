// boardgame.io's server with the same rules: in memory, or on flat files in the folder that is given.
import { createRequire } from "node:module";
import { flow, isSolved } from "../../dist/games/jugs/puzzle.js";
import { ENDLESS } from "./jugs.js";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const game = {
  name: "jugs",
  setup: () => ENDLESS,
  // Its undo would keep, and send, every state of the turn.
  disableUndo: true,
  moves: {
    pour({ G }, move) {
      const litres = flow(G.jugs, move);
      if (!litres.ok) return INVALID_MOVE;
      G.jugs[move.from].amount -= litres.value;
      G.jugs[move.to].amount += litres.value;
      return undefined;
    },
  },
  endIf: ({ G }) => isSolved(G),
};

const [dir] = process.argv.slice(2);
const server = Server({
  games: [game],
  origins: [Origins.LOCALHOST],
  db: dir && new FlatFile({ dir }),
});
// Its own `run` cannot be kept to loopback.
const { listen } = server.app;
server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
process.on("SIGTERM", () => process.exit());
console.log(`http://127.0.0.1:${appServer.address().port}`);
