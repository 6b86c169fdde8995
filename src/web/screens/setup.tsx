import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readShape } from "../../base/schema/shape.js";
import { submitted } from "../../board/index.js";
import { Field } from "../../board/preact.js";
import type { GameInfo, NewMatch, SeatRequest } from "../../client/index.js";
import { server } from "../connection.js";
import { initialValue } from "../generic/initial-value.js";
import { SchemaField } from "../generic/schema-field.js";
import { NameField } from "../name-field.js";
import { Island, useStable } from "../own-board/island.js";
import type { OwnBoard } from "../own-board/load.js";
import { Alert, Title } from "../parts.js";
import { useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import { usualSeat, useStart } from "../start.js";

/** A match's terms. In a challenge the other seats go to friends, and so does a game's only one. */
export function Setup({
  game,
  board,
  isChallenge,
  earlier,
}: {
  game: GameInfo;
  board: OwnBoard;
  isChallenge: boolean;
  earlier?: NewMatch;
}): JSX.Element {
  const shape = readShape(game.options);
  const challenge = isChallenge ? board.challenge : undefined;
  const [options, setOptions] = useState<unknown>(
    earlier?.options ?? challenge?.options ?? board.usualOptions ?? initialValue(shape) ?? {},
  );
  const onChange = useStable((changed: unknown) => setOptions(changed));
  const [chosen, setChosen] = useState<Readonly<Record<number, SeatRequest>>>({
    ...earlier?.seats,
  });
  const [name, setName] = useState<string>();
  const [{ problem }, start] = useStart(game);

  // A game that can be set as a challenge has one seat, whatever its options.
  const counted = useLoaded(
    () => (board.challenge ? undefined : server.seats(game.name, options)),
    [options],
  );
  const length = counted?.ok ? counted.value.seats : (game.seats ?? 1);
  const seats = Array.from({ length }, (_, seat): SeatRequest => {
    const isInvited = isChallenge && (seat > 0 || length === 1);
    return chosen[seat] ?? (isInvited ? "invite" : usualSeat(game, seat));
  });

  function choose(seat: number, who: SeatRequest): void {
    // There is only one of you, so you change places with whoever had the seat.
    const left = who === "me" ? seats.indexOf("me") : -1;
    setChosen({ ...chosen, [left]: seats[seat]!, [seat]: who });
  }

  const [hasTried, setHasTried] = useState(false);
  const fault = board.faultInOptions?.(options);
  function submit(): void {
    setHasTried(true);
    if (fault === undefined) start({ options, seats, name });
  }

  const invites = seats.includes("invite");
  return (
    <form class="tw-card tw-sheet" onSubmit={submitted(submit)}>
      <Title>{challenge ? `Set a ${challenge.noun} for a friend` : game.title}</Title>
      <p>{challenge ? "You get a link to send, and watch as they play." : game.summary}</p>
      {board.mountOptions ? (
        <Island tag="div" mount={board.mountOptions} props={{ options, isChallenge, onChange }} />
      ) : (
        <SchemaField shape={shape} label="" value={options} isRequired onChange={onChange} />
      )}
      {length > 1 && (
        <div class="tw-field-row">
          {seats.map((who, seat) => (
            <SeatField key={seat} seat={seat} who={who} bots={game.bots} onChange={choose} />
          ))}
        </div>
      )}
      {invites && seats.includes("me") && <NameField onChange={setName} />}
      <Alert problem={hasTried && fault ? { detail: fault } : problem} />
      <div class="tw-actions">
        <button class="tw-primary">{invites ? "Make the link" : "Play"}</button>
        <a class="tw-button" href={linkTo.home}>
          Back
        </a>
      </div>
    </form>
  );
}

interface SeatProps {
  readonly seat: number;
  readonly who: SeatRequest;
  readonly bots: readonly string[];
  readonly onChange: (seat: number, who: SeatRequest) => void;
}

function SeatField({ seat, who, bots, onChange }: SeatProps): JSX.Element {
  const among: SeatRequest[] = ["me", "invite", ...bots.map((bot) => ({ bot }))];
  return (
    <Field label={`Seat ${seat}`}>
      <select
        value={labelOf(who)}
        onChange={(event) => onChange(seat, among[event.currentTarget.selectedIndex]!)}
      >
        {among.map(labelOf).map((label) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </Field>
  );
}

function labelOf(who: SeatRequest): string {
  if (typeof who === "object") return `Bot: ${who.bot}`;
  return who === "me" ? "You" : "A friend";
}
