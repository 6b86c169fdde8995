// boardgame.io's server with the same rules: in memory, or on flat files in the folder that is given.
// It imports nothing of ours, which would count in its memory.
import { createRequire } from "node:module";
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
    pour({ G }, { from, to }) {
      const [source, target] = [G.jugs[from], G.jugs[to]];
      if (!source || !target || from === to) return INVALID_MOVE;
      const litres = Math.min(source.amount, target.capacity - target.amount);
      source.amount -= litres;
      target.amount += litres;
      return undefined;
    },
  },
  endIf: ({ G }) => G.jugs[G.goal.jug].amount === G.goal.amount,
};

const [dir] = process.argv.slice(2);
const server = Server({
  games: [game],
  origins: [Origins.LOCALHOST],
  db: dir && new FlatFile({ dir }),
});
// Its own `run` cannot be kept to loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
process.on("SIGTERM", () => process.exit());
console.log(`http://127.0.0.1:${appServer.address().port}`);
