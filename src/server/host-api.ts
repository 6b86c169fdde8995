import type { FastifyInstance } from "fastify";
import { type HostOptions, startHost } from "../host/host.js";
import { speakJson, type ZodTypes } from "./http/json-api.js";
import { limitRates } from "./http/rate-limits.js";
import { eventStreams } from "./http/streams.js";
import type { Limits } from "./limits.js";
import { playRoutes } from "./routes/play.js";
import { seatingRoutes } from "./routes/seating.js";
import { startingRoutes } from "./routes/starting.js";
import { watchRoutes } from "./routes/watch.js";
import { nodeScheduler } from "./scheduler.js";

interface HostApiOptions extends Omit<HostOptions, "limits" | "log" | "scheduler"> {
  readonly limits: Required<Limits>;
  readonly publicUrl?: string | URL;
  /** Closes the journal and the engine, once the host has no more use for them. */
  readonly onClosed: () => Promise<void>;
}

/** Starts a host that closes with the app, and adds its routes. */
export async function hostApi(
  app: FastifyInstance,
  { publicUrl, onClosed, ...options }: HostApiOptions,
): Promise<void> {
  const { limits } = options;
  const host = startHost({ ...options, log: app.log, scheduler: nodeScheduler });
  const { requestsPerMinute } = limits;
  const streamsEach = requestsPerMinute > 0 ? Math.ceil(limits.streams / 10) : Infinity;
  const streams = eventStreams(limits.streams, streamsEach);

  // Open streams would keep the server from closing, but other requests still need the journal.
  app.addHook("preClose", async () => {
    host.stop();
    streams.close();
  });
  app.addHook("onClose", async () => {
    host.close();
    await onClosed();
  });

  const rateOfNewMatches = await limitRates(app, host, requestsPerMinute);
  await speakJson(app, limits, publicUrl);
  const api = app.withTypeProvider<ZodTypes>();
  startingRoutes(api, host, rateOfNewMatches);
  seatingRoutes(api, host);
  playRoutes(api, host);
  watchRoutes(api, host, streams);
}
