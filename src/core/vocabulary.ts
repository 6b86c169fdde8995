/** A player's place in a match, counted from 0. */
export type Seat = number;

/** Whose eyes a view is for. */
export type Viewer = Seat | "spectator";

/** How a match ended for one seat. */
export type Outcome = "won" | "lost" | "draw";

/**
 * Who may move (several seats, where they move at once), or how it ended for each seat. A game may
 * end with `scores` too: a number for each seat, of which higher is better.
 */
export type Status =
  | { readonly toMove: readonly Seat[]; readonly outcomes?: undefined; readonly scores?: undefined }
  | {
      readonly outcomes: readonly Outcome[];
      readonly scores?: readonly number[];
      readonly toMove?: undefined;
    };

/** An event as one viewer sees it: any of its fields but its `type` may have been left out. */
export type Seen<Event> = Event | Trimmed<Event>;

/** What `viewEvent` gives. With the whole event among its members, `{ type: event.type }` would not fit it. */
export type Trimmed<Event> = Event extends { readonly type: unknown }
  ? Pick<Event, "type"> & Partial<Event>
  : Partial<Event>;

/** A list with at least one item. */
export type NonEmpty<Item> = readonly [Item, ...Item[]];

/** One game's types in one parameter, so that generic code names one and not seven. */
export interface GameTypes {
  /** The options as a user gives them. */
  readonly input: unknown;
  /** The options with their defaults. */
  readonly options: unknown;
  /** What was dealt, secrets included. */
  readonly setup: unknown;
  readonly state: unknown;
  readonly move: unknown;
  readonly event: unknown;
  readonly view: unknown;
}
