import { type Flow, OUTSIDE } from "../puzzle.js";

/** As long as the water takes to settle in jugs.css. */
const POUR_MS = 700;
const ARC_HEIGHT = 46;

/** Tips one jug, and sends an arc of water from its lip into the other. Jugs wrap, so it is measured. */
export function animatePour(table: HTMLElement, { from, to }: Flow): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const vessels = table.querySelectorAll(".vessel");
  const giver = from === OUTSIDE ? table.querySelector(".tap .drop") : vessels[from];
  const taker = to === OUTSIDE ? table.querySelector(".drain") : vessels[to];
  // An undo may take water away where there is no drain, or bring it where there is no tap.
  if (!giver || !taker) return;
  const origin = table.getBoundingClientRect();
  const source = giver.getBoundingClientRect();
  const target = taker.getBoundingClientRect();
  const direction = Math.sign(target.x - source.x) || 1;

  const lipX = (direction > 0 ? source.right : source.left) - origin.x;
  const lipY = source.top - origin.y;
  const mouthX = target.x + target.width / 2 - origin.x;
  const mouthY = target.top - origin.y;
  const peak = Math.min(lipY, mouthY) - ARC_HEIGHT;
  const stream = table.querySelector(".stream path")!;
  stream.setAttribute(
    "d",
    `M${lipX} ${lipY}C${(lipX + mouthX) / 2} ${peak} ${mouthX} ${peak} ${mouthX} ${mouthY}v${Math.max(0, target.height - 8)}`,
  );

  stream.animate({ strokeDashoffset: [1, 0, 0, -1], opacity: [1, 1] }, POUR_MS);
  const tipped = `${direction * 5}deg`;
  vessels[from]?.animate(
    { rotate: ["0deg", tipped, tipped, "0deg"] },
    { duration: POUR_MS, easing: "ease-out" },
  );
}
