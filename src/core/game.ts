import type { ZodType } from "zod";
import type { Random } from "../base/random.js";
import { ok, type Result } from "../base/result.js";
import type { Capabilities } from "./capabilities/capabilities.js";
import { noteAdded } from "./capabilities/variants.js";
import { compiled } from "./compiled.js";
import { faultInGame } from "./game-shape.js";
import type { Rejection } from "./rejection.js";
import type { GameTypes, NonEmpty, Seat, Status, Viewer } from "./vocabulary.js";

/** What `decide` knows beside the state and the move. */
export interface MoveContext {
  readonly seat: Seat;
  readonly random: Random;
}

/**
 * A game's rules, as its author writes them. Every function is pure, and every setup, move, event
 * and view is plain JSON. Keep the members in this order: each infers types for those after it.
 */
export interface Rules<Input, Options, Setup, State, Move, Event, View, Hint = never> {
  /** Names the game in saves and addresses: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Of what the game stores. Raise it when the shape of a setup, move or event changes. */
  readonly version: number;
  /** The name that people see. */
  readonly title?: string;
  /** The rules in a line. */
  readonly summary?: string;
  /** Schemas check shape only. Whether a well-shaped value is allowed is for `deal` and `decide`. */
  readonly options: ZodType<Options, Input>;
  readonly move: ZodType<Move>;
  readonly event: ZodType<Event>;
  /** Checks a stored setup as it is loaded. Without `deal`, the options schema does that. */
  readonly setup?: ZodType<Setup>;
  /** How many play. The default is one. */
  seats?(options: NoInfer<Options>): number;
  /** Refuses impossible options, and draws the secrets. By default the options are the setup. */
  deal?(options: NoInfer<Options>, random: Random): Result<Setup, Rejection>;
  start(setup: NoInfer<Setup>, id: string): State;
  /** What a move causes, or why it is refused. It is only asked about a seat that is to move. */
  decide(
    state: NoInfer<State>,
    move: NoInfer<Move>,
    context: MoveContext,
  ): Result<NonEmpty<NoInfer<Event>>, Rejection>;
  /** Applies what has happened. A replay calls this alone, so it neither judges nor draws. */
  evolve(state: NoInfer<State>, event: NoInfer<Event>): NoInfer<State> | Hint;
  status(state: NoInfer<State>): Status;
  /** All that a viewer may know. Nothing else of the state leaves the host. */
  view(state: NoInfer<State>, viewer: Viewer): View;
  /** Moves that `decide` accepts, though not always all of them. It may be lazy and very long. */
  moves(view: NoInfer<View>, seat: Seat): Iterable<NoInfer<Move> | Hint>;
  /** Gives a value stored by an older `version` in today's shape. Only a rematch asks for options. */
  upgrade?(part: "options" | "setup" | "move" | "event", stored: unknown, version: number): unknown;
}

/**
 * A game: its rules, with the defaults filled in, and whichever capabilities it has.
 *
 * Plain `Game` is a game whose types are erased. The members are methods so that every game is one
 * without a cast; that is safe as long as a game is only handed values that it made or validated.
 */
export interface Game<T extends GameTypes = GameTypes>
  extends
    Rules<T["input"], T["options"], T["setup"], T["state"], T["move"], T["event"], T["view"]>,
    Capabilities<T> {
  readonly title: string;
  seats(options: T["options"]): number;
  deal(options: T["options"], random: Random): Result<T["setup"], Rejection>;
  readonly bots?: Untyped["bots"];
  readonly solver?: Untyped["solver"];
  readonly daily?: Untyped["daily"];
  readonly flags?: Untyped["flags"];
  readonly file?: Untyped["file"];
  readonly series?: Untyped["series"];
}

/** `withCapabilities` checks these. Typed here too, they would keep a game from being spread into a variant. */
// oxlint-disable-next-line typescript/no-explicit-any -- only `any` fits every variant's types
type Untyped = Capabilities<any>;

/** The types that a game works with, as in `TypesOf<typeof game>["view"]`. */
export type TypesOf<G> = G extends Game<infer T> ? T : never;

/**
 * No value has this type. Beside a type that is still being inferred, or as its default, it makes
 * the compiler keep `"pass"` as it is, where it would widen it to `string` and call that an error.
 */
export type KeepLiterals = AnyLiteral & { readonly [impossible]: never };
type AnyLiteral = "" | 0 | true | AnyLiteral[] | { readonly [field: string]: AnyLiteral };
declare const impossible: unique symbol;

/** Makes a game of its rules, and infers its types from them. */
export function defineGame<
  Input,
  Options,
  State,
  Event,
  View,
  Setup = Options,
  Move = KeepLiterals,
>(
  rules: Rules<Input, Options, Setup, State, Move, Event, View, KeepLiterals>,
): Game<{
  input: Input;
  options: Options;
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  view: View;
}>;
// The looser signature lets the options stand in for the setup, as they do when `deal` is absent.
export function defineGame(
  rules: Rules<unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown>,
): Game {
  const fault = faultInGame(rules);
  if (fault !== undefined) throw new TypeError(fault);
  return {
    title: rules.name,
    seats: () => 1,
    deal: (options) => ok(options),
    setup: rules.deal === undefined ? rules.options : undefined,
    ...rules,
    // Every move of every match passes these schemas.
    move: compiled(rules.move),
    event: compiled(rules.event),
  };
}

/** Any value. Spelling out the lists keeps `const` from making those in an event read-only. */
type Literal = Literal[] | { [field: string]: Literal } | {} | null;

/** Accepts a move, with the events that it causes. */
export function accept<const Events extends [Literal, ...Literal[]]>(
  ...events: Events
): Result<Events, never> {
  return ok(events);
}

/** The same game, able to do more. Each capability's types are inferred from the game. */
export function withCapabilities<T extends GameTypes>(
  game: Game<T>,
  capabilities: NoInfer<Capabilities<T>>,
): Game<T> {
  return noteAdded({ ...game, ...capabilities }, Object.keys(capabilities));
}
