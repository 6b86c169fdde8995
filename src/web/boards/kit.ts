import type { JSX } from "preact";
import type { GameInfo, MatchClient, Review, Snapshot } from "../../client/index.js";
import type { GameTypes } from "../../core/vocabulary.js";

/** All that the page knows of one game. Its members are methods, so that any kit is a `Kit`. */
export interface Kit<T extends GameTypes = GameTypes> {
  /** The options of a match that is started with one click. */
  readonly usual: T["input"];
  /** Where a friend can be set a task. */
  readonly challenge?: {
    readonly noun: string;
    /** What its form begins with. */
    readonly options: T["input"];
  };
  /** Why these options make no match worth playing, though the server may take them. */
  flawIn?(this: void, options: T["input"]): string | undefined;
  readonly howToPlay?: string;
  Picture(this: void, props: { readonly game: GameInfo }): JSX.Element;
  Setup(this: void, props: SetupProps<T>): JSX.Element;
  Board(this: void, props: BoardProps<T>): JSX.Element | null;
  /** A move in a hint or a review. `text` is how it is typed. */
  Move(
    this: void,
    props: { readonly move: T["move"]; readonly text: string; readonly view: T["view"] },
  ): JSX.Element;
  /** A line on how the match ended. */
  ending?(this: void, snapshot: Snapshot<T>): string;
  /** A line on the score to beat. */
  score?(this: void, review: Review): string | undefined;
  /** What the setter of a challenge is reminded of. */
  secret?(this: void, options: T["input"]): string | undefined;
}

export interface SetupProps<T extends GameTypes = GameTypes> {
  readonly game: GameInfo;
  readonly options: T["input"];
  readonly isChallenge: boolean;
  onChange(this: void, options: T["input"]): void;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly game: GameInfo;
  readonly match: MatchClient;
  readonly snapshot: Snapshot<T>;
  /** The view one version ago, if this page saw it. */
  readonly before?: T["view"];
  /** A move to point out. */
  readonly marked?: T["move"];
  /** Absent where the viewer is not to move. */
  readonly turn?: Turn<T["move"]>;
}

/** A move that is sent while another is under way is dropped. */
export interface Turn<Move = unknown> {
  /** The version at which it began. It lasts through the moves that others make at the same time. */
  readonly since: number;
  readonly isBusy: boolean;
  move(this: void, move: Move): void;
  type(this: void, text: string): void;
}
