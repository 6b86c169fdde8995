import type { Random } from "../../base/random.js";
import type { Result } from "../../base/result.js";
import type { GameTypes, Status } from "../vocabulary.js";
import type { RuleGroup } from "./trials.js";

/** What a program can show or be told. `true` is for words that are there or not, such as "Sorry". */
export type Shown = number | string | boolean | readonly (number | string)[];

/** A position, and the move that led to it. There is none at the start, or after a refusal. */
export interface Moment<T extends GameTypes = GameTypes> {
  readonly setup: T["setup"];
  readonly state: T["state"];
  readonly view: T["view"];
  readonly status: Status;
  readonly move?: T["move"];
  /** The state before that move. */
  readonly before?: T["state"];
}

/** Something that a dialogue may capture, beside the fields of the view. */
export interface Fact<T extends GameTypes = GameTypes> {
  /** Its right value. It is not checked where this is `undefined`. */
  of(moment: Moment<T>): Shown | undefined;
  /** The value in a sentence, such as "2 lives left". */
  say?(value: Shown): string;
  /** What a pass calls it, if no pattern captures it or another fact with this title. */
  readonly title?: string;
  /** Marks a reply to one move, such as a score. Every accepted move must get it, and no refused one. */
  readonly isAnswer?: boolean;
  /** Marks a number that programs count from 0 or from 1. `of` counts from 0. */
  readonly isOrdinal?: boolean;
  /** For a grid that is listed row by row: how long a row is. */
  width?(moment: Moment<T>): number;
  /** How programs usually write each value, in the form of a dialogue's `spelling`. */
  readonly spelling?: Readonly<Record<string, readonly string[]>>;
}

/** What a dialogue says of its program. */
export interface Terms<T extends GameTypes = GameTypes> {
  /** The game's options, as far as the dialogue gives them. */
  readonly options: T["input"];
  /** Its values for the game's `extras`. */
  readonly extras: Readonly<Record<string, string | undefined>>;
  /** The keys of its `spelling`, the names that its patterns capture, and its names in braces. */
  readonly spelled: ReadonlySet<string>;
  readonly captured: ReadonlySet<string>;
  readonly used: ReadonlySet<string>;
}

/** A typed move, and what the program then showed. The first is the opening, and has no move. */
export interface ShownTurn<T extends GameTypes = GameTypes> {
  readonly move?: T["move"];
  /** The last text that each name captured. */
  readonly texts: Readonly<Record<string, string | undefined>>;
  readonly shown: Readonly<Record<string, Shown | undefined>>;
  readonly isRefusal: boolean;
  readonly ending?: "won" | "drawn" | "lost";
}

/** A search for secrets that fit what a program has shown. */
export interface SecretSearch<T extends GameTypes = GameTypes> {
  readonly turns: readonly ShownTurn<T>[];
  /** The turns of earlier games, until any secret has come to light. Theirs may be the same one. */
  readonly earlier: readonly (readonly ShownTurn<T>[])[];
  /** One deal of the options, for all but its secret. */
  readonly setup: T["setup"];
  readonly terms: Terms<T>;
  readonly random: Random;
  /** Whether the rules give the first `turns` turns for this secret. */
  readonly fits: (secret: Partial<T["input"]>, turns: number) => boolean;
}

/**
 * What a game can tell the referee, which judges programs that speak to people. The referee runs the
 * game's rules, so a simple game needs none of this.
 */
export interface Refereeing<T extends GameTypes = GameTypes> {
  /** What reports call a move. The default is "move". */
  readonly noun?: string;
  /** What the seats are called, such as X and O. */
  readonly players?: readonly string[];
  /** Further names to capture. A mistake is laid at the later ones first. */
  readonly facts?: Readonly<Record<string, Fact<T>>>;
  /** Reads the last turn's texts where they need more than the usual reading. */
  read?(
    turns: readonly ShownTurn<T>[],
    terms: Terms<T>,
    setup: T["setup"],
  ): Result<ShownTurn["shown"], string>;
  /** Further names in braces, for a move and for the setup. */
  moveParts?(move: T["move"], view: T["view"]): ShownTurn["shown"];
  setupParts?(setup: T["setup"]): ShownTurn["shown"];
  /** The names in braces that are places, each with the rules' number for the first place. */
  readonly places?: Readonly<Record<string, number>>;
  /** What is typed between the items of a list. The default is a space. */
  readonly separator?: string;
  /** Further keys that a dialogue may give text for, each with its description. */
  readonly extras?: Readonly<Partial<Record<"options" | "spelling", Record<string, string>>>>;
  /** Facts that are options too, and are read from the opening unless the dialogue gives them. */
  readonly announced?: readonly string[];
  /** Options that may have any of their values, unless the dialogue gives one. */
  readonly open?: readonly string[];
  /** These replace the trials' groups, and their repertoire and probes, in a dialogue. */
  groups?(terms: Terms<T>): readonly RuleGroup<T>[];
  moves?(state: T["state"], random: Random, terms: Terms<T>): readonly T["move"][];
  /** What is notable in a move, also in a refused one unless its group `isIllegal`. Games are planned to meet each case. */
  cases?(moment: Moment<T>): readonly string[];
  /** Options for one game, where the dialogue hands them to the program. */
  plant?(terms: Terms<T>, random: Random): Partial<T["input"]> | undefined;
  /**
   * For a game whose secrets are too many to list: options that name a secret, the likeliest first.
   * The rules check each, but if any secret fits the turns, one that does must be among them.
   */
  secrets?(search: SecretSearch<T>): Iterable<Partial<T["input"]>>;
  /** Whether the secret in the last turn is likelier to be right than the replies that it contradicts. */
  believesSecret?(turns: readonly ShownTurn<T>[]): boolean;
  /** Where a program may refuse a move that the rules accept: the move that this then counts as. */
  ifRefused?(state: T["state"], move: T["move"], terms: Terms<T>): T["move"] | undefined;
  /** What to do about a program that refuses so many such moves that its games do not end. */
  readonly refusalAdvice?: string;
  /** A better sentence for a fact that is wrong at this moment, or for a wrong "ending". */
  explain?(subject: string, moment: Moment<T>, turn: ShownTurn<T>): string | undefined;
}
