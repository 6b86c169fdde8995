import { expect, test } from "vitest";
import { asWho, scriptedPlayer } from "../support/players.js";
import { model } from "./mcp-client.js";

test("a refused move comes with its reason and the position, and a resignation loses", async () => {
  const { call } = await model("tic-tac-toe", "--bot", `first=${asWho(scriptedPlayer())}`);
  await call("start_match", { game: "tic-tac-toe", opponents: ["first"] });
  let position = await call("make_move", { move: "5" });
  while (position.status === "waiting") position = await call("wait_for_turn");
  expect(position.moves.join("")).toBe("2346789");
  expect((await call("make_move", { move: "1" })).error).toMatch(
    /refused\. Pick a free square\..*Legal moves: 2 \|/s,
  );
  expect((await call("resign")).status).toBe("lost");
});
