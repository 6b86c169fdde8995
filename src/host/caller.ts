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
