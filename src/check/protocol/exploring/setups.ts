import { type Random, watched } from "../../../base/random.js";
import { orThrow } from "../../../base/result.js";
import { range, uniqueBy } from "../../../base/sequences.js";
import { NoSetupLeft } from "../../rule-groups.js";
import { begin, beginIfAllowed, isAllowed, type Line, type Oracle } from "../oracle.js";

/** How many deals of one set of options to search. They differ only in their secrets. */
const DEALS = 8;
const DRAWS = 50;

export interface Setups {
  /** The setups to search, in order. */
  readonly listed: readonly Line[];
  /** Draws a setup for a random walk. */
  readonly draw: () => Line;
  /** Whether `listed` is all that `draw` can give. */
  readonly isAll: boolean;
}

/** The game's own awkward setups. If options are given, or it lists none, deals of the options. */
export function setupsFor(oracle: Oracle, options: unknown, random: Random): Setups {
  const { trials } = oracle;
  if (options !== undefined || trials.setups === undefined)
    return dealsOf(oracle, options ?? {}, random);

  const listed = trials.setups.flatMap((each) => beginIfAllowed(oracle, each) ?? []);
  if (listed.length === 0) throw new NoSetupLeft();
  const dealAfresh = (input: unknown): Line | undefined =>
    beginIfAllowed(oracle, input, oracle.random.int(2 ** 32));
  function draw(): Line {
    for (let drawn = 0; drawn < DRAWS && trials.drawSetup && random.int(DRAWS) > 0; drawn++) {
      const line = dealAfresh(trials.drawSetup(random));
      if (line !== undefined) return line;
    }
    const start = random.pick(listed);
    return dealAfresh(start.options) ?? start;
  }
  return { listed, draw, isAll: false };
}

function dealsOf(oracle: Oracle, options: unknown, random: Random): Setups {
  const deal = (): Line => orThrow(begin(oracle, options, random.int(2 ** 32)));
  // The user asked for these options, so they are used even if every deal needs a group that is
  // off.
  function draw(): Line {
    for (let drawn = 0; drawn < DRAWS; drawn++) {
      const line = deal();
      if (isAllowed(oracle, line)) return line;
    }
    return deal();
  }
  if (!drawsSecrets(oracle, options)) {
    const only = deal();
    return { listed: [only], draw: () => only, isAll: true };
  }
  return {
    listed: uniqueBy(range(DEALS).map(draw), ({ match }) => JSON.stringify(match.header.setup)),
    draw,
    isAll: false,
  };
}

function drawsSecrets(oracle: Oracle, options: unknown): boolean {
  let draws = 0;
  const game: Oracle["game"] = {
    ...oracle.game,
    deal: (valid, random) =>
      oracle.game.deal(
        valid,
        watched(random, () => draws++),
      ),
  };
  orThrow(begin({ ...oracle, game }, options));
  return draws > 0;
}
