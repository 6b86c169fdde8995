import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fastify } from "fastify";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { range } from "../../src/base/sequences.js";
import { flatten } from "../../src/base/styled.js";
import { connect, newKey } from "../../src/client/index.js";
import { turnwiseApi } from "../../src/server/index.js";
import { folder, turnwise } from "../support/cli.js";
import { dice } from "../support/dice.js";
import { eventually } from "../support/servers/databases.js";
import { launchServer, meet, startServer } from "../support/servers/server.js";

let server;
let client;
beforeAll(async () => {
  const examples = ["tic-tac-toe", "crazy-eights", "pig"].map((name) => `examples/${name}.ts`);
  server = await launchServer(":memory:", ["jugs", "hangman", "mastermind", ...examples]);
  client = connect(server.url);
});
afterAll(() => server.stop());

const value = async (answer) => orThrow(await answer);
const refusal = async (answer) => (await answer).error?.code;
const told = async (player, after) =>
  (await value(player.log(after))).items.map(({ text }) => flatten(text));

describe("resigning", () => {
  test("ends a match of two, also out of turn, and its record replays", async () => {
    const { players, id } = await meet(client, "tic-tac-toe");
    const [first, second] = players;
    await first.move(5);
    expect(await value(first.resign())).toMatchObject({
      version: 2,
      outcome: "lost",
      outcomes: ["lost", "won"],
      endedBy: "resignation",
      toMove: [],
      seats: [{ left: "resignation" }, { joined: true }],
    });
    for (const late of [second.move(1), second.resign(), first.undo()])
      expect(await refusal(late)).toBe("MatchOver");
    expect(await refusal(client.match(id).resign())).toBe("NoToken");
    expect(await value(second.snapshot(1))).toMatchObject({ outcome: "playing", toMove: [1] });
    expect((await value(second.review())).outcomes).toEqual(["lost", "won"]);

    const file = join(folder(), "match.save");
    writeFileSync(file, await value(second.record()));
    const replay = await turnwise(["replay", file, "--game", "examples/tic-tac-toe.ts"]);
    expect(replay.stdout).toContain("Seat 0 resigned.");
  });

  test("counts once under one key", async () => {
    const { id, tokens } = await meet(client, "tic-tac-toe");
    const send = () =>
      server.call(`/api/matches/${id}/resign`, { body: {}, token: tokens[1], key: "k" });
    const [first, again] = [await send(), await send()];
    expect([again.text, again.headers.get("idempotent-replayed")]).toEqual([first.text, "true"]);
  });

  test("alone shows the secret, or a solution", async () => {
    const [hangman] = (await meet(client, "hangman", { options: { word: "cat" } })).players;
    expect(await refusal(hangman.solution())).toBe("MatchNotOver");
    expect(await value(hangman.resign())).toMatchObject({ outcome: "lost", view: { word: "cat" } });
    expect((await value(hangman.snapshot(0))).view.word).toBeUndefined();

    const [jugs] = (await meet(client, "jugs")).players;
    await jugs.resign();
    const [again] = (await meet(client, "jugs")).players;
    for (const { move } of (await value(jugs.solution())).moves) await again.move(move);
    expect(await value(again.snapshot())).toMatchObject({ outcome: "won", endedBy: "rules" });
  });

  test("among three hands the seat to a bot, and the last who stays wins", async () => {
    const { players } = await meet(client, "crazy-eights", { options: { players: 3 } });
    expect(await value(players[0].resign())).toMatchObject({ outcome: "playing" });
    for (const late of [players[0].type("draw"), players[0].hint(), players[0].resign()])
      expect(await refusal(late)).toBe("Resigned");
    await eventually(async () => expect((await value(players[1].snapshot())).toMove).toEqual([1]));
    expect((await value(players[2].resign())).outcomes).toEqual(["lost", "won", "lost"]);
  });

  test("before all have joined calls the match off, as its seatless creator can", async () => {
    const { id, token, invitations } = await value(client.create("tic-tac-toe"));
    const creator = client.match(id, token);
    expect(await value(creator.resign())).toMatchObject({ outcome: "draw", calledOff: true });
    expect(await refusal(client.match(id).join(invitations[0].invitation))).toBe("MatchOver");
    expect(await refusal(creator.rematch())).toBe("MatchOver");

    const challenge = await value(client.create("hangman", { seats: ["invite"] }));
    const setter = client.match(challenge.id);
    expect(await refusal(setter.callOff())).toBe("NoToken");
    expect(await refusal(setter.callOff("wrong"))).toBe("WrongInvitation");
    expect(await value(setter.callOff(challenge.invitations[0].invitation))).toMatchObject({
      seat: "spectator",
      calledOff: true,
    });

    const [begun] = (await meet(client, "tic-tac-toe")).players;
    expect(await refusal(begun.callOff())).toBe("MatchBegun");
  });
});

describe("a takeback by consent", () => {
  async function asked() {
    const met = await meet(client, "tic-tac-toe", { takebacks: "consent" });
    const [first, second] = met.players;
    await first.move(5);
    await second.move(1);
    expect(await value(first.undo(2))).toMatchObject({
      version: 2,
      canUndo: false,
      takeback: { seat: 0, moves: 2, awaiting: [1] },
    });
    return { ...met, first, second };
  }

  test("waits for the other, who is told at once", async () => {
    const { first, second } = await asked();
    const stream = second.stream({ after: 2 })[Symbol.asyncIterator]();
    expect((await stream.next()).value.value.takeback).toEqual({
      seat: 0,
      moves: 2,
      awaiting: [1],
    });
    await stream.return();
    expect(await refusal(first.answerTakeback(true))).toBe("NoTakeback");
    expect(await refusal(second.undo())).toBe("TakebackAsked");

    const agreed = await value(second.answerTakeback(true));
    expect(agreed).toMatchObject({ version: 3, seat: 1, view: { board: "123456789" } });
    expect(agreed.takeback).toBeUndefined();
    expect(await told(first, 2)).toEqual([
      "Seat 0 asked to take a move back.",
      "Seat 1 agreed to the takeback.",
      "Seat 0 took a move back. That also undid 1 later move.",
    ]);
  });

  test.for([
    [1, "Seat 1 refused the takeback."],
    [0, "Seat 0 withdrew the request."],
  ])("that seat %i has ended cannot be asked for again", async ([seat, text]) => {
    const { players, first, second } = await asked();
    expect((await value(players[seat].answerTakeback(false))).takeback).toBeUndefined();
    expect(await refusal(second.answerTakeback(true))).toBe("NoTakeback");
    expect(await refusal(first.undo())).toBe("TakebackAsked");
    expect((await told(second)).at(-1)).toBe(text);
  });

  test("lapses with a move", async () => {
    const { first, second } = await asked();
    expect((await value(first.move(9))).takeback).toBeUndefined();
    expect(await refusal(second.answerTakeback(true))).toBe("NoTakeback");
  });

  test("is asked and agreed once under one key", async () => {
    const { id, tokens, first } = await asked();
    const send = (path, seat, body, key) =>
      server.call(`/api/matches/${id}/${path}`, { body, token: tokens[seat], key });
    const agree = () => send("takeback", 1, { agree: true }, "yes");
    expect((await agree()).text).toBe((await agree()).text);

    await first.move(5);
    await send("undo", 0, {}, "ask");
    await send("takeback", 1, { agree: true }, "yes again");
    await first.move(5);
    expect((await send("undo", 0, {}, "ask")).json).not.toHaveProperty("takeback");
    const reuses = [
      send("takeback", 0, { agree: false }, "ask"),
      send("resign", 0, {}, "ask"),
      send("takeback", 1, { agree: false }, "yes"),
      send("undo", 1, {}, "yes"),
    ];
    for (const { json } of await Promise.all(reuses)) expect(json.code).toBe("KeyReused");
  });

  test("is not asked of a bot, nor without the setting, and can be turned off", async () => {
    const undone = async (terms) => {
      const [first] = (await meet(client, "tic-tac-toe", terms)).players;
      await first.move(5);
      const version = terms.seats ? 2 : 1;
      await eventually(async () => expect((await value(first.snapshot())).version).toBe(version));
      const answer = await first.undo();
      return answer.value?.view.board ?? answer.error.code;
    };
    expect(await undone({ takebacks: "consent", seats: ["me", { bot: "random" }] })).toBe(
      "123456789",
    );
    expect(await undone({})).toBe("123456789");
    expect(await undone({ takebacks: "off" })).toBe("UndoNotAllowed");
  });
});

test("hints between people are logged once for a position, or are off", async () => {
  const [first, second] = (await meet(client, "tic-tac-toe")).players;
  await Promise.all([value(first.hint()), value(first.hint())]);
  expect(await told(second)).toEqual(["Seat 1 joined.", "Seat 0 took a hint."]);

  const [without] = (await meet(client, "tic-tac-toe", { hints: false })).players;
  expect([await refusal(without.hint()), (await value(without.snapshot())).hints]).toEqual([
    "HintsOff",
    false,
  ]);
});

describe("the log", () => {
  test("of a game that hides nothing has its moves, and names their seats", async () => {
    const { id, players } = await meet(client, "tic-tac-toe");
    await players[0].move(5);
    await players[0].undo();
    await players[1].resign();
    const spectator = client.match(id);
    expect(await told(spectator)).toEqual([
      "Seat 1 joined.",
      "Seat 0 played 5.",
      "Seat 0 took a move back.",
      "Seat 1 resigned.",
    ]);
    expect((await value(spectator.log())).items[1]).toMatchObject({
      type: "move",
      move: 5,
      text: [{ seat: 0 }, " played 5."],
    });
    expect(await refusal(spectator.log(4))).toBe("NoSuchVersion");
  });

  test("comes a hundred versions at a time", async () => {
    const { players } = await meet(client, "tic-tac-toe");
    for (const _ of range(60)) {
      await players[0].move(5);
      await players[0].undo();
    }
    const extent = async (from) => {
      const { after, version, items } = await value(players[1].log(from));
      return [after, version, items.length];
    };
    expect([await extent(), await extent(0), await extent(119)]).toEqual([
      [20, 120, 100],
      [0, 100, 101],
      [119, 120, 1],
    ]);
  });

  test("is the same bytes, like all else, for matches that differ only in their secret", async () => {
    const shown = async (word) => {
      const { id, tokens, players } = await meet(client, "hangman", { options: { word } });
      for (const letter of "az") await players[0].move({ letter });
      const paths = ["", "/log", "/log?after=1", "/board", "/solution"];
      const asked = [tokens[0], undefined].flatMap((token) =>
        paths.map((path) => server.get({ id, token }, path)),
      );
      return (await Promise.all(asked)).map(({ text }) => text.replaceAll(id, ""));
    };
    const cat = await shown("cat");
    expect(cat).toEqual(await shown("map"));
    expect(cat[1]).toContain("Good guess.");
  });

  test("tells a drawn card to its drawer alone", async () => {
    let met;
    do met = await meet(client, "crazy-eights", { options: { handSize: 1 } });
    while (!(await met.players[0].type("draw")).ok);
    const card = (await value(met.players[0].snapshot())).view.hand[1];
    const viewers = [...met.players, client.match(met.id)];
    const seen = await Promise.all(viewers.map(async (each) => (await value(each.log())).items[1]));
    expect(seen.map(({ events }) => events)).toEqual([
      [{ type: "Drew", card }],
      [{ type: "Drew" }],
      [{ type: "Drew" }],
    ]);
    expect(seen.map(({ text }) => flatten(text).includes(card))).toEqual([true, false, false]);
  });
});

describe("the lobby", () => {
  const listed = async (id) => (await value(client.lobby())).matches.find((each) => each.id === id);

  test("lists a match, without its options, until its open seats are taken", async () => {
    const { id, token } = await value(
      client.create("crazy-eights", {
        options: { players: 3 },
        seats: ["open", "me", "open"],
        name: "Ada",
        clock: { perMove: 600 },
      }),
    );
    expect(await listed(id)).toEqual({
      id,
      game: "crazy-eights",
      from: "Ada",
      seats: 3,
      open: 2,
      clock: { perMove: 600 },
    });
    expect((await client.match(id, token).join()).error.detail).toBe(
      "You already have a seat in this match.",
    );
    const key = newKey();
    const taken = await value(client.match(id).join(undefined, "Bo", key));
    expect(taken.seats.map(({ open }) => open)).toEqual([undefined, undefined, true]);
    expect((await value(client.match(id).join(undefined, "Bo", key))).token).toBe(taken.token);
    expect((await listed(id)).open).toBe(1);

    const rush = await Promise.all(range(8).map(() => connect(server.url).match(id).join()));
    expect(rush.map((answer) => answer.error?.code ?? "seated").toSorted()).toEqual([
      ...range(7).map(() => "NoOpenSeat"),
      "seated",
    ]);
    expect(await listed(id)).toBeUndefined();
  });

  test("never gives away an invited seat, and drops a match that is called off", async () => {
    const invited = await value(client.create("tic-tac-toe"));
    expect(await refusal(client.match(invited.id).join())).toBe("NoOpenSeat");
    const { id, token } = await value(client.create("tic-tac-toe", { seats: ["me", "open"] }));
    await client.match(id, token).callOff();
    expect([await listed(id), await refusal(client.match(id).join())]).toEqual([
      undefined,
      "MatchOver",
    ]);
  });

  test("is paged, and can be asked for one game", async () => {
    const made = await Promise.all(
      range(25).map(() => value(client.create("jugs", { seats: ["open"] }))),
    );
    const first = (await server.call("/api/lobby?game=jugs")).json;
    const second = (await server.call(`/api/lobby?game=jugs&after=${first.next}`)).json;
    expect([first.matches.length, second.next]).toEqual([20, undefined]);
    const idsOf = (matches) => matches.map(({ id }) => id).toSorted();
    expect(idsOf([...first.matches, ...second.matches])).toEqual(idsOf(made));
    expect((await server.call("/api/lobby?after=x")).status).toBe(400);
  });

  test("can be turned off", async () => {
    const closed = connect((await startServer(":memory:", ["jugs", "--no-lobby"])).url);
    expect(await value(closed.lobby())).toEqual({ matches: [], off: true });
    expect(await refusal(closed.create("jugs", { seats: ["open"] }))).toBe("NoLobby");
  });
});

test("an invitation can be checked, and replaced by its creator until it is used", async () => {
  const terms = { options: { players: 3 }, name: "Ada" };
  const { id, token, invitations } = await value(client.create("crazy-eights", terms));
  const [one, two] = invitations.map(({ invitation }) => invitation);
  const [creator, stranger] = [client.match(id, token), client.match(id)];
  expect(await value(stranger.checkInvitation(one))).toEqual({ seat: 1, from: "Ada" });
  const guest = client.match(id, (await value(stranger.join(one))).token);

  expect(await refusal(stranger.checkInvitation(one))).toBe("InvitationSpent");
  expect(await refusal(creator.reinvite(1))).toBe("InvitationSpent");
  expect(await refusal(creator.reinvite(0))).toBe("InvalidSeats");
  expect(await refusal(guest.reinvite(2))).toBe("NotCreator");
  expect(await refusal(stranger.reinvite(2, one))).toBe("WrongInvitation");

  const send = () =>
    server.call(`/api/matches/${id}/invitations`, { body: { seat: 2, invitation: two }, key: "k" });
  const second = (await send()).json;
  expect((await send()).json).toEqual(second);
  const third = await value(creator.reinvite(2));
  for (const old of [two, second.invitation])
    expect(await refusal(stranger.join(old))).toBe("WrongInvitation");
  expect((await value(stranger.join(third.invitation))).seat).toBe(2);
});

test("a rematch keeps the settings, and a running score that follows each person", async () => {
  const { tokens, players } = await meet(client, "tic-tac-toe", { takebacks: "consent" });
  let [loser] = players;
  const tallies = [];
  for (const _ of range(3)) {
    await loser.resign();
    const next = await value(loser.rematch());
    tallies.push([next.seat, next.takebacks, next.tally]);
    loser = client.match(next.id, tokens[0]);
  }
  expect(tallies).toEqual([
    [1, "consent", { matches: 1, wins: [1, 0] }],
    [0, "consent", { matches: 2, wins: [0, 2] }],
    [1, "consent", { matches: 3, wins: [3, 0] }],
  ]);
});

test("a rematch that is called off can be offered again, and does not count", async () => {
  const { tokens, players } = await meet(client, "tic-tac-toe", { clock: { perMove: 60 } });
  await players[1].resign();
  const declined = client.match((await value(players[0].rematch())).id, tokens[1]);
  await value(declined.callOff());
  expect(await value(declined.rematch())).toMatchObject({
    seat: 1,
    outcome: "playing",
    tally: { matches: 1, wins: [1, 0] },
  });
});

test("a finished match shows its scores", async () => {
  const { id } = await value(
    client.create("pig", { seats: [{ bot: "random" }], options: { players: 1 } }),
  );
  await eventually(async () =>
    expect(await value(client.match(id).snapshot())).toMatchObject({
      endedBy: "rules",
      scores: [expect.any(Number)],
    }),
  );
});

test.for([{ seconds: 0 }, { perMove: 1e9 }, { seconds: 5, perMove: 5 }, { increment: 2 }, 300])(
  "the clock %j is refused by name",
  async (clock) => {
    const { error } = await client.create("jugs", { clock });
    expect([error.status, error.detail]).toEqual([400, expect.stringContaining("clock")]);
  },
);

describe("in an application", () => {
  async function mounted(options) {
    const app = fastify().register(turnwiseApi, {
      games: [dice],
      database: ":memory:",
      ...options,
    });
    onTestFinished(() => app.close());
    return connect(await app.listen());
  }

  test("a hook hears of each match's end once, and its failure harms nobody", async () => {
    const heard = [];
    const own = await mounted({
      onMatchEnd({ seat, endedBy }) {
        heard.push(`${seat} ${endedBy}`);
        throw new Error("The leaderboard is down.");
      },
    });
    await value((await meet(own, "dice", { options: { target: 1 } })).players[0].move("roll"));
    await value((await meet(own, "dice")).players[1].resign());
    await meet(own, "dice", { clock: { perMove: 0.1 } });
    await eventually(() =>
      expect(heard).toEqual(["spectator rules", "spectator resignation", "spectator time"]),
    );
  });

  test("a listing goes stale, and comes back when its player is heard from", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const own = await mounted({ limits: { lobbyMinutes: 2 } });
    const { id, token } = await value(own.create("dice", { seats: ["me", "open"] }));
    vi.advanceTimersByTime(119_000);
    expect((await value(own.lobby())).matches).toMatchObject([{ id }]);
    vi.advanceTimersByTime(2000);
    expect((await value(own.lobby())).matches).toEqual([]);
    await own.match(id, token).relist();
    expect((await value(own.lobby())).matches).toMatchObject([{ id }]);
  });
});
