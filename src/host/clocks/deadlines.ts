import { applyMove, applyResign } from "../../core/match/apply.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Deadline } from "../../journal/journal.js";
import { HOST_CLIENT } from "../caller.js";
import type { Context } from "../context.js";
import { HostError } from "../errors.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { addNote } from "../matches/notes.js";
import type { CommandHandler } from "../play/commands.js";
import { AFTER_FAILURE_MS, delayAfter, isTemporary } from "../retries.js";
import { repeat } from "../sharing/scheduler.js";
import { nextTimeout } from "./clocks.js";

const POLL_MS = 200;
/** How many deadlines are worked on at once. */
const PAGE = 256;
/** A match that everyone has abandoned must end, even if the moves that are made for them never end it. */
const MOST_TIMEOUTS = 50;

/**
 * Acts on the journal's deadlines as they come, until it is stopped. Every host may try the same one,
 * and a player's move may race them all: the journal takes one entry for the next version.
 */
export function keepDeadlines(context: Context, handle: CommandHandler): () => void {
  const { store, run, playClock, log, scheduler } = context;
  const { journal } = store;
  const underWay = new Set<string>();
  let hasPolled = false;
  let isStopped = false;

  async function timeOut({ game, match, timeouts }: HostedMatch, seat: Seat): Promise<void> {
    const { id } = match.header;
    const command = { client: HOST_CLIENT, seat, expectedVersion: match.version };
    try {
      const move = await run({ client: HOST_CLIENT, lane: id }, game, () =>
        game.onTimeout?.(game.view(match.state, seat), seat),
      );
      if (move !== undefined && timeouts < MOST_TIMEOUTS) {
        await handle(id, {
          ...command,
          isTimeout: true,
          apply: () => applyMove(game, match, seat, move),
        });
        return;
      }
    } catch (thrown) {
      if (isTemporary(thrown)) throw thrown;
      log.warn(
        { err: thrown, match: id, game: game.name },
        "onTimeout failed, so the seat resigns",
      );
    }
    await handle(id, { ...command, apply: () => applyResign(game, match, seat, "time") });
  }

  /** While a deadline was put back its player could not move either, so the turn is timed afresh. */
  async function loadFairly({ match, due }: Deadline, now: number): Promise<HostedMatch> {
    const { hosted } = await addNote(context, match, HOST_CLIENT, (latest) => {
      const next = nextTimeout(latest);
      return next && next.due < due
        ? { type: "clock-restart", seat: next.seat, time: now }
        : undefined;
    });
    return hosted;
  }

  /** A stored deadline can be too early: each join sets one, even while other seats are empty. */
  async function lookAt(deadline: Deadline, now: number): Promise<void> {
    try {
      const hosted = await loadFairly(deadline, now);
      const next = nextTimeout(hosted);
      if (next !== undefined && next.due <= now) await timeOut(hosted, next.seat);
      else if (next !== undefined || deadline.due <= now)
        await journal.reschedule(deadline, next?.due ?? null);
    } catch (thrown) {
      if (isStopped || isTemporary(thrown)) return;
      if (thrown instanceof HostError && thrown.code === "NoSuchMatch")
        return journal.reschedule(deadline, null);
      log.error({ err: thrown, match: deadline.match }, "a deadline could not be kept");
      // It is put back, so that it does not keep others waiting.
      await journal.reschedule(deadline, now + delayAfter(thrown));
    }
  }

  async function poll(): Promise<void> {
    const earliest = await journal.deadlines(PAGE);
    // A host that has just started may have the game that a deadline was put back for.
    const lookAhead = hasPolled ? 0 : AFTER_FAILURE_MS;
    hasPolled = true;
    if (earliest.length === 0 || isStopped) return playClock.report("idle");
    const now = await playClock.now();
    for (const deadline of earliest) {
      if (deadline.due > now + lookAhead || underWay.has(deadline.match)) continue;
      underWay.add(deadline.match);
      // Whatever fails here is still stored, and the next poll finds it.
      void lookAt(deadline, now)
        .catch(() => {})
        .finally(() => underWay.delete(deadline.match));
    }
  }

  const stopPolling = repeat(scheduler, POLL_MS, () =>
    poll().catch(() => playClock.report("away")),
  );
  return () => {
    isStopped = true;
    stopPolling();
  };
}
