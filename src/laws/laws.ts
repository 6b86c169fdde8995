import type { Game } from "../core/game.js";

/** What every game must obey. A law that `needs` a capability is not checked without it. */
export const LAWS = [
  { name: "no-mutation", summary: "no function changes what it is given" },
  { name: "determinism", summary: "the same seed gives the same match" },
  { name: "replay", summary: "a replay of the entries equals live play" },
  { name: "json", summary: "all that is stored or shown survives JSON" },
  { name: "listed-moves", summary: "every listed move is accepted" },
  { name: "has-move", summary: "whoever is to move has a move" },
  { name: "turns", summary: "nobody moves out of turn or after the end" },
  { name: "no-throw", summary: "nothing throws" },
  { name: "move-text", summary: "a move's text reads back as that move", needs: "text" },
  { name: "sample", summary: "a state sampled from a view shows that view", needs: "sample" },
  {
    name: "secrecy",
    summary: "a position and its disguise give the same views, events and rejections",
    needs: "disguise",
  },
  { name: "scores", summary: "any scores come at every end, and agree with the outcomes" },
  { name: "search-aids", summary: "any key, order and estimate fit the rules" },
] as const satisfies readonly { name: string; summary: string; needs?: keyof Game }[];

/** The name of a law. */
export type Law = (typeof LAWS)[number]["name"];

/** Thrown by whatever sees a law broken, and caught where the match is played. */
export class Breach extends Error {
  readonly law: Law;

  constructor(law: Law, message: string) {
    super(message);
    this.law = law;
  }
}
