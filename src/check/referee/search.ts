// Finds the matches that fit some turns: among all the deals, or among the secrets that the game proposes.
import { fingerprint } from "../../base/json.js";
import { type Random, seededRandom } from "../../base/random.js";
import { unlessThrown } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import { TooManyOutcomes } from "../../bots/chance.js";
import type { SecretSearch } from "../../core/capabilities/referee.js";
import { allDeals, fixedDeal, variantsOf } from "./deals.js";
import { type Fit, fitting, type Turn } from "./fits.js";
import type { Referee } from "./referee.js";
import type { Deal, Options } from "./rulebook.js";
import { fieldsIn } from "./survey.js";

/** Two would show that the secret is not settled. */
const ENOUGH_SECRETS = 3;
/** How many secrets a game's search may have tried in vain. */
const MOST_TRIALS = 5000;

export interface Search {
  /** Our own deal, where the program is told it. */
  readonly planted?: Deal;
  /** Options to use in place of the dialogue's. */
  readonly changed?: Options;
  /** Secrets to try first, since a program's own list is often short. */
  readonly likely?: readonly Options[];
  /** Those of them that are not to be tried. It gains each one that does not fit. */
  readonly refuted?: Set<Options>;
  readonly earlier?: SecretSearch["earlier"];
  readonly random?: Random;
  /** Is told why the rules would not deal a secret that the game proposed. */
  readonly onFlaw?: (message: string) => void;
}

/** It gives nothing where there are too many to tell. A game's own search gives only a few of the matches. */
export function fitsFor(
  referee: Referee,
  turns: readonly Turn[],
  search: Search,
): Fit[] | undefined {
  return unlessThrown(TooManyOutcomes, () => findFits(referee, turns, search));
}

function findFits(referee: Referee, turns: readonly Turn[], search: Search): Fit[] {
  const { planted, changed } = search;
  const given = { ...(planted?.options ?? withoutSecret(referee)), ...turns[0]!.announced };
  const variants = variantsOf(referee, { ...given, ...changed }, referee.open);
  if (planted === undefined && referee.hooks.secrets)
    return proposed(referee, variants, turns, search);

  const isAsPlanted = fingerprint(variants) === fingerprint([planted?.options]) && referee.isHidden;
  const told = (deal: Deal): string => {
    const words = referee.ofSetup(deal);
    return fingerprint(Array.from(referee.terms.used, (name) => words[name]));
  };
  const deals = isAsPlanted
    ? [planted!]
    : variants.flatMap((options) => allDeals(referee, options));
  const isTold = (deal: Deal): boolean =>
    !planted || isAsPlanted || changed !== undefined || told(deal) === told(planted);
  const rotations = range(referee.rotates ? referee.isProgram.length : 1);
  const seated = (deal: Deal): Deal[] =>
    rotations.map((rotation) => (rotation === 0 ? deal : { ...deal, rotation }));
  return fitting(referee, deals.filter(isTold).flatMap(seated), turns);
}

/** The secret of a deal, as options that name it. A game that does not say which those are has its setup. */
export function secretOf({ trials }: Referee, { setup }: Deal): Options {
  const fields = [...fieldsIn(setup)];
  return Object.fromEntries(fields.filter(([name]) => trials.secretFields?.includes(name) ?? true));
}

function withoutSecret({ terms, trials }: Referee): Options {
  return Object.fromEntries(
    Object.entries(terms.options).filter(([name]) => !trials.secretFields?.includes(name)),
  );
}

function proposed(
  referee: Referee,
  variants: readonly Options[],
  turns: readonly Turn[],
  { likely = [], refuted, earlier = [], random = seededRandom(0), onFlaw }: Search,
): Fit[] {
  let trials = 0;
  function fitsOf(secret: Options, length: number, onRefusal?: Search["onFlaw"]): Fit[] {
    if (trials++ > MOST_TRIALS) throw new TooManyOutcomes();
    const deals = variants.map((options) => fixedDeal(referee, { ...options, ...secret }));
    if (!deals[0]!.ok) onRefusal?.(deals[0]!.error.message);
    const dealt = deals.flatMap((deal) => (deal.ok ? [deal.value] : []));
    return fitting(referee, dealt, turns.slice(0, length));
  }

  const any = fixedDeal(referee, variants[0]!);
  if (!any.ok) return [];
  const found = new Map<string, Fit[]>();
  function keep(fits: Fit[]): void {
    if (fits[0]) found.set(fingerprint(secretOf(referee, fits[0].deal)), fits);
  }
  for (const secret of likely) {
    if (!refuted?.has(secret)) keep(fitsOf(secret, turns.length));
    if (found.size > 0) break;
    refuted?.add(secret);
  }
  const fits = (secret: Options, length: number): boolean => fitsOf(secret, length).length > 0;
  const { hooks, terms } = referee;
  const { setup } = any.value;
  for (const secret of hooks.secrets!({ turns, earlier, setup, terms, random, fits })) {
    keep(fitsOf(secret, turns.length, onFlaw));
    if (found.size === ENOUGH_SECRETS) break;
  }
  return [...found.values()].flat();
}
