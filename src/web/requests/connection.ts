import { type Client, connect } from "../../client/index.js";
import { useWatched } from "../hooks/watched.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { loadSite } from "./site.js";

const HERE = new URL(".", location.href);
const changes = new EventTarget();
let isUp = true;
let changedAt = Date.now();
let timeAway = 0;

/**
 * The server that sent this page, which is waited for as long as it is away. A built site's first script
 * starts a host in the page instead, and leaves its client here.
 */
export const server: Client = IS_ONE_DEVICE
  ? Reflect.get(globalThis, "turnwiseClient")
  : connect(HERE, {
      patience: Infinity,
      onConnection(answered) {
        if (answered === isUp) return;
        if (answered) timeAway += Date.now() - changedAt;
        [isUp, changedAt] = [answered, Date.now()];
        changes.dispatchEvent(new Event("change"));
        // Whatever failed may be given up, so something else must find out when the server is back.
        if (!isUp) void server.games();
      },
    });

/** A time in milliseconds that stands still while the server is away, as its clocks do. */
export function connectedTime(): number {
  return (isUp ? Date.now() : changedAt) - timeAway;
}

export function useIsConnected(): boolean {
  return useWatched(changes, "change", () => isUp);
}

export function isLocal({ hostname }: URL): boolean {
  return /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** The address to give to others, which is not this one if this is the server's own machine. */
export async function sharedAddress(): Promise<URL> {
  if (!isLocal(HERE)) return HERE;
  const { address } = await loadSite();
  const shared = address === undefined ? HERE : new URL(`${address}/`);
  return isLocal(shared) ? HERE : shared;
}
