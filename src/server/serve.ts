import { type ApiOptions, turnwiseApi } from "./api.js";
import { listen, type ListenOptions, type Serving } from "./listen.js";
import { type PageOptions, turnwisePage } from "./page.js";

const USUAL_PORT = 8470;

export interface ServeOptions
  extends ListenOptions, Omit<ApiOptions, "limits" | "publicUrl">, Pick<PageOptions, "boards"> {
  /** Requests a minute from one seat or address, or 0 for no limit. */
  readonly rateLimit: number;
  /** After how many days without a move or a join a match is deleted. */
  readonly deleteIdle?: number;
  /** Whether seats can be open to anyone, and are listed. */
  readonly lobby: boolean;
}

/** A whole server: the API and the page. */
export function serve(options: ServeOptions): Promise<Serving> {
  const { games, bots, database, publicUrl, boards, rateLimit, deleteIdle = Infinity } = options;
  const limits = {
    requestsPerMinute: rateLimit,
    idleDays: deleteIdle,
    ...(!options.lobby && { lobbyMinutes: 0 }),
  };
  return listen(options, USUAL_PORT, async (app, address) => {
    await app.register(turnwiseApi, { games, bots, database, publicUrl, limits });
    await app.register(turnwisePage, { boards, address });
  });
}
