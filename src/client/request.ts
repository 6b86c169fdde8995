import { attempt, err, ok, type Result } from "../base/result.js";
import type { Problem } from "./problem.js";

/** This is longer than the server's default time limit for a hint or a part of a review. */
const ATTEMPT_MS = 20_000;
const LONGEST_PAUSE_MS = 3000;

/** How a client behaves when the server cannot be reached. */
export interface ClientSettings {
  /** For how many seconds a request is tried again. The default is 30. */
  readonly patience?: number;
  /** Is called after each attempt, with whether the server answered. */
  readonly onConnection?: (isUp: boolean) => void;
}

export interface Call {
  readonly url: string;
  readonly token?: string;
  /** A call with a body is a POST. */
  readonly body?: object;
  /** A POST's idempotency key. By default it gets a new one. */
  readonly key?: string;
}

const UNREACHABLE: Problem = {
  status: 0,
  code: "Unreachable",
  title: "Unreachable",
  detail: "The server cannot be reached.",
};

/** Something other than Turnwise answered with a 200, such as a network's sign-in page. */
export const NOT_TURNWISE: Problem = {
  status: 200,
  code: "NotTurnwise",
  title: "Not Turnwise",
  detail: "What answered at this address is not a Turnwise server.",
};

/** Builds the options for `fetch`. A bad call fails here, or it would look like a lost connection. */
export function prepare({
  url,
  token,
  body,
  key,
}: Call): Result<RequestInit & { headers: Headers }, Problem> {
  const unsendable = (detail: string): Result<never, Problem> =>
    err({ status: 0, code: "Unsendable", title: "Unsendable", detail });
  const target = attempt(() => new Request(url));
  if (!target.ok || !/^https?:/.test(target.value.url))
    return unsendable("The server's address must be an http:// or https:// URL, with no password.");
  const headers = attempt(
    () => new Headers(token === undefined ? {} : { authorization: `Bearer ${token}` }),
  );
  if (!headers.ok) return unsendable("The token has a character that no token has.");
  if (body === undefined) return ok({ headers: headers.value });

  const json = attempt(() => JSON.stringify(body));
  if (!json.ok) return unsendable(`It cannot be sent as JSON: ${json.error}`);
  headers.value.set("content-type", "application/json");
  if (!attempt(() => headers.value.set("idempotency-key", key ?? newKey())).ok)
    return unsendable("The key has a character that no header can have.");
  return ok({ method: "POST", headers: headers.value, body: json.value });
}

/** Retries while the problem may be temporary. The attempts share a key, so only one takes effect. */
export async function request(
  call: Call,
  { patience = 30, onConnection }: ClientSettings,
): Promise<Result<string, Problem>> {
  const init = prepare(call);
  if (!init.ok) return init;
  const deadline = Date.now() + patience * 1000;

  for (let failures = 0; ; failures++) {
    let [problem, wait] = [UNREACHABLE, pauseAfter(failures)];
    try {
      const response = await fetch(call.url, {
        ...init.value,
        signal: AbortSignal.timeout(ATTEMPT_MS),
      });
      const text = await response.text();
      if (response.ok && hasType(response, "application/json"))
        return (onConnection?.(true), ok(text));
      problem = problemOf(response, text);
      wait = Math.max(wait, waitAskedBy(response));
    } catch {
      // The request may have arrived, but its idempotency key makes a retry safe.
    }
    onConnection?.(!mayPass(problem) || problem.status === 429);
    if (!mayPass(problem) || Date.now() + wait > deadline) return err(problem);
    await pause(wait);
  }
}

export function hasType({ headers }: Response, prefix: string): boolean {
  return headers.get("content-type")?.startsWith(prefix) ?? false;
}

export function waitAskedBy({ headers }: Response): number {
  return 1000 * Number(headers.get("retry-after")) || 0;
}

/** Whether the problem may be temporary, so that the request is worth sending again. */
export function mayPass({ status, code }: Problem): boolean {
  return [0, 429, 502, 503, 504].includes(status) && code !== "ThinkingTooLong";
}

/** Makes up a problem where the response has none, as with a proxy's errors. */
export function problemOf(response: Response, text: string): Problem {
  if (response.ok) return NOT_TURNWISE;
  if (hasType(response, "application/problem+json")) return fromServer(text);
  return {
    status: response.status,
    code: "HttpError",
    title: response.statusText,
    detail: `The server answered ${response.status}.`,
  };
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the one place where the server is believed
export function fromServer<Value>(text: string): Value {
  return JSON.parse(text);
}

/** The pause grows with each failure, and has jitter so that clients do not all retry at once. */
export function pauseAfter(failures: number): number {
  const jitter = crypto.getRandomValues(new Uint8Array(1))[0]! / 512;
  return Math.min(LONGEST_PAUSE_MS, 100 * 2 ** failures) * (0.5 + jitter);
}

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", done);
    function done(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    }
  });
}

/** Makes an idempotency key. Unlike `crypto.randomUUID`, it works in a page that is served over plain HTTP. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
