import { SingleBar } from "cli-progress";

const STEPS = 1000;
/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;

/** Runs work that says what fraction of it is done, with a bar on standard error if that is a terminal. */
export async function withProgress<Value>(
  doing: string,
  work: (onProgress: (fraction: number) => void) => Value | Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY) return work(() => {});
  // Leaving the cursor and line wrapping alone means that Ctrl-C has nothing to restore.
  const bar = new SingleBar({
    format: `${doing} {bar} {percentage}%`,
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  let due = performance.now() + QUIET_MS;
  try {
    return await work((fraction) => {
      if (performance.now() < due) return;
      due = performance.now() + 100;
      if (!bar.isActive) bar.start(STEPS, 0);
      bar.update(Math.floor(Math.min(1, fraction) * STEPS));
      // The bar's own timer never fires while synchronous work holds the thread.
      bar.render();
    });
  } finally {
    bar.stop();
  }
}
