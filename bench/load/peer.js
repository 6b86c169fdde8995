// Speaks boardgame.io's protocol on a bare socket, so that its client's own work is not counted.
import assert from "node:assert/strict";
import { once } from "node:events";
import { io } from "socket.io-client";
import { pourAt } from "./jugs.js";

/** Starts a match on a connection of its own. Gives a function that makes its next move. */
export async function peerPlayer(address) {
  async function post(path, body) {
    const headers = { "content-type": "application/json" };
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${address}/games/jugs/${path}`, init)).json();
  }
  const { matchID } = await post("create", { numPlayers: 1 });
  const joined = await post(`${matchID}/join`, { playerID: "0", playerName: "0" });
  const credentials = joined.playerCredentials;

  const socket = io(`${address}/jugs`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  socket.emit("sync", matchID, "0", credentials, 1);
  await once(socket, "sync");

  let version = 0;
  return async () => {
    const pour = pourAt(version);
    const payload = { type: "pour", args: [pour], playerID: "0", credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, version, matchID, "0");
    const [, state] = await once(socket, "update");
    assert.equal(state["_stateID"], ++version);
    assert.equal(state.G.jugs[pour.to].amount, 1);
  };
}
