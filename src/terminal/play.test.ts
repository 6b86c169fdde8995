import { expect, test } from "vitest";
import * as z from "zod";
import pig from "../../examples/pig.js";
import bidding from "../../test/fixtures/bidding.js";
import { scripted } from "../../test/support/console.js";
import { played } from "../../test/support/matches.js";
import { disclosureOf } from "../bots/disclosure.js";
import { hangman } from "../games/hangman/index.js";
import { defineStepGame, ok, reject } from "../index.js";
import { playMatch } from "../master/play-match.js";
import { playAtTerminal } from "./play.js";

/** Any six letters are a guess. */
const password = {
  ...defineStepGame({
    name: "password",
    version: 1,
    options: z.object({}),
    move: z.string(),
    deal: () => ok({ passWord: "sesame" }),
    start: ({ passWord }) => ({ passWord, tried: [] }),
    step: (state, word) =>
      word.length === 6
        ? { ...state, tried: [...state.tried, word] }
        : reject("Length", "Six letters."),
    status: ({ passWord, tried }) =>
      tried.includes(passWord) ? { outcomes: ["won"] } : { toMove: [0] },
    view: ({ tried }) => tried,
    moves: () => ["sesame"],
  }),
  text: {
    render: (tried) => `Tried: ${tried.join()}`,
    parse: ok,
    format: String,
    ending: () => "It opens.",
  },
};

async function screenOf(game, options, lines, console = scripted(lines)) {
  const assistant = { disclose: (header) => disclosureOf(game, header) };
  await playAtTerminal(game, played(game, options, []).match, { assistant })(console);
  return console.screen;
}

test("a game that accepts the word keeps it, and the help then offers /resign", async () => {
  expect(await screenOf(password, {}, ["resign", "help", "/resign"])).toMatch(
    /Tried: resign\n.*help, hint, \/resign or quit.*You gave up\./s,
  );
});

test("without reveal, giving up shows what was dealt, and not the game's own ending", async () => {
  expect(await screenOf(password, {}, ["/resign"])).toMatch(
    /You lost\.\nThis is what was dealt:\n {2}pass word: sesame\n$/,
  );
});

test("a program that has not asked for resigning gets the word as a move", async () => {
  const console = scripted(["resign"]);
  await playMatch(hangman, played(hangman, { word: "zoo" }, []).match)(console);
  expect(console.screen).toContain("Illegal input: resign");
});

test("a game for one that has only a score ends with that, and not in a draw", async () => {
  const screen = await screenOf(pig, { players: 1, rounds: 1 }, ["hold"]);
  expect(screen).toMatch(/\nYou scored 0\.\n$/);
  expect(screen).not.toContain("draw");
});

test("the scores follow the verdict, or the game's own ending", async () => {
  const scores = "Scores: 0 for seat 0 and 0 for seat 1.\n";
  const ending = (game) => screenOf(game, { rounds: 1 }, ["hold", "hold"]);
  expect(await ending(pig)).toContain(`It is a draw.\n${scores}`);
  expect(await ending({ ...pig, text: { ...pig.text, ending: () => "Oink." } })).toContain(
    `Oink.\n${scores}`,
  );
});

test("the screen is handed over after an event that only one seat may see", async () => {
  const whispering = {
    ...pig,
    viewEvent: (event, viewer, seat) => (viewer === seat ? event : undefined),
  };
  const screenFor = (game) =>
    screenOf(game, {}, [], Object.assign(scripted(["hold"]), { clear() {} }));
  expect(await screenFor(whispering)).toContain("Hand over to seat 1");
  expect(await screenFor(pig)).not.toContain("Hand over");
});

test("a bot may pass as often as it likes", async () => {
  let passes = 0;
  const bid = { type: "bid", amount: 1, isFinal: true };
  const bots = new Map([[0, { choose: () => (passes++ < 150 ? { type: "pass" } : bid) }]]);
  await playMatch(bidding, played(bidding, { lowestBid: 1 }, []).match, { bots })(scripted([]));
  expect(passes).toBe(151);
});
