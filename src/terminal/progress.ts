import { write } from "./output.js";

const STEPS = 1000;
/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;
const ERASE_LINE = "\r\u001b[K";

/**
 * Runs work that says what fraction of it is done, with a bar on standard error if that is a terminal.
 * What the work writes meanwhile goes through `aside`, which takes the bar away for it.
 */
export async function withProgress<Value>(
  doing: string,
  work: (
    onProgress: (fraction: number, detail?: string) => void,
    aside: (print: () => void) => void,
  ) => Value | Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY)
    return work(
      () => {},
      (print) => print(),
    );
  const { SingleBar } = await import("cli-progress");
  // Leaving the cursor and line wrapping alone means that Ctrl-C has nothing to restore.
  const bar = new SingleBar({
    format: `${doing} {bar} {percentage}% {detail}`,
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  let due = performance.now() + QUIET_MS;
  function onProgress(fraction: number, detail: string = ""): void {
    if (performance.now() < due) return;
    due = performance.now() + 100;
    if (!bar.isActive) bar.start(STEPS, 0, { detail });
    bar.update(Math.floor(Math.min(1, fraction) * STEPS), { detail });
    // The bar's own timer never fires while synchronous work holds the thread.
    bar.render();
  }
  try {
    return await work(onProgress, (print) => (bar.stop(), print()));
  } finally {
    bar.stop();
  }
}

/** Shows a line on standard error while slow work goes on, if that is a terminal. */
export async function withNotice<Value>(notice: string, work: Promise<Value>): Promise<Value> {
  if (!process.stderr.isTTY) return work;
  let isShown = false;
  const timer = setTimeout(() => {
    isShown = true;
    write(process.stderr, notice);
  }, QUIET_MS);
  return work.finally(() => {
    clearTimeout(timer);
    if (isShown) write(process.stderr, ERASE_LINE);
  });
}
