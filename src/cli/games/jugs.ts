import { InvalidArgumentError, Option } from "commander";
import { count } from "../../core/phrases.js";
import { jugs } from "../../games/jugs/game.js";
import { DEFAULT_PUZZLE } from "../../games/jugs/options.js";
import { type Goal, type Jug, jugsOf } from "../../games/jugs/puzzle.js";
import { type Launcher, overlay } from "../launcher.js";
import { integer, integers } from "../values.js";

interface Flags {
  capacities?: number[];
  amounts?: number[];
  goal?: Goal;
}

export const launcher: Launcher = {
  game: jugs,
  flags: [
    new Option("--capacities <list>", "each jug's litres (default: 2,3,4)").argParser(integers),
    new Option(
      "--amounts <list>",
      "the water in each (default: the largest jug is full)",
    ).argParser(integers),
    new Option("--goal <jug=litres>", "what to measure out (default: 0=1)").argParser(parseGoal),
  ],
  configure(command, given) {
    const flags = command.opts<Flags>();
    if (given.jugs !== undefined && (flags.capacities ?? flags.amounts) !== undefined) {
      throw new Error("Give the jugs either in --options or with --capacities and --amounts.");
    }
    return { game: jugs, options: overlay(given, { jugs: jugsFrom(flags), goal: flags.goal }) };
  },
};

function parseGoal(text: string): Goal {
  const [, jug, amount] = /^#?(-?\d+) *= *(-?\d+)$/.exec(text) ?? [];
  if (jug !== undefined && amount !== undefined)
    return { jug: integer(jug), amount: integer(amount) };
  throw new InvalidArgumentError("It must be a jug's number and whole litres, such as 0=4.");
}

function jugsFrom(flags: Flags): readonly Jug[] | undefined {
  if (flags.capacities === undefined && flags.amounts === undefined) return undefined;
  const capacities = flags.capacities ?? DEFAULT_PUZZLE.jugs.map(({ capacity }) => capacity);
  const largest = capacities.indexOf(Math.max(...capacities));
  const amounts =
    flags.amounts ?? capacities.map((capacity, index) => (index === largest ? capacity : 0));
  if (amounts.length === capacities.length) return jugsOf(capacities, amounts);
  throw new Error(
    `--amounts must have a number for each jug, but has ${amounts.length} for the ${count(capacities.length, "jug")} of --capacities.`,
  );
}
