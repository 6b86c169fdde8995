import { accept, defineGame, err, ok, type Rejection, rejectOptions, type TypesOf } from "turnwise";
import * as z from "zod";

// Bots weigh only so many moves, so more possible numbers than this are listed as an even spread.
const MOST_LISTED = 10_000;

// One draw can then reach any number from least to most.
const number = z.int().min(-1e9).max(1e9);

const options = z.object({
  least: number.default(1).describe("the least that the number can be"),
  most: number.default(100).describe("the most that it can be"),
  attempts: z
    .union([z.int().min(1), z.literal("unlimited")])
    .default("unlimited")
    .describe("how many guesses are allowed"),
  secret: number.optional().describe("the number, which is otherwise drawn"),
  malformed: z
    .enum(["free", "costs"])
    .default("free")
    .describe("whether a guess out of range is refused, or costs an attempt"),
});

const setup = options.required({ secret: true });

/** A guess, and how it compares with the secret: "low" means that the guess was too low. */
export interface Guess {
  readonly guess: number;
  readonly hint: "low" | "high" | "right";
}

/** A match so far. */
export interface State extends Readonly<z.output<typeof setup>> {
  readonly guesses: readonly Guess[];
  /** The attempts that have been used, among them any that illegal guesses cost. */
  readonly used: number;
}

/** What the player knows. */
export interface View extends Pick<State, "least" | "most" | "guesses" | "used"> {
  /** The attempts that are left, where there is a limit. */
  readonly left?: number;
  /** Shown once the match is over. */
  readonly secret?: number;
  /** Present where an illegal guess costs an attempt. */
  readonly malformed?: "costs";
}

/** Why a guess is illegal, if it is. */
export function faultIn(
  { least, most }: State,
  { guess }: { guess: number },
): Rejection | undefined {
  if (guess >= least && guess <= most) return undefined;
  return { code: "OutOfRange", message: `Guess a number from ${least} to ${most}.` };
}

/** What is known of the secret. */
export type Clues = Pick<View, "least" | "most" | "guesses">;

/** The least and the most that the secret can still be. */
export function boundsOf({ least, most, guesses }: Clues): { from: number; to: number } {
  let [from, to] = [least, most];
  for (const { guess, hint } of guesses) {
    if (hint !== "high") from = Math.max(from, hint === "low" ? guess + 1 : guess);
    if (hint !== "low") to = Math.min(to, hint === "high" ? guess - 1 : guess);
  }
  return { from, to };
}

const isWon = ({ guesses }: State): boolean => guesses.at(-1)?.hint === "right";

/** Whether the number has been found, or the attempts have run out. */
export const isOver = (state: State): boolean => isWon(state) || state.used === state.attempts;

/** The rules of Guess the Number. */
export const rules = defineGame({
  name: "guess-the-number",
  version: 1,
  title: "Guess the Number",
  summary: "Find the secret number. Each guess is too low, too high or right.",
  options,
  move: z.object({ guess: z.int() }),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("Guessed"), guess: z.int() }),
    z.object({ type: z.literal("AttemptLost") }),
  ]),
  setup,

  deal(chosen, random) {
    const { least, most, secret } = chosen;
    if (most < least) return rejectOptions(`most must not be under least, which is ${least}.`);
    if (secret !== undefined && (secret < least || secret > most))
      return rejectOptions(`secret must be from ${least} to ${most}.`);
    return ok({ ...chosen, secret: secret ?? least + random.int(most - least + 1) });
  },

  start: (dealt): State => ({ ...dealt, guesses: [], used: 0 }),

  decide(state, { guess }) {
    const fault = faultIn(state, { guess });
    if (fault === undefined) return accept({ type: "Guessed", guess });
    return state.malformed === "costs" ? accept({ type: "AttemptLost" }) : err(fault);
  },

  evolve(state, event): State {
    const used = state.used + 1;
    if (event.type === "AttemptLost") return { ...state, used };
    const { guess } = event;
    const hint = guess < state.secret ? "low" : guess > state.secret ? "high" : "right";
    return { ...state, used, guesses: [...state.guesses, { guess, hint }] };
  },

  status: (state) =>
    isOver(state) ? { outcomes: [isWon(state) ? "won" : "lost"] } : { toMove: [0] },

  view(state): View {
    const { least, most, guesses, used, attempts, secret, malformed } = state;
    return {
      least,
      most,
      guesses,
      used,
      ...(attempts !== "unlimited" && { left: attempts - used }),
      ...(isOver(state) && { secret }),
      ...(malformed === "costs" && { malformed }),
    };
  },

  *moves(view) {
    const { from, to } = boundsOf(view);
    const step = Math.ceil((to - from + 1) / MOST_LISTED);
    for (let guess = from; guess <= to; guess += step) yield { guess };
  },
});

/** The types that Guess the Number works with. */
export type GuessTheNumberTypes = TypesOf<typeof rules>;
