import { safeJson } from "../../base/escape.js";
import type { Observation, Subject } from "./subject.js";

/** A check makes tens of thousands of requests. A failure's report has its own game anyway. */
const REQUESTS_KEPT = 100;

/** The same subject, whose first requests are logged with their answers. */
export function recorded(subject: Subject, log: (text: string) => void): Subject {
  let requests = 0;
  async function noted(
    request: object,
    answer: Observation | Promise<Observation>,
  ): Promise<Observation> {
    const observation = await answer;
    if (requests++ < REQUESTS_KEPT) log(`> ${safeJson(request)}\n< ${safeJson(observation)}`);
    return observation;
  }
  return {
    ...subject,
    open(game) {
      const session = subject.open(game);
      return {
        ...session,
        start: (options) => noted({ type: "start", options }, session.start(options)),
        move: (move) => noted({ type: "move", move }, session.move(move)),
      };
    },
  };
}
