import type { JSX } from "preact";
import type { OpenedMatch } from "../match/opened-match.js";
import { termsOf } from "../wording/terms.js";
import "./terms-list.css";

export function TermsList({ game, snapshot }: Pick<OpenedMatch, "game" | "snapshot">): JSX.Element {
  return (
    <ul class="tw-terms" aria-label="Terms">
      {termsOf(game, snapshot).map((term) => (
        <li key={term} class="tw-badge">
          {term}
        </li>
      ))}
    </ul>
  );
}
