import assert from "node:assert/strict";
import { Client } from "undici";
import { ENDLESS, pourAt } from "./jugs.js";

/** Starts a match on a connection of its own. Gives a function that makes its next move. */
export async function ourPlayer(address, settings) {
  const connection = new Client(address);
  async function post(path, body, headers) {
    const answer = await connection.request({
      method: "POST",
      path,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    return answer.body.json();
  }

  const { id, token } = await post("/api/matches", { game: "jugs", options: ENDLESS, ...settings });
  let version = 0;
  async function move() {
    const pour = pourAt(version);
    const after = await post(
      `/api/matches/${id}/moves`,
      { move: pour, expectedVersion: version },
      { authorization: `Bearer ${token}`, "idempotency-key": String(version) },
    );
    assert.equal(after.version, ++version);
    assert.equal(after.view.jugs[pour.to].amount, 1);
  }
  return Object.assign(move, { id });
}
