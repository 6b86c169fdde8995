import { attempt } from "../base/result.js";
import { fragmentOf, parseFragment } from "../client/links.js";
import type { Viewer } from "../core/vocabulary.js";
import { useWatched } from "./hooks/watched.js";

/** A match, from one side. One browser can hold several sides of the same match. */
export interface Place {
  readonly id: string;
  readonly seat: Viewer;
}

/** Who a new match is for: the usual opponents, friends, or whoever comes from the lobby. */
export type Purpose = "new" | "challenge" | "open";

export type Route =
  | { readonly screen: "home" | "lost" }
  | { readonly screen: Purpose; readonly game: string }
  | { readonly screen: "daily"; readonly game: string }
  | { readonly screen: "match" | "again"; readonly place: Place }
  | { readonly screen: "review"; readonly place: Place; readonly version: number }
  | { readonly screen: "play"; readonly game: string; readonly encoded: string }
  | { readonly screen: "seat"; readonly id: string; readonly token: string }
  | { readonly screen: "join"; readonly id: string; readonly invitation?: string };

/** Every screen is in the fragment, which a browser sends to no server and so to no log. */
export const linkTo = {
  home: "#/",
  new: (game: string): string => `#/new/${game}`,
  challenge: (game: string): string => `#/challenge/${game}`,
  open: (game: string): string => `#/open/${game}`,
  daily: (game: string): string => `#/daily/${game}`,
  /** A puzzle, by its options. It names no match, so it needs nothing that a server has stored. */
  play: (game: string, encoded: string): string => `#/play/${game}/${encoded}`,
  match: (place: Place): string => `#/match/${pathOf(place)}`,
  review: (place: Place): string => `#/review/${pathOf(place)}`,
  reviewAt: ({ id, seat }: Place, version: number): string => `#/review/${id}/${seat}/${version}`,
  /** The setup form, filled in as that match was. */
  again: (place: Place): string => `#/again/${pathOf(place)}`,
  seat: (id: string, token: string): string => fragmentOf({ id, token }),
  take: (id: string): string => fragmentOf({ id }),
  join: (id: string, invitation: string): string => fragmentOf({ id, invitation }),
};

export function useFragment(): string {
  return useWatched(window, "hashchange", () => location.hash);
}

export function routeOf(fragment: string): Route {
  const [, screen = "", id = "", rest = "", at = ""] = fragment.split("/");
  if (screen === "") return { screen: "home" };
  if (!/^[\w-]{1,100}$/.test(id)) return { screen: "lost" };
  if (screen === "new" || screen === "challenge" || screen === "open" || screen === "daily")
    return { screen, game: id };
  if (screen === "play") return { screen, game: id, encoded: rest };
  const link = parseFragment(fragment);
  if (link?.token !== undefined) return { screen: "seat", id, token: link.token };
  if (link !== undefined) return { screen: "join", ...link };
  if (screen !== "match" && screen !== "review" && screen !== "again") return { screen: "lost" };
  const place: Place = { id, seat: wholeNumber(rest) ?? "spectator" };
  return screen === "review" ? { screen, place, version: wholeNumber(at) ?? 0 } : { screen, place };
}

/** Changes the address for a reload to find, with no new screen and no new step for Back. */
export function amendAddress(fragment: string): void {
  // Safari throws once this is done too often.
  attempt(() => history.replaceState(history.state, "", fragment));
}

function wholeNumber(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function pathOf({ id, seat }: Place): string {
  return seat === "spectator" ? id : `${id}/${seat}`;
}
