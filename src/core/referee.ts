import * as z from "zod";
import type { Random } from "../base/random.js";
import type { Result } from "../base/result.js";

/** The rule that is always in play. */
export const BASIC_RULE = "basics";

/** Text that YAML may have taken for something else, such as the peg 1 or the answer true. */
export const scalar = z
  .union([z.string(), z.number(), z.boolean()], "it must be text, in single quotes")
  .transform(String);

/** What the names in braces of a dialogue stand for. */
export type Words = Readonly<Record<string, string>>;

/** `{peg1}`, `{peg2}` and so on. */
export function numberedWords(name: string, items: readonly (string | number)[]): Words {
  return Object.fromEntries(items.map((item, index) => [`${name}${index + 1}`, String(item)]));
}

/** How a game holds a program that speaks to people to its rules. */
export interface Refereeing<Move = unknown, Options = unknown, Spelling = unknown> {
  /** The game's options, widened to the rules that such programs make up for themselves. */
  readonly options: z.ZodType<Options>;
  readonly spelling: z.ZodType<Spelling>;
  /** The names that a dialogue's patterns may capture. */
  readonly captures: readonly string[];
  /** A referee for one dialogue, or what the dialogue lacks. */
  appoint(terms: Terms<Options, Spelling>): Result<Referee<Move>, Objection>;
}

/** What a referee needs to know of a dialogue. */
export interface Terms<Options, Spelling> {
  readonly options: Options;
  readonly spelling: Spelling;
  /** The names that its patterns capture. */
  readonly captured: ReadonlySet<string>;
  /** The names in braces that it uses, in lower case. */
  readonly used: ReadonlySet<string>;
  /** Whether it has a pattern for a refused move. */
  readonly knowsRefusals: boolean;
}

export interface Objection {
  /** The key of the dialogue that is at fault. */
  readonly key: "options" | "spelling" | "read";
  readonly message: string;
}

export interface Referee<Move = unknown> {
  /** Those beside the basics. */
  readonly rules: readonly { name: string; summary: string; optional?: boolean }[];
  /** The names in braces that `spell` fills. */
  readonly moveWords: readonly string[];
  /** What this dialogue gives no way to check, in sentences. */
  readonly leftOut: readonly string[];
  /** They are taken in turn. The first should win a game, and the second lose one. */
  readonly plans: readonly Plan<Move>[];
}

/** One way to play, aimed at one rule. */
export interface Plan<Move = unknown> {
  readonly rule: string;
  /** `seen` has the secrets of earlier games. */
  deal(random: Random, seen: readonly string[]): Scenario<Move>;
}

/**
 * One deal, and how to play and judge it. A `TurnRecord` is the game's own record of a reply. The
 * first has no move, because it is the opening.
 */
export interface Scenario<Move = unknown, TurnRecord = unknown> {
  /** With the secret, where that is known. They give this deal again. */
  readonly options: unknown;
  /** Whether the program keeps a secret of its own choosing. */
  readonly isBlind: boolean;
  readonly words: Words;
  /** The move to make, unless there is nothing more to learn. */
  next(turns: readonly TurnRecord[]): Move | undefined;
  spell(move: Move): Words;
  /** The rule that a move brings into play. */
  ruleOf(turns: readonly TurnRecord[], move: Move): string;
  /** What a reply says, or why that cannot be told. */
  read(
    turns: readonly TurnRecord[],
    move: Move | undefined,
    reply: ProgramReply,
  ): Result<TurnRecord, string>;
  judge(turns: readonly TurnRecord[]): Ruling;
}

/** What a dialogue's patterns found in all that a program printed between two moves. */
export interface ProgramReply {
  /** Each name's captures, in the order in which they were printed. */
  readonly captures: Readonly<Record<string, readonly string[]>>;
  /** The captures that no pattern found, and that the dialogue supplied. */
  readonly assumed: readonly string[];
  readonly outcome?: "won" | "lost";
  readonly isRefusal: boolean;
}

export interface Ruling {
  readonly faults: readonly Fault[];
  /** The rules that this game put to the test. */
  readonly tested: readonly string[];
  /** The secret, if it came to light. */
  readonly secret?: string;
}

export interface Fault {
  readonly rule: string;
  /** Plainer rules. If one of them is broken in any game, that explains this fault too. */
  readonly unless?: readonly string[];
  /** The turn by which it shows. */
  readonly turn: number;
  readonly message: string;
  /** The fewest replies that cannot all be true, each as a sentence. */
  readonly replies: readonly string[];
  readonly hint?: string;
  readonly doubt?: DialogueDoubt;
  /** Whether it rests on an assumed capture, and so perhaps on words that no pattern fits. */
  readonly isAssumed?: boolean;
  /** Whether the fault is that the game should have ended, and no end was seen. */
  readonly isOverdue?: boolean;
}

/** How a wrong dialogue would cause the same fault. A win without a fault rules that out. */
export interface DialogueDoubt {
  readonly question: string;
  /** Whether the program may have a deal of its own. The win must then be shown not to be luck. */
  readonly isAboutDeal?: boolean;
}

/** The latest capture of a name, which is the newest where a program reprints its whole board. */
export function latest({ captures }: ProgramReply, name: string): string | undefined {
  return captures[name]?.at(-1);
}
