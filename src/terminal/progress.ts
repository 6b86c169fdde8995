import { SingleBar } from "cli-progress";

const STEPS = 1000;
/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;

/**
 * Runs work that says what fraction of it is done, with a bar on standard error if that is a terminal.
 * What the work writes meanwhile goes through `aside`, which takes the bar away for it.
 */
export async function withProgress<Value>(
  doing: string,
  work: (
    onProgress: (fraction: number, detail?: string) => void,
    aside: (write: () => void) => void,
  ) => Value | Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY)
    return work(
      () => {},
      (write) => write(),
    );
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
    return await work(onProgress, (write) => (bar.stop(), write()));
  } finally {
    bar.stop();
  }
}
