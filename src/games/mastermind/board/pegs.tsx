import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { range } from "turnwise/base";
import type { Code, KeyPeg, Peg } from "../model/values.js";

/** Each colour has a shape, for those who cannot tell it by its hue. The colours are in the CSS. */
const SHAPES: ReadonlyMap<Peg, string> = new Map([
  ["Red", "M12 19L5.5 12.5a4 4 0 0 1 6.5-4.7a4 4 0 0 1 6.5 4.7z"],
  ["Green", "M12 5l7 12H5z"],
  ["Blue", "M7 7h10v10H7z"],
  ["Yellow", "M12 4.5l2.1 4.9l5.3.5l-4 3.5l1.2 5.2L12 15.9l-4.6 2.7l1.2-5.2l-4-3.5l5.3-.5z"],
  ["Purple", "M12 4.5l6 7.5l-6 7.5l-6-7.5z"],
  ["Orange", "M10 5.5h4V10h4.5v4H14v4.5h-4V14H5.5v-4H10z"],
  ["Cyan", "M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12m0 3a3 3 0 1 1 0 6a3 3 0 1 1 0-6"],
  ["Magenta", "M13 5.5a6.6 6.6 0 1 0 5.5 8.5A5.5 5.5 0 0 1 13 5.5"],
  ["Silver", "M6 7.5h12v3H6zm0 6h12v3H6z"],
  ["Teal", "M14 4l-7 9h4l-1 7l7-9.5h-4z"],
]);

export const COLOURS: readonly Peg[] = [...SHAPES.keys()];

/** The pegs that the match is played with. */
export const Available = createContext(COLOURS);

/** A peg of some other name shows how that begins, or its number if two begin alike. */
function labelOf(peg: Peg, pegs: readonly Peg[]): string {
  const isClear = new Set(pegs.map(beginningOf)).size === pegs.length;
  return isClear ? beginningOf(peg) : String(pegs.indexOf(peg) + 1);
}

function beginningOf(peg: Peg): string {
  return Array.from(peg).slice(0, 3).join("");
}

export function Disc({ peg }: { peg: Peg }): JSX.Element {
  const pegs = useContext(Available);
  const shape = SHAPES.get(peg);
  return shape === undefined ? (
    <span class="peg" title={peg}>
      <span>{labelOf(peg, pegs)}</span>
    </span>
  ) : (
    <svg class={`peg ${peg}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

export function Pegs({ code }: { code: Code }): JSX.Element {
  return (
    <span class="code" role="img" aria-label={code.join(", ")}>
      {code.map((peg, place) => (
        <Disc key={place} peg={peg} />
      ))}
    </span>
  );
}

export function Holes({ places, sign }: { places: number; sign?: string }): JSX.Element {
  return (
    <span class="code" aria-hidden="true">
      {range(places).map((place) => (
        <span key={place} class={sign ? "peg covered" : "hole"}>
          {sign}
        </span>
      ))}
    </span>
  );
}

export function Keys({
  places,
  feedback,
}: {
  places: number;
  feedback?: readonly KeyPeg[];
}): JSX.Element {
  return (
    <span
      class="keys"
      role="img"
      aria-hidden={!feedback}
      aria-label={feedback && scoreOf(feedback)}
    >
      {range(places).map((place) => (
        <i key={place} class={feedback?.[place]} />
      ))}
    </span>
  );
}

export function scoreOf(feedback: readonly KeyPeg[]): string {
  const blacks = feedback.filter((key) => key === "BLACK").length;
  return `${blacks} black, ${feedback.length - blacks} white`;
}
