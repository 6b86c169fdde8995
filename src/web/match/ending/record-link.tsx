import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../../hooks/task.js";
import { IS_ONE_DEVICE } from "../../one-device/mode.js";
import type { OpenedMatch } from "../opened-match.js";

/** A finished match's save file. Where there is no server to fetch it from, it is made here. */
export function RecordLink({ match, snapshot: { id, game } }: OpenedMatch): JSX.Element | null {
  const href = useLoaded(async () => {
    if (!IS_ONE_DEVICE) return `api/matches/${id}/record`;
    const record = await match.record();
    return record.ok ? URL.createObjectURL(new Blob([record.value])) : undefined;
  }, []);
  useEffect(() => () => href && URL.revokeObjectURL(href), [href]);
  if (href === undefined) return null;
  return (
    <a href={href} download={`${game}-${id}.save`}>
      Download the record
    </a>
  );
}
