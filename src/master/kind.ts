/**
 * A type constructor, which TypeScript has no syntax for. An effect extends this with a `type`
 * written in terms of `this["value"]`, and `Kind` applies it.
 */
export interface Effect {
  readonly value: unknown;
}

/**
 * The effect `F` around a value of type `A`.
 *
 * While `F` is unknown the conditional stays unresolved, so nothing concrete is assignable to it.
 * The shorter encoding, with `type: unknown` on `Effect`, would let a master return a promise.
 */
export type Kind<F extends Effect, A> = F extends { readonly type: unknown }
  ? (F & { readonly value: A })["type"]
  : { readonly invariant: (effect: F) => F; readonly value: A };
