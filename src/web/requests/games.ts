import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../base/result.js";
import type { GameInfo, Problem } from "../../client/index.js";
import { useTask } from "../hooks/task.js";
import { server, useIsConnected } from "./connection.js";
import { forgetSite } from "./site.js";

const ASK_EVERY_MS = 2000;

type Listed = Result<readonly GameInfo[], Problem>;

const doubts = new EventTarget();
const listAgain = (): void => void doubts.dispatchEvent(new Event("doubt"));

/** The server's games, which can differ after a restart. `fingerprint` changes whenever they do. */
export function useGames(): { readonly games?: Listed; readonly fingerprint?: string } {
  const [known, setKnown] = useState<{ games?: Listed; fingerprint?: string }>({});
  const isConnected = useIsConnected();

  function listOnDoubt(signal: AbortSignal): void {
    let isAsking = false;
    async function list(): Promise<void> {
      if (isAsking) return;
      isAsking = true;
      const games = await server.games();
      isAsking = false;
      const fingerprint = JSON.stringify(games);
      setKnown((before) => {
        if (before.fingerprint === fingerprint) return before;
        if (before.fingerprint !== undefined) forgetSite();
        return { games, fingerprint };
      });
    }
    if (isConnected) void list();
    doubts.addEventListener("doubt", () => void list(), { signal });
  }
  useTask(listOnDoubt, [isConnected]);

  return known;
}

/** Keeps the list of games fresh, for a screen that lacks one. */
export function useAwaitingGame(isAwaiting: boolean): void {
  useEffect(() => {
    if (!isAwaiting) return;
    listAgain();
    const timer = setInterval(listAgain, ASK_EVERY_MS);
    // The screen may find its game again before the list does.
    return () => (clearInterval(timer), listAgain());
  }, [isAwaiting]);
}
