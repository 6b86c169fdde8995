import { err, messageOf, ok } from "../../base/result.js";
import { countdown } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";
import { SEARCH_MS } from "../../host/engine/engine.js";
import { runJob } from "../../host/engine/jobs.js";
import type { WorkerMessage } from "./engine.js";
import type { GameLoaders } from "./host.js";

/** Makes this worker the one that thinks: it chooses the bots' moves, and works out hints and reviews. */
export function answerJobs(loaders: GameLoaders): void {
  // Bots keep what they have worked out by their game, so that must stay the same object.
  const games = new Map<string, Game>();

  async function answer({ name, job }: WorkerMessage): Promise<unknown> {
    if (!games.has(name)) games.set(name, await loaders.get(name)!());
    return runJob(games.get(name)!, job, () => countdown(SEARCH_MS));
  }

  addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
    void answer(data)
      .then(ok, (thrown: unknown) => err(messageOf(thrown)))
      .then((result) => postMessage(result, {}));
  });
}
