import type { Script } from "../core/capabilities/trials.js";

/** How a check ended. "inconclusive" means that it could not be carried through. */
export type Verdict = "pass" | "fail" | "inconclusive";

/** All that a check found, as plain JSON. */
export interface CheckResult {
  readonly verdict: Verdict;
  readonly game: string;
  /** Which version of the line protocol was spoken. A dialogue speaks neither. */
  readonly protocol?: 1 | 2;
  /** How many games were started, and how many requests made, before any shrinking. */
  readonly games: number;
  readonly steps: number;
  readonly coverage: Coverage;
  readonly rules: readonly RuleResult[];
  readonly failure?: Failure;
  /** Why it is inconclusive. */
  readonly reason?: string;
  /** Present in the result of `checkDialogue`. */
  readonly dialogue?: DialogueResult;
}

/** How the games with a program that speaks to people went. */
export interface DialogueResult {
  /** By the first person, where there are several. */
  readonly won: number;
  readonly lost: number;
  /** Absent for a game for one that has no draws. */
  readonly drawn?: number;
  /** How many different secrets were seen. */
  readonly secrets: number;
  /** What the program or the dialogue gave no way to check, in sentences. */
  readonly leftOut: readonly string[];
  /** Output that the dialogue does not cover, and the game that led to it. */
  readonly unread?: { readonly reason: string; readonly text: string; readonly transcript: string };
}

/** What was tried. */
export interface Coverage {
  /** How many setups were searched. Walks try others too. */
  readonly setups: number;
  /** In how many of those every listed move and probe was tried from every reachable position. */
  readonly exhausted: number;
  /** From how many positions every such move was tried. */
  readonly positions: number;
  readonly walks: number;
  readonly longestWalk: number;
  /** Whether the options allow one setup alone, and it was exhausted. */
  readonly exhaustive: boolean;
  /** How many moves were tried that the rules refuse, by their rejection codes. */
  readonly refusals?: Readonly<Record<string, number>>;
  /** Set where no options were given and the game lists no setups, so that only its defaults were tried. */
  readonly defaultsOnly?: boolean;
}

/** The coverage of games of these lengths, with no search. */
export function coverageOfWalks(lengths: readonly number[]): Coverage {
  const [walks, longestWalk] = [lengths.length, Math.max(0, ...lengths)];
  return { setups: 0, exhausted: 0, positions: 0, walks, longestWalk, exhaustive: false };
}

/** How one group of rules fared. It is "unchecked" if it never came into play, or the check stopped. */
export interface RuleResult {
  readonly name: string;
  readonly summary: string;
  readonly status: "held" | "failed" | "unchecked" | "off";
  /** How it failed, where several rules may each have failed in a way of their own. */
  readonly message?: string;
  /** Through a dialogue: the game in which it failed, as a person would have seen it. */
  readonly transcript?: string;
}

/** The smallest game found in which the subject goes wrong. It does so at the last request. */
export interface Failure extends Script {
  readonly kind: "wrong" | "malformed" | "crash" | "timeout";
  readonly message: string;
  readonly hint?: string;
  /** The rules' whole answer. Through a dialogue it is null, as many answers may be right. */
  readonly expected: unknown;
  /** The subject's whole answer, or the text that it sent in place of one, or null. */
  readonly actual: unknown;
  /** The first field that differs. A value that is absent is left out. */
  readonly difference?: {
    readonly field: string;
    readonly expected?: unknown;
    readonly actual?: unknown;
  };
  /** Through a dialogue: the fewest replies that cannot all be true, each as a sentence. */
  readonly replies?: readonly string[];
  /** Through a dialogue: the game as a person would have seen it. */
  readonly transcript?: string;
  /** The groups of rules that come into play in it, or that one of them which is to blame. */
  readonly rules: readonly string[];
  /** Games to be played first, where the fault needs what they leave behind. */
  readonly earlier?: readonly Script[];
  /** Whether these moves show it again on a fresh subject. If not, only the whole check may. */
  readonly repeats: boolean;
  /** Whether every shorter game from these options was tried, and was right. */
  readonly shortest: boolean;
  /** The tail of the program's standard error. */
  readonly stderr: string;
}
