import type { JSX } from "preact";
import type { Problem } from "../../client/index.js";
import { withLabels } from "../wording/refusals.js";

/** It is there while empty too, or a screen reader would not notice it fill. */
export function Alert({ problem }: { problem?: Pick<Problem, "detail"> }): JSX.Element {
  return (
    <p class="tw-alert" role="alert">
      {problem && withLabels(problem.detail)}
    </p>
  );
}
