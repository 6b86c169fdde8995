import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { connect } from "../../src/client/index.js";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { startServer } from "../support/servers/server.js";
import { model } from "./mcp-client.js";

async function playOn(call, from) {
  let position = from;
  while (["your-turn", "waiting"].includes(position.status)) {
    const [move] = position.moves;
    position = await (move === undefined ? call("wait_for_turn") : call("make_move", { move }));
  }
  return position;
}

test("a model plays Crazy Eights against bots to its end, and never hears of a card that they hold", async () => {
  const server = await startServer(":memory:", ["examples/crazy-eights.ts"]);
  const { call, heard } = await model("--server", server.url);
  const request = {
    game: "crazy-eights",
    options: { players: 3, handSize: 7 },
    seat: 1,
    opponents: ["random"],
  };
  const first = await call("start_match", request);
  expect(first.text).toMatch(
    /Shed your cards.*You are Seat 1 .* Seat 2 is the bot random.*Your hand: /s,
  );
  const last = await playOn(call, first);
  expect(last.text).toContain(`The match is over. You ${last.status}.`);

  const record = orThrow(await connect(server.url).match(first.match).record());
  const [{ setup }, ...entries] = record
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const events = entries.flatMap(({ seat, events: made }) =>
    made.map((event) => ({ seat, ...event })),
  );
  const drawn = events
    .filter(({ seat, type }) => seat !== 1 && type === "Drew")
    .map(({ card }) => card);
  const played = events.filter(({ type }) => type === "Played").map(({ card }) => card);
  const unplayed = [...setup.hands[0], ...setup.hands[2], ...drawn].filter(
    (card) => !played.includes(card),
  );
  // The opening has links, which are random letters, and an example of a card.
  const told = heard
    .map(({ content }) => content[0].text.replace(/^Crazy Eights\n.*?\n\n/s, ""))
    .join("\n");
  const hasHeardOf = (card) => new RegExp(`\\b${card}\\b`).test(told);
  expect(unplayed.length).toBeGreaterThan(0);
  expect([unplayed.filter(hasHeardOf), played.filter((card) => !hasHeardOf(card))]).toEqual([
    [],
    [],
  ]);
});

test("it lists its tools and its games, and plays one whose moves are too many to list", async () => {
  const { call, client } = await model();
  expect((await client.listTools()).tools.map(({ name }) => name).join(" ")).toBe(
    "list_games start_match join_match look make_move wait_for_turn resign",
  );
  expect((await call("list_games")).text).toMatch(
    /\ntic-tac-toe \(.*2 seats.*\nBots: mcts, random\nOptions: first/,
  );
  expect((await call("list_games", { game: "mastermind" })).text).toContain('"length":{');
  const { text } = await call("start_match", {
    game: "guess-the-number",
    options: { most: 1000, secret: 777 },
  });
  expect(text).toContain("Some of the legal moves: 1 | 2");
  expect(await call("make_move", { move: 777 })).toMatchObject({ status: "won", moves: [] });
});

test("a game without text is played in JSON, and what it prints stays out of the protocol", async () => {
  const source = `console.log("loaded");\n${readFileSync(join(ROOT, "test/fixtures/bidding.ts"), "utf8")}`;
  const { call } = await model(join(folder({ "bidding.ts": source }), "bidding.ts"));
  const { moves } = await call("start_match", { game: "bidding", options: { lowestBid: 3 } });
  expect(moves[0]).toBe('{"type":"bid","amount":3,"isFinal":false}');
  const move = '{ "type": "bid", "amount": 900, "isFinal": true }';
  expect((await call("make_move", { move })).status).toBe("won");
  await call("start_match", { game: "bidding", options: { lowestBid: 3 } });
  expect((await call("make_move", { move: JSON.parse(move) })).status).toBe("won");
});

test("it joins a person by their link, waits for them, and can return after a restart", async () => {
  const server = await startServer(":memory:");
  const { id, token, invitations } = await server.create("tic-tac-toe", { name: "Ann" });
  const person = connect(server.url).match(id, token);
  const link = `${server.url}/#/join/${id}/${invitations[0].invitation}`;
  const { call } = await model("nim");
  const joined = await call("join_match", { link, name: "The model" });
  expect(joined).toMatchObject({
    seat: 1,
    status: "waiting",
    text: expect.stringContaining('called "Ann"'),
  });
  expect((await call("wait_for_turn", { seconds: 0.05 })).status).toBe("waiting");

  const waiting = call("wait_for_turn");
  orThrow(await person.move(5));
  expect(await waiting).toMatchObject({
    status: "your-turn",
    text: expect.stringMatching(/^Seat 0 .*5/),
  });
  expect((await call("look")).text).not.toMatch(/^Seat 0 .*5/);

  orThrow(await person.undo());
  orThrow(await person.move(1));
  expect((await call("make_move", { move: "2" })).error).toContain("The position has changed.");

  const restarted = await model("nim");
  const again = await restarted.call("join_match", {
    link: /http\S+#\/seat\S+/.exec(joined.text)[0],
  });
  expect(again).toMatchObject({ seat: 1, status: "your-turn" });
});

test("it invites a person, and cannot take their seat too", async () => {
  const { call } = await model("examples/crazy-eights.ts");
  const { text } = await call("start_match", {
    game: "crazy-eights",
    seat: 1,
    opponents: ["person"],
  });
  const [link, address, id, invitation] = /(http\S+)#\/join\/(\S+)\/(\S+)/.exec(text);
  expect(text).toContain("Waiting for Seat 0 to join.");
  await call("start_match", { game: "crazy-eights" });
  expect(await call("join_match", { link })).toMatchObject({ seat: 1 });
  expect((await call("look")).match).toBe(id);
  expect((await fetch(address)).status).toBe(200);

  const { token } = orThrow(await connect(address).match(id).join(invitation));
  orThrow(await connect(address).match(id, token).resign());
  expect((await call("wait_for_turn")).status).toBe("won");
});

test("a mistake is an error that says what would be right", async () => {
  const server = await startServer(":memory:");
  const other = await startServer(":memory:");
  const { call } = await model("--server", server.url);
  for (const [tool, input, message] of [
    ["look", {}, "Call start_match or join_match"],
    ["resign", { match: "x" }, 'no seat in "x"'],
    ["list_games", { game: "chess" }, "The games are jugs"],
    ["start_match", { game: "chess" }, "This server has jugs"],
    ["start_match", { game: "nim", seat: 2 }, "from 0 to 1"],
    ["start_match", { game: "nim", opponents: ["run:true"] }, "There is no bot"],
    ["start_match", { game: "nim", opponents: ["random", "random"] }, "too few for 2 opponents"],
    ["start_match", { game: "nim", options: { colour: 1 } }, "colour"],
    ["join_match", { link: "hello" }, "no invitation link"],
    ["join_match", { link: `${server.url}/#/join/abc/def` }, "no such match"],
    ["join_match", { link: `${other.url}/#/join/abc/def` }, `Only matches at ${server.url}/`],
  ])
    expect((await call(tool, input)).error?.toLowerCase()).toContain(message.toLowerCase());
});

test("it ends with its input, and refuses games beside --server", async () => {
  expect(await turnwise("mcp nim")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect((await turnwise("mcp nim --server http://127.0.0.1:1")).stderr).toContain(
    "Name none here",
  );
});
