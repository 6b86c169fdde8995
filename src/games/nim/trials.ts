import { illegalMoves, type RuleGroup, type Trials } from "turnwise";
import { sum } from "turnwise/base";
import { faultIn, mostFrom, type NimTypes, rules } from "./rules.js";

const groups: readonly RuleGroup<NimTypes>[] = [
  {
    name: "last-object",
    summary: "the game ends with the last object, and that decides who wins",
    about: ["ending", "won", "lost", "winner"],
    inMove: (position, move) =>
      !faultIn(position, move) &&
      rules.status({ ...position, piles: [sum(position.piles) - move.take] }).outcomes !==
        undefined,
  },
  ...illegalMoves<NimTypes>(faultIn, {
    TooFew: "a move must take at least one",
    TooMany: "a move must not take more than is allowed",
    NotEnough: "a move must not take more than the pile has",
    NoSuchPile: "a pile that is not there cannot be played",
  }),
];

export const trials: Trials<NimTypes> = {
  groups,

  setups: [
    { objects: 2 },
    { objects: 5, last: "wins" },
    { piles: [1, 2] },
    { objects: 7, most: "half", stopsAtOne: true, first: "2" },
    { piles: [2, 3, 4], most: 2, last: "wins" },
    {},
  ],

  probes: ({ piles, most }) => [
    ...piles.flatMap((objects, index) =>
      [-1, 0, mostFrom(objects, most) + 1].map((take) => ({ pile: index + 1, take })),
    ),
    ...(piles.length > 1 ? [0, piles.length + 1].map((pile) => ({ pile, take: 1 })) : []),
  ],

  referee: {
    places: { pile: 1 },
    facts: {
      tally: { of: ({ view }) => view.piles, title: "The piles" },
      piles: { of: ({ view }) => view.piles, title: "The piles" },
      objects: {
        of: ({ view }) => sum(view.piles),
        say: (objects) => `${Number(objects)} left`,
        title: "The piles",
      },
    },
    announced: ["objects", "piles"],
    groups({ options: { piles, most = piles && "all" }, used }) {
      const absent = [most === "all" && "too-many", !used.has("pile") && "no-such-pile"];
      return groups.filter(({ name }) => !absent.includes(name));
    },
    setupParts: ({ piles }) => ({ objects: piles[0] }),
    cases: ({ move, status }) => [
      `${move!.take} from pile ${move!.pile}${status.outcomes ? ", at the end" : ""}`,
    ],
  },
};
