/** The games that come with Turnwise, each as its entry point. Nothing else outside a game names it. */
export const BUILT_IN: ReadonlyMap<string, () => Promise<object>> = new Map<
  string,
  () => Promise<object>
>([
  ["jugs", () => import("./jugs/node.js")],
  ["hangman", () => import("./hangman/node.js")],
  ["mastermind", () => import("./mastermind/index.js")],
  ["four-in-a-row", () => import("./four-in-a-row/index.js")],
  ["tic-tac-toe", () => import("./tic-tac-toe/index.js")],
  ["nim", () => import("./nim/index.js")],
  ["guess-the-number", () => import("./guess-the-number/index.js")],
  ["five-letters", () => import("./five-letters/index.js")],
]);

/** The ones that a site has if it is given none. */
export const CLASSICS: readonly string[] = ["jugs", "hangman", "mastermind"];
