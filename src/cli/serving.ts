import type { Serving } from "../server/listen.js";
import { print } from "../terminal/messages.js";

/** Prints a server's address, and closes it at a signal. */
export async function serveUntilStopped(serving: Serving): Promise<void> {
  // npm passes on a Ctrl-C that the terminal has already sent, so there can be two.
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  print(serving.address);
  if (process.stderr.isTTY)
    process.stderr.write("Open that address in a browser to play. Ctrl-C stops the server.\n");
  await stopped;
  await serving.close();
}
