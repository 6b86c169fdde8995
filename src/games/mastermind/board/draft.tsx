import type { JSX } from "preact";
import { range } from "turnwise/base";
import type { Code, Peg } from "../model/values.js";
import { Disc } from "./pegs.js";

/** A code that is being put together. An empty place is "", which is no peg's name. */
export type Draft = Code;

export type Edit = (draft: Draft) => Draft;

export function emptyDraft(places: number): Draft {
  return range(places).map(() => "");
}

export function withPeg(draft: Draft, peg: Peg): Draft {
  return draft.includes("") ? draft.with(draft.indexOf(""), peg) : draft;
}

export function withoutLast(draft: Draft): Draft {
  return draft.with(
    draft.findLastIndex((peg) => peg !== ""),
    "",
  );
}

function spokenDraft(draft: Draft): string {
  return draft.map((peg) => peg || "empty").join(", ");
}

/** The peg that a key stands for: its name, its number from 1, or else its initial. */
export function pegFor(key: string, pegs: readonly Peg[]): Peg | undefined {
  if (pegs.includes(key)) return key;
  if (/^\d$/.test(key)) return pegs[(Number(key) || 10) - 1];
  return pegs.find((peg) => peg.charAt(0).toLowerCase() === key.toLowerCase());
}

interface DraftProps {
  readonly draft: Draft;
  readonly onEdit: (edit: Edit) => void;
}

export function Places({ draft, onEdit }: DraftProps): JSX.Element {
  return (
    <span class="code">
      {draft.map((peg, place) => (
        <button
          key={place}
          type="button"
          class={place === draft.indexOf("") ? "place next" : "place"}
          aria-label={`Place ${place + 1}: ${peg ? `take out ${peg}` : "empty"}`}
          onClick={() => onEdit((latest) => latest.with(place, ""))}
        >
          {peg && <Disc peg={peg} />}
        </button>
      ))}
    </span>
  );
}

export function Palette({
  pegs,
  draft,
  onEdit,
}: DraftProps & { pegs: readonly Peg[] }): JSX.Element {
  return (
    <div class="palette" role="group" aria-label="Pegs">
      {pegs.map((peg) => (
        <button
          key={peg}
          type="button"
          aria-label={peg}
          title={peg}
          onClick={() => onEdit((latest) => withPeg(latest, peg))}
        >
          <Disc peg={peg} />
        </button>
      ))}
      <span class="tw-unseen" role="status">
        {draft.some(Boolean) && spokenDraft(draft)}
      </span>
    </div>
  );
}
