import type { JSX } from "preact";

/** The ground, the post, the beam, the rope, the head, the body, two arms and two legs. */
const STROKES = [
  "M10 112H74",
  "M28 112V8",
  "M28 8H82M28 28L48 8",
  "M82 8V24",
  "M82 24a11 11 0 1 1 0 22a11 11 0 1 1 0-22",
  "M82 46V76",
  "M82 53L68 67",
  "M82 53L96 67",
  "M82 76L70 96",
  "M82 76L94 96",
];

/** However many misses are allowed, the last of them draws the last stroke. With no limit, none does. */
export function Drawing({ misses, left }: { misses: number; left?: number }): JSX.Element {
  const share = misses / (left === undefined ? STROKES.length : misses + left);
  const drawn =
    left === 0 ? STROKES.length : Math.min(STROKES.length - 1, Math.ceil(share * STROKES.length));
  return (
    <svg class="drawing" viewBox="0 0 112 120" aria-hidden="true">
      <path class="faint" d={STROKES.join("")} />
      {STROKES.map((stroke, index) => (
        <path key={stroke} d={stroke} pathLength={1} class={index < drawn ? "drawn" : "undrawn"} />
      ))}
    </svg>
  );
}
