import type { Game } from "../game.js";

/**
 * A variant that is made by spreading a game inherits its capabilities. These ones are written for
 * certain rules, and go wrong under others: a solver would give moves that the variant refuses.
 */
const WRITTEN_FOR = {
  solver: ["options", "deal", "start", "decide", "evolve", "status", "moves"],
  key: ["start", "decide", "evolve", "status", "moves"],
  estimate: ["start", "decide", "evolve", "status"],
  flags: ["options"],
  file: ["options", "deal"],
  series: ["options", "deal"],
  daily: ["options", "seats", "deal"],
  board: ["options", "view"],
  reveal: ["view"],
  viewEvent: ["view"],
} as const;

type Tied = keyof typeof WRITTEN_FOR;

// A spread copies a symbol's property, and every copy of this package has the same symbol.
const ADDED_TO = Symbol.for("turnwise.addedTo");

/** For each of those capabilities, the game as it was when that was added. */
interface Noted {
  readonly [ADDED_TO]?: Readonly<Partial<Record<string, Game>>>;
}

/** The game, with a note that these capabilities belong to its present rules. */
export function noteAdded<G extends Game>(game: G & Noted, names: readonly string[]): G {
  const added = names.filter(isTied).map((name) => [name, game]);
  if (added.length === 0) return game;
  return { ...game, [ADDED_TO]: { ...game[ADDED_TO], ...Object.fromEntries(added) } };
}

/** The game, without what it inherited from rules that it has changed. */
export function withoutOutdated(game: Game & Noted): Game {
  const outdated = Object.keys(WRITTEN_FOR)
    .filter(isTied)
    .filter((name) => isOutdated(game, name));
  return { ...game, ...Object.fromEntries(outdated.map((name) => [name, undefined])) };
}

/**
 * A capability, unless it was inherited from other rules. These could tell a variant's secrets, or get
 * its best play wrong, so they are left out in every front end, and not on the command line alone.
 */
export function fitting<
  G extends Game,
  Name extends "reveal" | "viewEvent" | "key" | "estimate" | "daily",
>(game: G, name: Name): G[Name] | undefined {
  return isOutdated(game, name) ? undefined : game[name];
}

function isOutdated(game: Game & Noted, name: Tied): boolean {
  const original = game[ADDED_TO]?.[name];
  if (original === undefined || original[name] !== game[name]) return false;
  return WRITTEN_FOR[name].some((member) => original[member] !== game[member]);
}

function isTied(name: string): name is Tied {
  return Object.hasOwn(WRITTEN_FOR, name);
}
