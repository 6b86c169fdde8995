import { useEffect, useState } from "preact/hooks";
import { fragmentOf, parseFragment } from "../client/links.js";
import type { Viewer } from "../core/vocabulary.js";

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
  | { readonly screen: "match" | "review" | "again"; readonly place: Place }
  | { readonly screen: "seat"; readonly id: string; readonly token: string }
  | { readonly screen: "join"; readonly id: string; readonly invitation?: string };

/** Every screen is in the fragment, which a browser sends to no server and so to no log. */
export const linkTo = {
  home: "#/",
  new: (game: string): string => `#/new/${game}`,
  challenge: (game: string): string => `#/challenge/${game}`,
  open: (game: string): string => `#/open/${game}`,
  match: (place: Place): string => `#/match/${pathOf(place)}`,
  review: (place: Place): string => `#/review/${pathOf(place)}`,
  /** The setup form, filled in as that match was. */
  again: (place: Place): string => `#/again/${pathOf(place)}`,
  seat: (id: string, token: string): string => fragmentOf({ id, token }),
  take: (id: string): string => fragmentOf({ id }),
  join: (id: string, invitation: string): string => fragmentOf({ id, invitation }),
};

export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setFragment(location.hash);
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return fragment;
}

export function routeOf(fragment: string): Route {
  const [, screen = "", id = "", rest = ""] = fragment.split("/");
  if (screen === "") return { screen: "home" };
  if (!/^[\w-]{1,100}$/.test(id)) return { screen: "lost" };
  if (screen === "new" || screen === "challenge" || screen === "open") return { screen, game: id };
  const link = parseFragment(fragment);
  if (link?.token !== undefined) return { screen: "seat", id, token: link.token };
  if (link !== undefined) return { screen: "join", ...link };
  if (screen !== "match" && screen !== "review" && screen !== "again") return { screen: "lost" };
  return { screen, place: { id, seat: /^\d+$/.test(rest) ? Number(rest) : "spectator" } };
}

function pathOf({ id, seat }: Place): string {
  return seat === "spectator" ? id : `${id}/${seat}`;
}
