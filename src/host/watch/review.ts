import type { Caller } from "../caller.js";
import type { Context } from "../context.js";
import { joinedParts, jsonOfPart, type ReviewPart } from "../engine/review-parts.js";
import { HostError } from "../errors.js";
import { noSuchVersion } from "../matches/store.js";
import { requireAdvice } from "./advice.js";
import { joined, loadFinished, saveOf } from "./save.js";

/** A whole review may take this many times the limit of one part, which by default comes to a minute. */
const WHOLE_IN_LIMITS = 6;

/** Gives the JSON of a `Review`: of the part that follows `after`, or without that of the whole. */
export async function giveReview(
  context: Context,
  id: string,
  caller: Caller,
  after?: number,
): Promise<Blob> {
  const { client, signal } = caller;
  const latest = await loadFinished(context, id, caller);
  const { game, match } = latest;
  if (after !== undefined && after > match.version) throw noSuchVersion(match.version);

  // Judging a move cannot be cut short, so a client's reviews share one lane, and so one thread.
  const flow = { client, lane: "reviews" };
  let made: Promise<Blob> | undefined;
  const save = (end?: AbortSignal): Promise<Blob> =>
    (made ??= joined(saveOf(context, latest, client), end));
  const partAfter = async (version: number): Promise<ReviewPart> =>
    requireAdvice(await context.engine.review(game, { id, after: version, save }, flow, signal));

  const seconds = WHOLE_IN_LIMITS * context.limits.thinkingSeconds;
  return jsonOfPart(await (after === undefined ? whole(partAfter, seconds) : partAfter(after)));
}

async function whole(
  partAfter: (version: number) => Promise<ReviewPart>,
  seconds: number,
): Promise<ReviewPart> {
  const deadline = performance.now() + 1000 * seconds;
  const parts: ReviewPart[] = [];
  for (let after: number | undefined = 0; after !== undefined; after = parts.at(-1)!.next) {
    if (performance.now() > deadline) {
      throw new HostError(
        "ThinkingTooLong",
        `The whole review takes more than ${seconds} s. Ask for it in parts, beginning with ?after=0.`,
      );
    }
    parts.push(await partAfter(after));
  }
  return joinedParts(parts);
}
