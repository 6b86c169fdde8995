import type { Client } from "../client/index.js";

/** A built site has no server. Its first script starts a host in this page, and leaves its client here. */
export const OWN_HOST: Client | undefined = Reflect.get(globalThis, "turnwiseClient");

/** Whether all who play a match do so on this device. */
export const IS_ONE_DEVICE: boolean = OWN_HOST !== undefined;
