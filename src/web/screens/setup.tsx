import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, SeatRequest } from "../../client/index.js";
import { kitFor } from "../boards/index.js";
import { server } from "../connection.js";
import { Field, NameField } from "../fields.js";
import { submitted } from "../input.js";
import { Alert, Title } from "../parts.js";
import { useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import { usualSeat, useStart } from "../start.js";

/** A match's terms. In a challenge the other seats go to friends, and so does a game's only one. */
export function Setup({
  game,
  isChallenge,
}: {
  game: GameInfo;
  isChallenge: boolean;
}): JSX.Element {
  const kit = kitFor(game);
  const challenge = isChallenge ? kit.challenge : undefined;
  const [options, setOptions] = useState(challenge?.options ?? kit.usual);
  const [chosen, setChosen] = useState<Readonly<Record<number, SeatRequest>>>({});
  const [name, setName] = useState<string>();
  const [{ problem }, start] = useStart(game);

  // A game with a board of its own has one seat, whatever its options.
  const counted = useLoaded(
    () => (kit.challenge ? undefined : server.seats(game.name, options)),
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
  const flaw = kit.flawIn?.(options);
  function submit(): void {
    setHasTried(true);
    if (flaw === undefined) start({ options, seats, name });
  }

  const invites = seats.includes("invite");
  return (
    <form class="card sheet" onSubmit={submitted(submit)}>
      <Title>{challenge ? `Set a ${challenge.noun} for a friend` : game.title}</Title>
      <p>{challenge ? "You get a link to send, and watch as they play." : game.summary}</p>
      <kit.Setup game={game} options={options} isChallenge={isChallenge} onChange={setOptions} />
      {length > 1 && (
        <div class="field-row">
          {seats.map((who, seat) => (
            <SeatField key={seat} seat={seat} who={who} bots={game.bots} onChange={choose} />
          ))}
        </div>
      )}
      {invites && seats.includes("me") && <NameField onChange={setName} />}
      <Alert problem={hasTried && flaw ? { detail: flaw } : problem} />
      <div class="actions">
        <button class="primary">{invites ? "Make the link" : "Play"}</button>
        <a class="button" href={linkTo.home}>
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
