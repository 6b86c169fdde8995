import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fieldsOf, readShape, type Shape } from "../../base/schema/shape.js";
import { submitted } from "../../board/index.js";
import type { AnySeatRequest, GameInfo, Settings } from "../../client/index.js";
import { Island, useStable } from "../boards/island.js";
import type { OwnBoard } from "../boards/load.js";
import { initialValue } from "../generic/initial-value.js";
import { SchemaField } from "../generic/schema-field.js";
import { useLoaded } from "../hooks/task.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { NameFields, namesFor } from "../one-device/name-fields.js";
import type { Names } from "../one-device/seats.js";
import { Alert } from "../parts/alert.js";
import { Title } from "../parts/title.js";
import { server } from "../requests/connection.js";
import { linkTo, type Purpose } from "../route.js";
import { OwnNameField } from "../seating/name-field.js";
import { WORDS } from "../wording/mode-words.js";
import { withFieldLabels } from "../wording/refusals.js";
import { fitted, SeatFields } from "./seats.js";
import { SettingsFields } from "./settings.js";
import { countPeople, isGuest, settingsFor, type Terms, useStart, usualOpponent } from "./start.js";
import "./setup.css";

interface SetupProps {
  readonly game: GameInfo;
  readonly board: OwnBoard;
  readonly purpose: Purpose;
  /** The terms to begin with. */
  readonly earlier?: Terms;
}

/** A match's terms. In a challenge the other seats go to friends, and so does a game's only one. */
export function Setup({ game, board, purpose, earlier = {} }: SetupProps): JSX.Element {
  const shape = readShape(game.options);
  const isChallenge = purpose === "challenge";
  const challenge = isChallenge ? board.challenge : undefined;
  const [options, setOptions] = useState<unknown>(
    earlier.options ?? challenge?.options ?? board.usualOptions ?? initialValue(shape) ?? {},
  );
  const onChange = useStable((changed: unknown) => setOptions(changed));
  const [chosenSeats, setSeats] = useState<readonly AnySeatRequest[]>(earlier.seats ?? ["me"]);
  const [chosenSettings, setSettings] = useState<Settings>(earlier);
  const [names, setNames] = useState<Names>([]);
  const [{ problem, dismiss }, start] = useStart(game);
  useLayoutEffect(dismiss, [options, chosenSeats, chosenSettings]);

  // A game that can be set as a challenge has one seat, whatever its options.
  const counted = useLoaded(
    () => (board.challenge ? undefined : server.seats(game.name, options)),
    [options],
  );
  const length = counted?.ok ? counted.value.seats : (game.seats ?? 1);
  const isSolo = length === 1;
  const lobby = useLoaded(() => (isSolo ? undefined : server.lobby()), [isSolo]);
  const hasLobby = !(lobby?.ok && lobby.value.off);
  const usual = ({ new: usualOpponent(game), challenge: "invite", open: "open" } as const)[purpose];
  const seats: AnySeatRequest[] = isSolo
    ? [isChallenge ? "invite" : "me"]
    : fitted(chosenSeats, length, usual, hasLobby);
  const settings = settingsFor(game, seats, chosenSettings);

  const [hasTried, setHasTried] = useState(false);
  const fault = board.faultInOptions?.(options);
  const refusal =
    (hasTried && fault) || (problem && withFieldLabels(problem.detail, namesIn(shape)));
  function submit(): void {
    setHasTried(true);
    if (fault === undefined) start({ options, seats, ...settings }, namesFor(seats, names));
  }

  return (
    <form class="tw-card tw-sheet" onSubmit={submitted(submit)}>
      <Title>{challenge ? `Set a ${challenge.noun} for a friend` : game.title}</Title>
      <p>{isChallenge && isSolo ? WORDS.howToChallenge : game.summary}</p>
      {board.mountOptions ? (
        <Island tag="div" mount={board.mountOptions} props={{ options, isChallenge, onChange }} />
      ) : (
        <SchemaField shape={shape} label="" value={options} isRequired onChange={onChange} />
      )}
      {!isSolo && (
        <SeatFields seats={seats} bots={game.bots} hasLobby={hasLobby} onChange={setSeats} />
      )}
      {IS_ONE_DEVICE ? (
        <NameFields seats={seats} typed={names} onChange={setNames} />
      ) : (
        <>
          {!isSolo && countPeople(seats) > 0 && (
            <SettingsFields
              settings={settings}
              onChange={(changed) => setSettings({ ...chosenSettings, ...changed })}
            />
          )}
          {seats.some(isGuest) && <OwnNameField />}
        </>
      )}
      <Alert problem={refusal ? { detail: refusal } : undefined} />
      <div class="tw-actions">
        <button class="tw-primary">{callToAction(seats)}</button>
        <a class="tw-button" href={linkTo.home}>
          Back
        </a>
      </div>
    </form>
  );
}

function namesIn(shape: Shape): string[] {
  return [...fieldsOf(shape)].flatMap(([name, field]) => [name, ...namesIn(field)]);
}

function callToAction(seats: readonly AnySeatRequest[]): string {
  if (seats.includes("invite")) return WORDS.startWithFriends;
  return seats.includes("open") ? "List it in the lobby" : "Play";
}
