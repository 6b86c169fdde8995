import type { Game, TypesOf } from "../core/game.js";
import type { Review } from "../core/review.js";
import type { Snapshot } from "../host/api.js";

/**
 * A game's own board: the default export of its board module. `G` is the game's type, as in
 * `BoardModule<typeof game>`. Only `mount` is needed, and the page supplies all that is left out.
 */
export interface BoardModule<G extends Game = Game> {
  /** Draws the position, in a match and in its review. */
  readonly mount: Mount<BoardProps<G>>;
  /** Draws a move in a hint or a review. The default is the move as it is typed. */
  readonly mountMove?: Mount<MoveProps<G>>;
  /** Draws the fields of the options form. The default is made from the options schema. */
  readonly mountOptions?: Mount<OptionsProps<G>>;
  /** Asks for the prop `moves`, which costs a request at each turn. */
  readonly needsMoves?: boolean;
  /** Asks for the prop `firstView`, which costs a request after a reload. */
  readonly needsFirstView?: boolean;
  /** What Play on the home page starts with, and what the form begins with. */
  readonly usualOptions?: TypesOf<G>["input"];
  /** For a game of one seat: what can be set for a friend, such as a "word", and its first options. */
  readonly challenge?: { readonly noun: string; readonly options: TypesOf<G>["input"] };
  /** A sentence on using the board, shown below the game's summary. */
  readonly howToPlay?: string;
  /** Why the form's options should not be played, though the rules may allow them. */
  faultInOptions?(options: TypesOf<G>["input"]): string | undefined;
  /** The secret in these options, in words, to remind whoever set a challenge. */
  describeSecret?(options: TypesOf<G>["input"]): string | undefined;
  /** A sentence on how the match ended. */
  describeEnding?(snapshot: Snapshot<TypesOf<G>>): string | undefined;
  /** A sentence on how well it was played, shown below the result. */
  describeReview?(review: Review<TypesOf<G>["move"]>): string | undefined;
  /** A line or two for the result of a puzzle of the day, which players paste. It must spoil nothing. */
  describeDaily?(snapshot: Snapshot<TypesOf<G>>): string | undefined;
  /** For a game of one seat: what to offer after a win with these options, and its button's label. */
  stepUp?(
    options: TypesOf<G>["input"],
    snapshot: Snapshot<TypesOf<G>>,
  ): { readonly label: string; readonly options: TypesOf<G>["input"] } | undefined;
  /** For a game of one seat: the options that set this very puzzle again. They give it an address. */
  puzzleOptions?(firstView: TypesOf<G>["view"]): TypesOf<G>["input"] | undefined;
}

/** Draws into an empty element, which stays the board's own until `destroy`. */
export type Mount<Props> = (element: HTMLElement, props: Props) => Mounted<Props>;

/** What has been mounted. */
export interface Mounted<Props> {
  /** Is called whenever the props have changed, but not with the first ones. */
  update(props: Props): void;
  /** Stops whatever reaches outside the element, such as timers. */
  destroy?(): void;
}

/** What a board is given. It holds nothing that its viewer may not know. */
export interface BoardProps<G extends Game = Game> {
  readonly view: TypesOf<G>["view"];
  /** The whole answer that the view came in: the viewer's seat, the players, who is to move. */
  readonly snapshot: Snapshot<TypesOf<G>>;
  /** With `needsFirstView`, the view before any move. After a reload it comes a moment late. */
  readonly firstView?: TypesOf<G>["view"];
  /** The view one version ago, which shows the last move. After a reload it comes a moment late. */
  readonly before?: TypesOf<G>["view"];
  /** Whether the page saw `before` turn into `view`, so that the change is worth animating. */
  readonly isLive: boolean;
  /** How many undos in a row led to this version: 0 after a move, and at most 1 after a reload. */
  readonly undos?: number;
  /** A move to point out: the hint, or in a review the move that was made here. */
  readonly marked?: TypesOf<G>["move"];
  /** Makes a move, and is absent where the viewer is not to move. The page shows any refusal. */
  readonly play?: (move: TypesOf<G>["move"]) => void;
  /** The viewer's first 100 listed moves. With `needsMoves` they come whenever `play` does. */
  readonly moves?: readonly TypesOf<G>["move"][];
  /** Whether a move is on its way to the server. Until it is answered, `play` does nothing. */
  readonly isBusy: boolean;
  readonly isConnected: boolean;
  /** What `saveDraft` was last given at this version. */
  readonly draft?: unknown;
  /** Keeps a half-made move, as JSON, so that it outlives a reload. */
  readonly saveDraft: (draft: unknown) => void;
}

/** What `mountMove` is given. */
export interface MoveProps<G extends Game = Game> {
  readonly move: TypesOf<G>["move"];
  /** The move as it is typed. */
  readonly text: string;
  /** The latest view of the match. */
  readonly view: TypesOf<G>["view"];
}

/** What `mountOptions` is given. Its element is inside the page's form. */
export interface OptionsProps<G extends Game = Game> {
  readonly options: TypesOf<G>["input"];
  /** Whether the match is being set up for friends. */
  readonly isChallenge: boolean;
  readonly onChange: (options: TypesOf<G>["input"]) => void;
}

/** Makes a board, typed by its game: `defineBoard<typeof game>({ mount })`. */
export function defineBoard<G extends Game>(board: BoardModule<G>): BoardModule<G> {
  return board;
}
