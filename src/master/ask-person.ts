import type { Result } from "../base/result.js";
import { flatten, type Styled } from "../base/styled.js";
import type { Text } from "../core/capabilities/text.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { say } from "./console.js";
import type { Reply } from "./game-master.js";
import type { IO } from "./io.js";
import { screen } from "./narration.js";

/** What is said to a person who leaves. */
export const FAREWELL = "Good bye.";

/** A word that a person can type in place of a move, such as `help`, with the answer to it. */
export type Aside<View> = (view: View, seat: Seat) => Styled | Promise<Styled>;

/** A position to put to a person. */
export interface Question<T extends GameTypes> {
  readonly text: Text<T["view"], T["move"]>;
  readonly seat: Seat;
  readonly view: T["view"];
  /** Shown above the position. */
  readonly news: readonly Styled[];
  readonly canUndo?: boolean;
  readonly asides?: ReadonlyMap<string, Aside<T["view"]>>;
}

/** Shows a position and reads lines, until one is a reply. The end of input is `quit`. */
export function askPerson<T extends GameTypes>(question: Question<T>): IO<Reply<T>> {
  return ask<T, never>(question, () => undefined);
}

/** Like `askPerson`, but takes "resign" too. Where the rules accept that as a move, "/resign" is left. */
export function askOrResign<T extends GameTypes>(
  question: Question<T>,
  isAccepted: (move: T["move"]) => boolean,
): IO<Reply<T> | { readonly type: "resign" }> {
  return ask(question, (word, move) =>
    /^\/?resign$/.test(word) && !(move.ok && isAccepted(move.value))
      ? ({ type: "resign" } as const)
      : undefined,
  );
}

function ask<T extends GameTypes, Other>(
  question: Question<T>,
  otherReply: (word: string, move: Result<T["move"], string>) => Other | undefined,
): IO<Reply<T> | Other> {
  const { text, seat, view, canUndo = false, asides } = question;
  return async (console) => {
    let news = question.news;
    for (;;) {
      say(console, screen(news, text.render(view, seat)));
      const typed = await console.readLine(flatten(text.prompt?.(view, seat) ?? "Your move: "));
      const line = typed?.trim() ?? "quit";
      const move = text.parse(line, view, seat);
      // Where a line is also a move, as any is in a word game, only "quit" and "Quit" are the command.
      const word = move.ok ? line.charAt(0).toLowerCase() + line.slice(1) : line.toLowerCase();
      if (word === "quit") return { type: "quit" };
      // The match can say why there is no undo; a parser would only call the word a bad move.
      if (word === "undo" && (canUndo || !move.ok)) return { type: "undo" };
      const other = otherReply(word, move);
      if (other !== undefined) return other;

      const aside = asides?.get(word);
      if (aside !== undefined) news = [await aside(view, seat)];
      else if (move.ok) return { type: "move", move: move.value };
      else news = [move.error];
    }
  };
}
