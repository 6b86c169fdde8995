// Tries out one game where it can do no harm: this thread is terminated if the game never returns.
import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { explain } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { GameInfo } from "../../host/api.js";
import { infosOf } from "../../host/describe-games.js";
import { lawsReport } from "../../laws/report.js";
import { testGame } from "../../laws/test-game.js";
import { giveWay } from "../../server/give-way.js";
import type { LawsVerdict } from "../api.js";

export type TrialMessage =
  | { readonly type: "progress" }
  | { readonly type: "loaded"; readonly info: GameInfo }
  | { readonly type: "checked"; readonly verdict: LawsVerdict }
  | { readonly type: "failed"; readonly message: string };

const tell = (message: TrialMessage): void => parentPort!.postMessage(message, []);

// Every game imports these, and the thread is waiting anyway.
await Promise.all([import("../../index.js"), import("zod")]);
const [url] = await once(parentPort!, "message");
try {
  tell({ type: "progress" });
  const { default: game }: { default: Game } = await import(url);
  tell({ type: "loaded", info: (await infosOf([game]))[0]! });
  giveWay();
  const result = await testGame(game, { onProgress: () => tell({ type: "progress" }) });
  tell({
    type: "checked",
    verdict: { hasHeld: result.verdict === "pass", report: lawsReport(result) },
  });
} catch (thrown) {
  tell({ type: "failed", message: explain(thrown) });
}
