import type { JSX } from "preact";
import { range } from "turnwise/base";
import type { OptionsProps } from "turnwise/board";
import { Choice, Tick } from "turnwise/preact";
import type { mastermind } from "../game.js";
import { houseRulesOf, mayLead } from "../house-rules.js";
import type { MastermindTypes } from "../rules.js";
import { hasRepeats } from "../score.js";
import { emptyDraft, Palette, Places } from "./draft.js";
import { COLOURS } from "./pegs.js";

const DIGITS = range(10).map(String);

export const USUAL = {
  length: 4,
  availablePegs: COLOURS.slice(0, 6),
  totalAttempts: 12,
  distinct: false,
};

/** The rules refuse these too, but in the words of the command line. */
export function faultInOptions(options: MastermindTypes["input"]): string | undefined {
  const { length, availablePegs, distinct, secret } = { ...USUAL, ...options };
  if (distinct && availablePegs.length < length)
    return `Choose at least ${length} colours, one for each place.`;
  if (secret === undefined) return undefined;
  if (secret.includes("")) return "Put a peg in every place of the code.";
  if (distinct && hasRepeats(secret)) return "The code must not have a colour twice.";
  return mayLead(houseRulesOf(options), secret[0]) ? undefined : "The code must not begin with 0.";
}

export function Setup({ options, onChange }: OptionsProps<typeof mastermind>): JSX.Element {
  const { length, availablePegs, totalAttempts, distinct, secret } = { ...USUAL, ...options };
  const hasZero = availablePegs.includes("0");

  /** The secret keeps those of its pegs that still fit. */
  function change(changed: MastermindTypes["input"]): void {
    const next = { ...USUAL, ...options, ...changed };
    const fitting = (_: string, place: number): string =>
      next.availablePegs.find((peg) => peg === next.secret?.[place]) ?? "";
    onChange({ ...next, secret: secret && emptyDraft(next.length).map(fitting) });
  }

  return (
    <>
      <Choice
        label="Places"
        among={[3, 4, 5, 6]}
        value={length}
        onChange={(places) => change({ length: places })}
      />
      <Choice
        label="Colours"
        among={[4, 6, 8, 10, "digits"] as const}
        value={hasZero ? "digits" : availablePegs.length}
        onChange={(colours) =>
          change({ availablePegs: colours === "digits" ? DIGITS : COLOURS.slice(0, colours) })
        }
      />
      <Choice
        label="Guesses"
        among={[6, 8, 10, 12, 20, "unlimited"] as const}
        value={totalAttempts}
        onChange={(attempts) => change({ totalAttempts: attempts })}
      />
      <Tick
        label="No colour twice, as in Bulls and Cows"
        value={distinct === true}
        onChange={(isDistinct) => change({ distinct: isDistinct })}
      />
      {distinct !== true && (
        <Tick
          label="Only guesses may repeat a colour"
          value={distinct === "secret"}
          onChange={(isOn) => change({ distinct: isOn && "secret" })}
        />
      )}
      {hasZero && (
        <Tick
          label="No code begins with 0"
          value={options.leadingZero === false}
          onChange={(isOn) => change({ leadingZero: !isOn })}
        />
      )}
      <Tick
        label="Refuse a guess that was made before"
        value={options.repeats === "free"}
        onChange={(isOn) => change({ repeats: isOn ? "free" : "judged" })}
      />
      {(distinct === true || (hasZero && options.leadingZero === false)) && (
        <Tick
          label="A forbidden guess uses an attempt"
          value={options.malformed === "costs"}
          onChange={(isOn) => change({ malformed: isOn ? "costs" : "free" })}
        />
      )}
      {secret && (
        <fieldset class="decoding setting" style={{ "--places": length }}>
          <legend>The code</legend>
          <Places draft={secret} onEdit={(edit) => change({ secret: edit(secret) })} />
          <Palette
            pegs={availablePegs}
            draft={secret}
            onEdit={(edit) => change({ secret: edit(secret) })}
          />
        </fieldset>
      )}
    </>
  );
}
