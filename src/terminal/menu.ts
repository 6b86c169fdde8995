import { quote } from "../base/phrases.js";
import { styled } from "../base/styled.js";
import { FAREWELL } from "../master/ask-person.js";
import { say } from "../master/console.js";
import type { IO } from "../master/io.js";

export interface MenuItem {
  readonly name: string;
  readonly title: string;
  readonly summary?: string;
}

/** Asks for an item by its number or the start of its name. Gives `undefined` if the person leaves. */
export function choose<Item extends MenuItem>(items: readonly Item[]): IO<Item | undefined> {
  return async (console) => {
    say(console, [styled("bold", "Turnwise"), "\n"]);
    for (const [index, { title, summary = "" }] of items.entries()) {
      say(console, [`  ${index + 1}  `, styled("bold", title), "\n     ", styled("dim", summary)]);
    }
    for (;;) {
      const line = (await console.readLine(`\nWhich game (1-${items.length})? `))?.trim() ?? "quit";
      const typed = line.toLowerCase();
      if (typed === "quit") {
        say(console, FAREWELL);
        return undefined;
      }
      const chosen =
        items[Number(typed) - 1] ??
        items.find(({ name }) => typed !== "" && name.startsWith(typed));
      if (chosen !== undefined) {
        say(console, "");
        return chosen;
      }
      say(console, `${quote(line)} is not on the menu. Type a number, a name or "quit".`);
    }
  };
}
