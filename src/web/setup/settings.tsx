import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, Tick } from "../../board/preact.js";
import type { Settings, TimeControl } from "../../client/index.js";
import { DAY, describeClock, HOUR, MINUTE, WEEK } from "../wording/terms.js";

const BANKS: readonly TimeControl[] = [
  { seconds: MINUTE, increment: 1 },
  { seconds: 3 * MINUTE, increment: 2 },
  { seconds: 5 * MINUTE, increment: 3 },
  { seconds: 10 * MINUTE, increment: 5 },
  { seconds: 30 * MINUTE, increment: 20 },
];
const PER_MOVE: readonly TimeControl[] = [
  10,
  30,
  2 * MINUTE,
  HOUR,
  DAY,
  3 * DAY,
  WEEK,
  2 * WEEK,
].map((perMove) => ({ perMove }));

interface SettingsProps {
  /** A takeback or hint setting that is absent does not apply, and has no field. */
  readonly settings: Settings;
  readonly onChange: (changed: Settings) => void;
}

export function SettingsFields({ settings, onChange }: SettingsProps): JSX.Element {
  const { takebacks, hints } = settings;
  return (
    <>
      <ClockField settings={settings} onChange={onChange} />
      {takebacks !== undefined && (
        <Tick
          label="Allow takebacks, by consent"
          value={takebacks !== "off"}
          onChange={(isAllowed) => onChange({ takebacks: isAllowed ? "consent" : "off" })}
        />
      )}
      {hints !== undefined && (
        <Tick
          label="Allow hints, which the others are told of"
          value={hints}
          onChange={(isAllowed) => onChange({ hints: isAllowed })}
        />
      )}
    </>
  );
}

function ClockField({ settings: { clock }, onChange }: SettingsProps): JSX.Element {
  // An earlier match's clock need not be one of the usual ones.
  const [first] = useState(clock);
  const clocks = new Map(
    [undefined, ...BANKS, ...PER_MOVE, first].map((each) => [describeClock(each), each]),
  );
  return (
    <Field label="Clock" note={clock && "It starts once everyone has joined."}>
      <select
        value={describeClock(clock)}
        onChange={(event) => onChange({ clock: clocks.get(event.currentTarget.value) })}
      >
        {[...clocks.keys()].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </Field>
  );
}
