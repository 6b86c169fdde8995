import { safeJson } from "../../../base/escape.js";
import type { MasterRequest } from "./messages.js";
import type { Observation, Subject } from "./subject.js";

/** A check makes tens of thousands of requests. A failure's report has its own game anyway. */
const REQUESTS_KEPT = 100;

/** The same subject, whose first requests are logged with their answers. */
export function recorded(subject: Subject, log: (text: string) => void): Subject {
  let requests = 0;
  return {
    ...subject,
    open() {
      const session = subject.open();
      async function noted(request: MasterRequest): Promise<Observation> {
        const observation = await session.ask(request);
        log(`> ${safeJson(request)}\n< ${safeJson(observation)}`);
        return observation;
      }
      return {
        ...session,
        ask: (request) => (requests++ < REQUESTS_KEPT ? noted(request) : session.ask(request)),
      };
    },
  };
}
