// What another program is doing. Only Linux tells, through /proc.
import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { attempt } from "../base/result.js";
import { sum } from "../base/sequences.js";

/**
 * - `reading`: it is blocked on the terminal.
 * - `idle`: an event loop waits for the terminal, and has no timer that is due soon.
 * - `polling`: it waits for one of several things, which may include the terminal.
 * - `busy`: it is running, or waiting for a processor.
 * - `asleep`: it waits for something else, such as a timer.
 */
export type Activity =
  | PendingRead
  | { readonly type: "idle" | "polling" | "busy" | "asleep" | "unknown" };

export interface PendingRead {
  readonly type: "reading";
  readonly thread: string;
  /** It differs from one read to the next. */
  readonly read: string;
  /** Whether an event loop waits, which it may do while other threads work. */
  readonly isInLoop: boolean;
}

type Call = "read" | "epoll" | "poll" | "ppoll" | "select";

/** The system calls that wait for input, by their numbers. */
const CALLS: Readonly<Record<string, Readonly<Record<number, Call>>>> = {
  x64: {
    0: "read",
    19: "read",
    7: "poll",
    271: "ppoll",
    23: "select",
    270: "select",
    232: "epoll",
    281: "epoll",
  },
  arm64: { 63: "read", 65: "read", 73: "ppoll", 72: "select", 22: "epoll" },
};

const MS_PER_TICK = 10;
/** Node's collector keeps a timer some seconds off, so a young Node program never waits without one. */
const SOON_MS = 1000;
const HELD = /^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm;
const NO_TIMEOUT = /^0x(ffffffff){1,2}$/;
const buffer = Buffer.alloc(64 * 1024);

/** What a process is doing, with all that it has started. `reader` is the thread to look at first. */
export function activityOf(pid: number, reader?: string): Activity {
  const calls = process.platform === "linux" ? CALLS[process.arch] : undefined;
  const again = calls && reader ? threadActivity(reader, calls) : undefined;
  if (again?.type === "busy" || (again?.type === "reading" && !again.isInLoop)) return again;
  const threads = calls ? threadsOf(pid).map((thread) => threadActivity(thread, calls)) : [];
  const first = (type: Activity["type"]): Activity | undefined =>
    threads.find((activity) => activity.type === type);
  const reading = threads.find((activity) => activity.type === "reading" && !activity.isInLoop);
  const other =
    first("busy") ?? first("reading") ?? first("idle") ?? first("polling") ?? first("asleep");
  return reading ?? other ?? { type: "unknown" };
}

/** The milliseconds of processor time that a process has used, with all that it has started. */
export function processorTimeOf(pid: number): number {
  const processes = new Set(threadsOf(pid).map((thread) => thread.replace(/\/task.*/, "")));
  // After the name, which may hold anything, these are utime, stime, cutime and cstime.
  const ticks = [...processes].flatMap((folder) =>
    textOf(`${folder}/stat`).split(") ").at(-1)!.split(" ").slice(11, 15),
  );
  return sum(ticks.map(Number)) * MS_PER_TICK;
}

/** The bytes of memory that a process holds, with all that it has started. Mapped files do not count. */
export function memoryOf(pid: number): number {
  // Each thread tells of its whole process, unless it is a first thread that has ended.
  const processes = new Map(threadsOf(pid).map((thread) => [thread.split("/")[2], thread]));
  const kibibytes = [...processes.values()].flatMap((thread) =>
    Array.from(textOf(`${thread}/status`).matchAll(HELD), ([, size]) => Number(size)),
  );
  return sum(kibibytes) * 1024;
}

/** The processes that one thread of a process has started, by default its first. */
export function childrenOf(pid: number, thread: number = pid): number[] {
  return (textOf(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? []).map(Number);
}

/** The folder in /proc of each thread. */
function threadsOf(pid: number): string[] {
  const ids = attempt(() => readdirSync(`/proc/${pid}/task`));
  return (ids.ok ? ids.value : []).flatMap((id) =>
    [`/proc/${pid}/task/${id}`].concat(childrenOf(pid, Number(id)).flatMap(threadsOf)),
  );
}

function threadActivity(thread: string, calls: Readonly<Record<number, Call>>): Activity {
  const state = textOf(`${thread}/syscall`);
  const [number, ...args] = state.trim().split(" ");
  if (number === "") return { type: "unknown" };
  if (number === "running") return { type: "busy" };
  // -1 is a thread that is held up outside any call: by a page that is being loaded, or by a signal to stop.
  if (number === "-1")
    return { type: /^State:\s+[TtZ]/m.test(textOf(`${thread}/status`)) ? "asleep" : "busy" };

  const call = calls[Number(number)];
  const [first, second, third, fourth = "", fifth] = args;
  const isTerminal = (descriptor: string): boolean => {
    const target = attempt(() => readlinkSync(`${thread}/fd/${Number(descriptor)}`));
    return target.ok && /^\/dev\/(pts|tty|console)/.test(target.value);
  };
  const waits = (isForInputAlone: boolean): Activity => {
    if (!isForInputAlone) return { type: "polling" };
    // It may wake between two looks, so the count stands only if it is the same on both sides of one.
    const count = readCountOf(thread);
    if (textOf(`${thread}/syscall`) !== state || readCountOf(thread) !== count)
      return { type: "busy" };
    return { type: "reading", thread, read: thread + count, isInLoop: call === "epoll" };
  };

  if (call === "read" && isTerminal(first!)) return waits(true);
  if (call === "epoll") {
    const watched = textOf(`${thread}/fdinfo/${Number(first)}`).match(/(?<=^tfd:\s+)\d+/gm);
    const isForEver = NO_TIMEOUT.test(fourth);
    if (watched?.some(isTerminal))
      return !isForEver && Number(fourth) > SOON_MS ? { type: "idle" } : waits(isForEver);
  }
  // These keep their descriptors in the program's memory. A `select` of one can only be of the input.
  if (call === "select" && first !== "0x0") return waits(first === "0x1" && fifth === "0x0");
  const isPolling = second !== "0x0" && (call === "poll" || (call === "ppoll" && third === "0x0"));
  // A sandbox polls for the end of its program, which says nothing of the terminal.
  return { type: isPolling && textOf(`${thread}/comm`) !== "bwrap\n" ? "polling" : "asleep" };
}

/** The bytes that a thread has read. Its count of waits is second best, since a signal adds to that too. */
function readCountOf(thread: string): string | undefined {
  return /^(rchar|voluntary).*/m.exec(textOf(`${thread}/io`) || textOf(`${thread}/status`))?.[0];
}

/**
 * A process may end at any moment, and its files with it. These have no size, for which
 * `readFileSync` would allocate 128 KiB each time, and a check reads thousands a second.
 */
function textOf(path: string): string {
  const file = attempt(() => openSync(path, "r"));
  if (!file.ok) return "";
  let text = "";
  for (;;) {
    const length = attempt(() => readSync(file.value, buffer));
    if (!length.ok || length.value === 0) break;
    text += buffer.toString("latin1", 0, length.value);
  }
  closeSync(file.value);
  return text;
}
