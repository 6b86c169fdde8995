// The game's board in the page. `turnwise serve` bundles it, with any CSS and pictures that it imports.
import { type BoardProps, defineBoard, singleClick } from "turnwise/board";
// Import only the game's type: all that a board imports is sent to every player's browser.
import type game from "./game.js";

export default defineBoard<typeof game>({
  mount(element, props) {
    const pile = element.appendChild(document.createElement("p"));
    pile.style.cssText = "font-size: 3rem; text-align: center; color: var(--accent)";
    pile.role = "img";

    const row = element.appendChild(document.createElement("div"));
    row.style.cssText = "display: flex; justify-content: center; gap: 0.5rem";
    const buttons = [1, 2, 3].map((take) => {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = `Take ${take}`;
      // `play` is there only when it is this player's turn.
      const onClick = singleClick(() => props.play?.({ take }));
      button.addEventListener("click", onClick);
      return { take, button };
    });

    function update(next: BoardProps<typeof game>): void {
      props = next;
      const { view, play, marked } = props;
      pile.textContent = "| ".repeat(view.sticks);
      pile.ariaLabel = `Sticks left: ${view.sticks}`;
      for (const { take, button } of buttons) {
        button.ariaDisabled = String(play === undefined || take > view.sticks);
        // `marked` is the move that a hint suggests.
        button.className = take === marked?.take ? "tw-primary" : "";
      }
    }

    update(props);
    return { update };
  },
});
