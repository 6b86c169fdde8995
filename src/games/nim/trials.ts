import type { RuleGroup, Trials } from "turnwise";
import { faultIn, mostFrom, type NimTypes, type Position, rules } from "./rules.js";

const total = ({ piles }: Position): number => piles.reduce((sum, each) => sum + each, 0);

const illegal = (name: string, summary: string, code: string): RuleGroup<NimTypes> => ({
  name,
  summary,
  isIllegal: true,
  inMove: (position, move) => faultIn(position, move)?.code === code,
});

const groups: readonly RuleGroup<NimTypes>[] = [
  {
    name: "last-object",
    summary: "the game ends with the last object, and that decides who wins",
    about: ["ending", "won", "lost", "winner"],
    inMove: (position, move) =>
      !faultIn(position, move) &&
      rules.status({ ...position, piles: [total(position) - move.take] }).outcomes !== undefined,
  },
  illegal("too-few", "a move must take at least one", "TooFew"),
  illegal("too-many", "a move must not take more than is allowed", "TooMany"),
  illegal("not-enough", "a move must not take more than the pile has", "NotEnough"),
  illegal("no-such-pile", "a pile that is not there cannot be played", "NoSuchPile"),
];

export const trials: Trials<NimTypes> = {
  groups,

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
        of: ({ view }) => total(view),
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
