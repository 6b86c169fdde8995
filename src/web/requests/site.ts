import { useLoaded } from "../hooks/task.js";

/** Where a game's own board is, relative to the page. */
export interface BoardFiles {
  readonly script: string;
  readonly style?: string;
  readonly picture?: string;
}

/** What the server of this page says of itself. */
interface Site {
  /** Where others reach it. */
  readonly address?: string;
  /** By the game's name. */
  readonly boards: ReadonlyMap<string, BoardFiles>;
}

let loading: Promise<Site> | undefined;

/** A failure gives a site without boards, and the next call asks again. */
export function loadSite(): Promise<Site> {
  return (loading ??= fetchSite().catch(() => {
    loading = undefined;
    return { boards: new Map() };
  }));
}

/** A server that has other games has other boards. */
export function forgetSite(): void {
  loading = undefined;
}

export function useSite(): Site | undefined {
  return useLoaded(loadSite, []);
}

async function fetchSite(): Promise<Site> {
  const response = await fetch("site.json");
  const site: { address?: string; boards: Record<string, BoardFiles> } = await response.json();
  return { ...site, boards: new Map(Object.entries(site.boards)) };
}
