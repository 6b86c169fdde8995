import type { JSX } from "preact";
import { StyledText } from "../../board/styled-text.js";
import { useLoaded } from "../hooks/task.js";
import { isEntry } from "../match/log/log.js";
import type { OpenedMatch } from "../match/opened-match.js";

/** What the log says of the move, the undo or the resignation that led to a version. */
export function Told({
  match,
  snapshot,
  version,
}: Pick<OpenedMatch, "match" | "snapshot"> & { version: number }): JSX.Element {
  const log = useLoaded(() => match.log(version - 1), [version]);
  const items = log?.ok ? log.value.items : [];
  const told = items.find((item) => item.version === version && isEntry(item));
  return <p>{told && <StyledText text={told.text} snapshot={snapshot} />}</p>;
}
