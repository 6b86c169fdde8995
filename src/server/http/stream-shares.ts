import { HttpError } from "./problem.js";

/** Whose a stream is: its client's, and within that an account's, which is a seat or the client again. */
export interface StreamOwner {
  readonly client: string;
  readonly account: string;
}

export interface StreamShares<Stream> {
  /** Counts a stream, or throws if there is no room. Returns one that must be closed to make room. */
  admit(stream: Stream, owner: StreamOwner): Stream | undefined;
  release(stream: Stream): void;
  all(): Iterable<Stream>;
}

/** When all the streams are taken, a client that holds fewer gets one from the client that holds most. */
export function streamShares<Stream>(most: number, mostEach: number): StreamShares<Stream> {
  const owners = new Map<Stream, StreamOwner>();
  const byClient = new Map<string, Set<Stream>>();
  const byAccount = new Map<string, Set<Stream>>();

  function release(stream: Stream): void {
    const owner = owners.get(stream);
    if (owner === undefined) return;
    owners.delete(stream);
    removeFrom(byClient, owner.client, stream);
    removeFrom(byAccount, owner.account, stream);
  }

  function makeRoomFor(client: string): Stream {
    let largest = new Set<Stream>();
    for (const held of byClient.values()) if (held.size > largest.size) largest = held;
    const [oldest] = largest;
    if (oldest === undefined || largest.size <= (byClient.get(client)?.size ?? 0) + 1)
      throw new HttpError(503, "TooManyStreams", "The server has too many streams open.");
    release(oldest);
    return oldest;
  }

  return {
    admit(stream, owner) {
      const { client, account } = owner;
      if ((byAccount.get(account)?.size ?? 0) >= mostEach) {
        const detail = `A seat, or an address without one, may have ${mostEach} streams open.`;
        throw new HttpError(429, "TooManyStreams", detail);
      }
      const displaced = owners.size < most ? undefined : makeRoomFor(client);
      owners.set(stream, owner);
      byClient.set(client, (byClient.get(client) ?? new Set<Stream>()).add(stream));
      byAccount.set(account, (byAccount.get(account) ?? new Set<Stream>()).add(stream));
      return displaced;
    },
    release,
    all: () => owners.keys(),
  };
}

function removeFrom<Stream>(groups: Map<string, Set<Stream>>, name: string, stream: Stream): void {
  const group = groups.get(name)!;
  group.delete(stream);
  if (group.size === 0) groups.delete(name);
}
