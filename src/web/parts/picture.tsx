import type { JSX } from "preact";
import type { GameInfo } from "../../client/index.js";
import { useSite } from "../requests/site.js";

/** A game's picture, or else its initial. It needs none of the board's code. */
export function Picture({ game }: { game: GameInfo }): JSX.Element {
  const site = useSite();
  const picture = site?.boards.get(game.name)?.picture;
  return (
    <div class="tw-picture" aria-hidden="true">
      {picture ? (
        <img src={picture} alt="" />
      ) : (
        site && <span class="tw-monogram">{Array.from(game.title)[0]}</span>
      )}
    </div>
  );
}
