// Tries out one game where it can do no harm: this thread is terminated if the game never returns.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { explain } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { infosOf } from "../../host/describe-games.js";
import { lawsReport } from "../../laws/report.js";
import { testGame } from "../../laws/test-game.js";
import { giveWay } from "../../server/give-way.js";
import { PAGE_FIRST_MS, type TryoutMessage } from "./tryouts.js";

const tell = (message: TryoutMessage): void => parentPort!.postMessage(message, []);

giveWay();
// Every game imports these, and the thread is waiting anyway.
await Promise.all([import("../../index.js"), import("zod")]);
const [url] = await once(parentPort!, "message");
try {
  tell({ type: "progress" });
  const { default: game }: { default: Game } = await import(url);
  tell({ type: "loaded", info: (await infosOf([game]))[0]! });
  await setTimeout(PAGE_FIRST_MS);
  const result = await testGame(game, { onProgress: () => tell({ type: "progress" }) });
  tell({
    type: "checked",
    verdict: {
      laws: result.verdict === "pass" ? "hold" : "do not hold",
      report: lawsReport(result),
    },
  });
} catch (thrown) {
  tell({ type: "failed", message: explain(thrown) });
}
