import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Answer,
  type MatchClient,
  newKey,
  type Problem,
  type Snapshot,
} from "../../../client/index.js";
import type { Controls } from "../../boards/match-board.js";
import { ignoreSecondTap } from "../../hooks/steady.js";
import { useIsConnected } from "../../requests/connection.js";
import { amendSeat, type SavedSeat, savedSeat } from "../../saved/saved-seats.js";
import { isToMove } from "../standing.js";
import { type Command, useQueue } from "./queue.js";

/** What the server says of something that another tab, another player or the clock got in before. */
const OVERTAKEN = ["StaleVersion", "Conflict", "NotYourTurn", "MatchOver", "NoTakeback"];
const OVERTAKEN_WORDS = "That came too late: the match had already moved on.";
const OVERTAKEN_MS = 5000;
/** A server that hangs gives no error for a long time. */
const SLOW_MS = 4000;

type Pending = NonNullable<SavedSeat["pending"]>;

/** All that the viewer does to a match, one thing at a time. */
export interface Moving {
  /** Absent where the viewer cannot move. */
  readonly controls?: Controls;
  /** Whether the server is too long in answering what was sent. */
  readonly isDelayed: boolean;
  /** The move that has been sent, and not answered. */
  readonly pending?: Pending;
  readonly problem?: Pick<Problem, "detail">;
  /** Sends what is meant only for the position on show, unless something else is under way. */
  readonly send: (call: () => Answer<Snapshot>) => void;
  /** Sends a command, such as an undo, once those before it are answered. */
  readonly enqueue: (command: Command) => void;
}

export function useMoving(
  match: MatchClient,
  snapshot: Snapshot,
  onAnswer: (snapshot: Snapshot) => void,
): Moving {
  const { version, toMove } = snapshot;
  const [pending, setPending] = useState(() => savedSeat(snapshot)?.pending);
  const [movedAt, setMovedAt] = useState(0);
  const isCalled = isToMove(snapshot);
  const calledAt = useMemo(() => version, [isCalled]);

  const { request, problem, add, addIfIdle, dismiss } = useQueue(snapshot, (answer) => {
    if (answer.version > version) setMovedAt(answer.version);
    onAnswer(answer);
  });
  const send = (call: () => Answer<Snapshot>): void =>
    addIfIdle({ send: () => call().finally(ignoreSecondTap()) });

  /** The move is stored until it is answered, and its key makes it count once however often it is sent. */
  async function deliver(move: Pending): Answer<Snapshot> {
    setPending(move);
    amendSeat(snapshot, { pending: move });
    const answer = await (move.text === undefined
      ? match.move(move.move, move.version, move.key)
      : match.type(move.text, move.version, move.key));
    // Where several seats move at once, another's move does not make this one too late.
    if (move.isSimultaneous && !answer.ok && answer.error.code === "StaleVersion") {
      const latest = await latestOfTurn(match, snapshot.seat, move.version);
      if (latest !== undefined) return deliver({ ...move, version: latest });
    }
    setPending(undefined);
    const isAnswered = answer.ok || answer.error.code !== "NoSuchGame";
    if (isAnswered && savedSeat(snapshot)?.pending?.key === move.key)
      amendSeat(snapshot, { pending: undefined });
    return answer;
  }
  useLayoutEffect(() => pending && send(() => deliver(pending)), []);

  const make = (move: Pick<Pending, "move" | "text">): void =>
    send(() => deliver({ ...move, key: newKey(), version, isSimultaneous: toMove.length > 1 }));

  // What overtook a move comes at about the same time as the refusal, and must not wipe it unread.
  const isOvertaken = OVERTAKEN.includes(problem?.code ?? "");
  const forgetRefusal = (): void => void (isOvertaken || dismiss());
  useLayoutEffect(forgetRefusal, [version]);
  const isStale = useHasLasted(isOvertaken && problem, OVERTAKEN_MS);

  const isDelayed = useIsDelayed(request);
  const controls: Controls = {
    since: Math.max(calledAt, movedAt),
    isBusy: request !== undefined,
    move: (move) => make({ move }),
    type: (text) => make({ text }),
    edit: forgetRefusal,
  };
  return {
    controls: isCalled && !isDelayed ? controls : undefined,
    isDelayed,
    pending,
    problem: isStale ? undefined : isOvertaken ? { detail: OVERTAKEN_WORDS } : problem,
    send,
    // While the server is away, people try again and again, and mean it only once.
    enqueue: (command) => void (isDelayed || add(command)),
  };
}

/** The latest version, if the seat has been to move ever since `from`, and only others have moved. */
async function latestOfTurn(
  match: MatchClient,
  viewer: Snapshot["seat"],
  from: number,
): Promise<number | undefined> {
  const log = await match.log(from);
  if (!log.ok) return undefined;
  const since = log.value.items.filter(({ version }) => version > from);
  if (since.some(({ type, seat }) => type === "undo" || (type === "move" && seat === viewer)))
    return undefined;
  const versions = [...new Set(since.map(({ version }) => version))];
  const snapshots = await Promise.all(versions.map((version) => match.snapshot(version)));
  return snapshots.every((each) => each.ok && isToMove(each.value)) ? versions.at(-1) : undefined;
}

/** A request that has met a slow or absent server stays delayed, though the server may come and go. */
function useIsDelayed(sent: object | undefined): boolean {
  const request = useMemo(() => sent !== undefined && { isDelayed: false }, [sent]);
  const isSlow = useHasLasted(request, SLOW_MS);
  const isConnected = useIsConnected();
  return request && (request.isDelayed ||= isSlow || !isConnected);
}

/** Whether there has been the same thing for so long. */
function useHasLasted(thing: object | false | undefined, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<object>();
  useEffect(() => {
    if (!thing) return;
    const timer = setTimeout(() => setLasted(thing), milliseconds);
    return () => clearTimeout(timer);
  }, [thing]);
  return lasted !== undefined && lasted === thing;
}
