import { expect, test } from "vitest";
import crazyEights from "../../../examples/crazy-eights.js";
import pig from "../../../examples/pig.js";
import { dice } from "../../../test/support/dice.js";
import { played, resigned } from "../../../test/support/matches.js";
import { flatten } from "../../base/styled.js";
import { hangman } from "../../games/hangman/index.js";
import { mastermind } from "../../games/mastermind/index.js";
import { withCapabilities } from "../game.js";
import { fitsOwnEnding, seenEvents, seenTurn, viewOf, wasCutShort } from "./seen.js";
import { tellEntry } from "./telling.js";

const around = (game, options, move) =>
  [[], [move]].map((moves) => played(game, options, moves).match);
const guessing = played(hangman, { word: "zoo" }, [{ letter: "o" }]).match;
const givenUp = resigned(hangman, guessing, 0);

test("a game that hides nothing shows its events to all, and only its maker is given a move", () => {
  const seen = seenTurn(pig, ...around(pig, {}, "hold"), "spectator");
  expect(["move" in seen, seen.events]).toEqual([false, [{ type: "Held" }]]);
  const [own, other] = [0, 1].map((seat) => seenTurn(dice, ...around(dice, {}, "roll"), seat));
  expect([own.move, own.events, "move" in other, other.events]).toEqual(["roll", [], false, []]);
});

test("viewEvent trims an event for each viewer, or drops it", () => {
  const entry = { version: 1, type: "move", seat: 1, events: [{ type: "Drew", card: "8h" }] };
  expect([0, 1, "spectator"].map((viewer) => seenEvents(crazyEights, entry, viewer))).toEqual([
    [{ type: "Drew" }],
    entry.events,
    [{ type: "Drew" }],
  ]);
  expect(seenEvents({ ...pig, viewEvent: () => undefined }, entry, 1)).toEqual([]);
});

test("a secret is revealed once its match is given up, and no sooner", () => {
  expect([guessing, givenUp].map((match) => viewOf(hangman, match, 0).word)).toEqual([
    undefined,
    "zoo",
  ]);
  const secret = ["Red", "Red", "Blue", "Green"];
  const { match } = played(mastermind, { secret }, []);
  expect(viewOf(mastermind, resigned(mastermind, match, 0), 0).secret).toEqual(secret);

  const three = resigned(pig, played(pig, { players: 3 }, []).match, 0);
  expect([three, resigned(pig, three, 1)].map((each) => wasCutShort(pig, each))).toEqual([
    false,
    true,
  ]);
});

test("a variant with another view inherits neither reveal nor viewEvent, unless it adds them again", () => {
  const blind = { ...hangman, view: ({ guessesLeft }) => ({ guessesLeft }) };
  expect(viewOf(blind, givenUp, 0)).toEqual({ guessesLeft: 5 });
  expect([fitsOwnEnding(blind, givenUp), seenEvents(blind, guessing.entry, 0)]).toEqual([
    false,
    [],
  ]);
  const again = withCapabilities(blind, { reveal: (...given) => hangman.reveal(...given) });
  expect([viewOf(again, givenUp, 0).word, fitsOwnEnding(again, givenUp)]).toEqual(["zoo", true]);
});

test.each([
  [hangman, { word: "zoo" }, { letter: "o" }, "o: ", "Good guess."],
  [
    mastermind,
    { secret: ["Red", "Blue"] },
    { guess: ["Red", "Red"] },
    "Red Red: ",
    "That scores 1 black, 0 white.",
  ],
])(
  "a spectator is told the guess, which its player has just typed: %#",
  (game, options, move, guess, reply) => {
    const told = (viewer) => flatten(tellEntry(game, ...around(game, options, move), viewer));
    expect([told(0), told("spectator")]).toEqual([reply, guess + reply]);
  },
);
