import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ok } from "../../base/result.js";
import { singleClick } from "../../board/index.js";
import { Field } from "../../board/preact.js";
import type { Answer, Snapshot } from "../../client/index.js";
import { useAction } from "../../web/hooks/action.js";
import { Alert } from "../../web/parts/alert.js";
import { linkTo, type Place } from "../../web/route.js";
import type { InspectedMatch, Position } from "../api.js";
import { branch, holds, moveByBot } from "./requests.js";
import { TestCopy } from "./test-copy.js";

interface PanelProps {
  readonly place: Place;
  readonly match: InspectedMatch;
  /** Without a version, the inspector follows the latest. */
  readonly onChoose: (version: number | undefined) => void;
}

export function MatchPanel({ place, match, onChoose }: PanelProps): JSX.Element {
  const { history, bots, position } = match;
  const { version, seats } = position;
  const isLatest = version === history.length - 1;
  const [bot, setBot] = useState(bots[0]!);
  const { problem, isBusy, run } = useAction();
  const toMove = [...seats.keys()].filter((seat) => seats[seat]!.isToMove);
  useFollowing(place, isLatest ? toMove : [], history.length);

  /** The past cannot be played in, and nor can another's seat. A branch can. */
  async function playable(seat: number): Answer<Pick<Snapshot, "id">> {
    return isLatest && holds(place.id, seat) ? ok(place) : branch(place.id, version);
  }
  const goTo =
    (seat: number) =>
    ({ id }: Pick<Snapshot, "id">): void =>
      location.assign(linkTo.match({ id, seat }));
  async function letBotMove(): Answer<Snapshot> {
    const seat = toMove.find((each) => each === place.seat) ?? toMove[0]!;
    const found = await playable(seat);
    return found.ok ? moveByBot(found.value.id, seat, bot) : found;
  }
  const afterBot = (moved: Snapshot): void =>
    void (moved.id === place.id || goTo(moved.toMove[0] ?? 0)(moved));

  return (
    <>
      <History
        {...{ history, version }}
        onChoose={(to) => onChoose(to < history.length - 1 ? to : undefined)}
      />
      <Effects position={position} />
      <div class="tw-actions">
        <button
          onClick={singleClick(() => run(() => branch(place.id, version), goTo(toMove[0] ?? 0)))}
        >
          Branch here
        </button>
        <TestCopy key={version} id={place.id} version={version} />
      </div>
      {toMove.length > 0 && (
        <BotChoice
          {...{ bots, bot, isBusy }}
          onChoose={setBot}
          onMove={() => run(letBotMove, afterBot)}
        />
      )}
      <Alert problem={problem} />
      <Values position={position} onPlay={(seat) => run(() => playable(seat), goTo(seat))} />
    </>
  );
}

/** The whole state, beside what each viewer sees of it. */
function Values({
  position,
  onPlay,
}: {
  position: Position;
  onPlay: (seat: number) => void;
}): JSX.Element {
  return (
    <div class="tw-dev-values">
      <section aria-label="State">
        <h2>State</h2>
        <pre>{position.state}</pre>
        <h2>Status</h2>
        <pre>{position.status}</pre>
      </section>
      {position.seats.map(({ view, isToMove, bot }, seat) => (
        <section key={seat} aria-label={`View of seat ${seat}`}>
          <h2>
            Seat {seat}
            {bot && ` (${bot})`} sees{" "}
            <span class="tw-badge tw-to-move">{isToMove && "to move"}</span>
          </h2>
          <pre>{view}</pre>
          <button onClick={singleClick(() => onPlay(seat))}>Play seat {seat}</button>
        </section>
      ))}
      <section aria-label="View of a spectator">
        <h2>A spectator sees</h2>
        <pre>{position.spectatorView}</pre>
      </section>
    </div>
  );
}

/** After a move, the page goes to the seat that is to move, if the author holds it. */
function useFollowing({ id, seat }: Place, toMove: readonly number[], versions: number): void {
  const seen = useRef(versions);
  useLayoutEffect(() => {
    const next = toMove.find((each) => holds(id, each));
    if (seen.current !== versions && next !== undefined && !toMove.some((each) => each === seat))
      location.replace(linkTo.match({ id, seat: next }));
    seen.current = versions;
  }, [versions]);
}

interface BotChoiceProps {
  readonly bots: readonly string[];
  readonly bot: string;
  readonly isBusy: boolean;
  readonly onChoose: (bot: string) => void;
  readonly onMove: () => void;
}

function BotChoice({ bots, bot, isBusy, onChoose, onMove }: BotChoiceProps): JSX.Element {
  return (
    <div class="tw-dev-bot">
      <Field label="Bot">
        <select value={bot} onChange={(event) => onChoose(event.currentTarget.value)}>
          {bots.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <button aria-disabled={isBusy} onClick={onMove}>
        Let it move
      </button>
    </div>
  );
}

interface HistoryProps {
  readonly history: readonly string[];
  readonly version: number;
  readonly onChoose: (version: number) => void;
}

function History({ history, version, onChoose }: HistoryProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (version === history.length - 1) list.current!.scrollTop = list.current!.scrollHeight;
  }, [version, history.length]);
  return (
    <ol class="tw-dev-history" aria-label="Moves" ref={list}>
      {history.map((line, each) => (
        <li key={each}>
          <button aria-current={each === version} onClick={() => onChoose(each)}>
            <b>{each}</b> {line}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** What the move to this version caused, and what that did to the state. */
function Effects({
  position: { version, events, changes },
}: {
  position: Position;
}): JSX.Element | null {
  if (version === 0) return null;
  return (
    <div class="tw-dev-values">
      <section aria-label="Events">
        <h2>Events of move {version}</h2>
        <pre>{events.join("\n") || "None."}</pre>
      </section>
      <section aria-label="Changes">
        <h2>What it changed</h2>
        <pre>{changes.join("\n") || "Nothing."}</pre>
      </section>
    </div>
  );
}
