import { fairQueue, type Flow } from "../../host/sharing/fair-queue.js";

/** However many are waiting, a search gets this long, so that it still does much better than chance. */
const SHORTEST_SEARCH_MS = 100;

/** The right to use one thread, until it is released. */
export interface Lease {
  /** One shared number: the milliseconds that a search may take. It falls when others arrive. */
  readonly searchMs: Int32Array;
  readonly release: () => void;
}

export interface ThreadShares {
  /** Waits for a flow's turn. It gives up its place, and throws, if the signal comes first. */
  acquire(flow: Flow, signal: AbortSignal): Promise<Lease>;
  waitingIn(flow: Flow): number;
}

interface ThreadRequest {
  readonly flow: Flow;
  readonly searchMs: Int32Array;
  grant(): void;
}

/**
 * Shares threads among clients and their lanes. A lane holds one thread at most, and a client all but
 * one. Searches are shortened, so that everyone who is waiting has had a turn within about `roundMs`.
 */
export function threadShares(threads: number, roundMs: number): ThreadShares {
  const queue = fairQueue<ThreadRequest>();
  const running = new Set<ThreadRequest>();

  const runningFor = (client: string): ThreadRequest[] =>
    [...running].filter(({ flow }) => flow.client === client);

  function isReady({ flow: { client, lane } }: ThreadRequest): boolean {
    const own = runningFor(client);
    return own.length < threads - 1 && own.every(({ flow }) => flow.lane !== lane);
  }

  /**
   * Divides a round among a client's lanes, by the threads that it can count on. A search's time never
   * rises again, or those at the end of a queue would get long searches on top of their long wait.
   */
  function shorten({ flow: { client }, searchMs }: ThreadRequest): void {
    const clients = Math.max(1, queue.waiting.size);
    const held = runningFor(client).length;
    const lanes = held + (queue.waiting.get(client)?.size ?? 0);
    const share = Math.min(Math.max(1, held), threads / clients) / lanes;
    const fair = Math.max(SHORTEST_SEARCH_MS, roundMs * share);
    if (fair < Atomics.load(searchMs, 0)) Atomics.store(searchMs, 0, fair);
  }

  function dispatch(): void {
    for (let next; running.size < threads && (next = queue.take(isReady)) !== undefined;) {
      running.add(next);
      next.grant();
    }
    for (const request of running) shorten(request);
  }

  return {
    acquire: (flow, signal) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const searchMs = new Int32Array(new SharedArrayBuffer(4)).fill(roundMs);
        function release(): void {
          running.delete(request);
          dispatch();
        }
        const request = { flow, searchMs, grant: () => resolve({ searchMs, release }) };
        signal.addEventListener(
          "abort",
          () => queue.remove(flow, request) && reject(signal.reason),
        );
        queue.add(flow, request);
        dispatch();
        shorten(request);
      }),
    waitingIn: ({ client, lane }) => queue.waiting.get(client)?.get(lane)?.length ?? 0,
  };
}
