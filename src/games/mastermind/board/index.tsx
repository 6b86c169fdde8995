import type { JSX } from "preact";
import { count, range } from "turnwise/base";
import { defineBoard, type OptionsProps } from "turnwise/board";
import { Choice, fromComponent, Tick } from "turnwise/preact";
import type { mastermind } from "../game.js";
import { houseRulesOf, mayLead } from "../house-rules.js";
import type { MastermindTypes } from "../rules.js";
import { hasRepeats } from "../score.js";
import { attemptsUsed } from "../view.js";
import { Board } from "./board.js";
import { emptyDraft, Palette, Places } from "./draft.js";
import { Available, COLOURS, Pegs } from "./pegs.js";
import "./mastermind.css";
import "./pegs.css";

/** Key pegs as text, in signs that every font has. */
const SIGNS = { BLACK: "●", WHITE: "○", none: "·" };
const DIGITS = range(10).map(String);

const usual = { length: 4, availablePegs: COLOURS.slice(0, 6), totalAttempts: 12, distinct: false };

export default defineBoard<typeof mastermind>({
  usualOptions: usual,
  challenge: {
    noun: "code",
    options: { ...usual, secret: emptyDraft(usual.length) },
  },
  faultInOptions,
  howToPlay:
    "Pick pegs, or type their initials or numbers, and press Enter. Pick a placed peg to take it out.",
  mountOptions: fromComponent(Setup),
  mount: fromComponent((props) => (
    <Available value={props.view.availablePegs}>
      <Board {...props} />
    </Available>
  )),
  mountMove: fromComponent(({ move, view }) => (
    <Available value={view.availablePegs}>
      <Pegs code={move.guess} />
    </Available>
  )),
  describeEnding: ({ view, outcomes }) =>
    `The code was ${(view.secret ?? []).join(", ")}${outcomes?.[0] === "won" ? `, found in ${count(attemptsUsed(view), "guess", "guesses")}` : ""}.`,
  describeDaily: ({ view: { guesses, secretLength } }) =>
    guesses
      .map(({ feedback }) =>
        range(secretLength)
          .map((place) => SIGNS[feedback[place] ?? "none"])
          .join(""),
      )
      .join("\n"),
  describeSecret: ({ secret }) => secret?.join(", "),
});

/** The rules refuse these too, but in the words of the command line. */
function faultInOptions(options: MastermindTypes["input"]): string | undefined {
  const { length, availablePegs, distinct, secret } = { ...usual, ...options };
  if (distinct && availablePegs.length < length)
    return `Choose at least ${length} colours, one for each place.`;
  if (secret === undefined) return undefined;
  if (secret.includes("")) return "Put a peg in every place of the code.";
  if (distinct && hasRepeats(secret)) return "The code must not have a colour twice.";
  return mayLead(houseRulesOf(options), secret[0]) ? undefined : "The code must not begin with 0.";
}

function Setup({ options, onChange }: OptionsProps<typeof mastermind>): JSX.Element {
  const { length, availablePegs, totalAttempts, distinct, secret } = { ...usual, ...options };
  const hasZero = availablePegs.includes("0");

  /** The secret keeps those of its pegs that still fit. */
  function change(changed: MastermindTypes["input"]): void {
    const next = { ...usual, ...options, ...changed };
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
