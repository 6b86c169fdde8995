import { InvalidArgumentError, Option } from "commander";
import { count } from "../../base/phrases.js";
import { jugs } from "../../games/jugs/game.js";
import { DEFAULT_PUZZLE, setup } from "../../games/jugs/options.js";
import { type Goal, type Jug, jugsOf } from "../../games/jugs/puzzle.js";
import { DIFFICULTIES, type Difficulty } from "../../games/jugs/solver/generate.js";
import { type Launcher, overlay } from "../launcher.js";
import { integer, integerIn, integers } from "../values.js";

interface Flags {
  capacities?: number[];
  amounts?: number[];
  goal?: Goal;
  difficulty?: Difficulty;
  explore?: boolean;
  maxStates?: number;
  maxMegabytes?: number;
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
    new Option("--difficulty <level>", "draw a puzzle that can be solved").choices(DIFFICULTIES),
  ],
  solverFlags: [
    new Option("--explore", "count every state that can be reached"),
    new Option("--max-states <n>", "how many to search (default: 50000000)").argParser(
      integerIn(1),
    ),
    new Option("--max-megabytes <n>", "memory for the search (default: 1024)").argParser(
      integerIn(1),
    ),
  ],
  configure(command, given) {
    const flags = command.opts<Flags>();
    const { difficulty, explore, maxStates, maxMegabytes } = flags;
    if (given.jugs !== undefined && (flags.capacities ?? flags.amounts) !== undefined) {
      throw new Error("Give the jugs either in --options or with --capacities and --amounts.");
    }
    const options = overlay(given, { jugs: jugsFrom(flags), goal: flags.goal, difficulty });
    return {
      game: jugs,
      options,
      async solve(match, onProgress) {
        const { solveJugs } = await import("../../games/jugs/solver/report.js");
        return solveJugs(
          setup.parse(match.header.setup),
          { explore, maxStates, maxMegabytes },
          onProgress,
        );
      },
    };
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
