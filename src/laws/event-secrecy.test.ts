import { describe, expect, test } from "vitest";
import * as z from "zod";
import crazyEights from "../../examples/crazy-eights.js";
import magpie from "../../examples/magpie.js";
import { accept, defineGame, reject } from "../index.js";
import { testGame } from "./test-game.js";

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const failureOf = async (game, options) => (await testGame(game, { matches: 10, options })).failure;

/** Two seats hold a card each, and each has a secret role all along. Each test says what a move does. */
const table = (changes) =>
  defineGame({
    name: "table",
    version: 1,
    options: z.object({}),
    move: z.int(),
    event: z.looseObject({ type: z.string() }),
    seats: () => 2,
    start: () => ({ cards: [1, 2], roles: [3, 4], won: 0, played: 0 }),
    evolve: (state, { type: _type, shown: _shown, ...changed }) => ({
      ...state,
      ...changed,
      played: state.played + 1,
    }),
    status: ({ played }) => (played < 12 ? { toMove: [0] } : { outcomes: ["draw", "draw"] }),
    view: ({ cards, roles, ...open }, viewer) => ({
      ...open,
      card: cards[viewer],
      role: roles[viewer],
    }),
    moves: () => [1, 2, 3],
    viewEvent: ({ type, shown }) => ({ type, shown }),
    disguise(state, viewer, random) {
      const redraw = (own, seat) => (seat === viewer ? own : random.pick(CARDS));
      return { ...state, cards: state.cards.map(redraw), roles: state.roles.map(redraw) };
    },
    ...changes,
  });

const drawing =
  (shownOf) =>
  (state, _, { random }) => {
    const card = random.pick(CARDS);
    return accept({ type: "Drew", cards: state.cards.with(0, card), shown: shownOf(card, random) });
  };

describe("an event breaks secrecy if it shows", () => {
  test.each([
    [
      "a drawn card",
      /^With other chance, seat \d.*card is/,
      { ...crazyEights, viewEvent: (event) => event },
    ],
    ["a new deal", /hand/, { ...magpie, viewEvent: (event) => event }],
    [
      "a part of a drawn card, even in a game with no disguise",
      /^With other chance, seat 1 .*shown is/,
      table({ decide: drawing((card) => card % 2), disguise: undefined }),
    ],
    [
      "a card that is passed face down",
      /^With \d in place of \d, a spectator .*shown is/,
      table({
        decide: ({ cards }, card) =>
          CARDS.includes(card)
            ? accept({ type: "Passed", cards: cards.with(1, card), shown: card })
            : reject("NoCard", "There is no such card."),
      }),
    ],
    [
      "a hand that is still held",
      /^From a disguised position, seat 0 .*shown\[1\] is/,
      table({ decide: ({ cards }) => accept({ type: "Waited", shown: cards }) }),
    ],
    [
      "a role, at a showdown of the cards",
      /^From a disguised position/,
      table({
        decide: ({ cards, roles }, _, { random }) =>
          accept({ type: "Dealt", shown: { cards, roles }, cards: random.shuffle([1, 2]) }),
      }),
    ],
    [
      "a hand, as a seat resigns",
      /^From a disguised position/,
      table({
        seats: () => 3,
        start: () => ({ cards: [1, 2, 3], roles: [], played: 0 }),
        status: () => ({ toMove: [0] }),
        decide: () => accept({ type: "Waited" }),
        onResign: ({ cards }) => [{ type: "Left", shown: cards }],
      }),
    ],
  ])("%s", async (_, words, game) => {
    const { law, message } = await failureOf(game);
    expect([law, message]).toEqual(["secrecy", expect.stringMatching(words)]);
    expect(message).toContain("If it is meant to be seen, put it in the view too");
  });
});

describe("an event may show", () => {
  const showdown =
    (deal) =>
    (state, move, { random }) =>
      accept(
        { type: "Compared", shown: state.cards, won: Math.sign(state.cards[0] - state.cards[1]) },
        { type: "Dealt", cards: deal(state, random, move) },
      );

  test.each([
    [
      "a public roll that changes nothing",
      { decide: (_state, _move, { random }) => accept({ type: "Missed", shown: random.int(6) }) },
    ],
    ["a public roll beside a hidden draw", { decide: drawing((_, random) => random.int(6)) }],
    [
      "the cards at a showdown, before a new deal",
      { decide: showdown((_, random) => random.shuffle(CARDS).slice(0, 2)) },
    ],
    [
      "them too where they are shuffled back into the deck",
      { decide: showdown(({ cards }, random) => random.shuffle([...cards, 5, 6]).slice(0, 2)) },
    ],
    [
      "a move that only stirs the next deal",
      {
        decide: (_, move, { random }) =>
          accept({ type: "Cut", shown: move, cards: [random.int(9) + move, random.int(9)] }),
      },
    ],
    [
      "all, with the last move",
      { decide: ({ played, roles }) => accept({ type: "Waited", shown: played === 11 && roles }) },
    ],
  ])("%s", async (_, changes) => {
    expect(await failureOf(table(changes))).toBeUndefined();
  });
});
