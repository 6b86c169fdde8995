/** Who makes a request, and what came with it. */
export interface Caller {
  /** The host shares its time among clients, so requests from one source must give the same name. */
  readonly client: string;
  /** A seat's token. A caller without one is a spectator. */
  readonly token?: string;
  /** An idempotency key: a request that is repeated with the same one takes effect once. */
  readonly key?: string;
  /** Tells that nobody is waiting for the answer any more. */
  readonly signal?: AbortSignal;
}

/** The client for whatever the host does of its own accord. */
export const HOST_CLIENT = "";

/** The answer to a request that can have an idempotency key. */
export interface Keyed<Value> {
  readonly answer: Value;
  /** Whether an earlier request with this key had already taken effect. */
  readonly isReplay: boolean;
}

/**
 * A value as JSON text. An answer can run to megabytes, so it is written in its caller's share of the
 * thread, and not left for the server to write in everyone's time.
 */
// oxlint-disable-next-line no-unused-vars -- it tells the reader what the text holds
export type JsonOf<Value> = string;
