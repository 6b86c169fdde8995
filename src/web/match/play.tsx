import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../client/index.js";
import { useFirstView } from "../boards/first-view.js";
import { MatchBoard } from "../boards/match-board.js";
import { dateInWords } from "../daily/dates.js";
import { useSteadyHeight } from "../hooks/steady.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { lazily } from "../parts/lazily.js";
import { Title } from "../parts/title.js";
import { About } from "./about.js";
import { Actions } from "./actions/actions.js";
import { useHint } from "./actions/hint.js";
import { useMoving } from "./actions/moving.js";
import { Refusal } from "./actions/refusal.js";
import { TakebackNote } from "./actions/takeback.js";
import { verdictOn } from "./ending/result.js";
import { LogCard } from "./log/log-card.js";
import { useLog } from "./log/log.js";
import type { OpenedMatch } from "./opened-match.js";
import { ClockStrip } from "./players/clocks.js";
import { Players } from "./players/players.js";
import { callOf, describeTurn, isBetweenPeople, isPlaying, noticeOf } from "./standing.js";

const Ending = lazily(async () => (await import("./ending/ending.js")).Ending);

const WAITING_WORDS = {
  move: "Your move is waiting. It will be made when the server answers.",
  other: "That is waiting. It will be done when the server answers, if this page stays open.",
};

interface PlayProps extends OpenedMatch {
  readonly before?: Snapshot;
  readonly undos?: number;
  readonly receivedAt?: number;
  readonly onAnswer: (snapshot: Snapshot) => void;
}

/** A match that has begun, or is over. */
export function Play({ before, undos, receivedAt, onAnswer, ...given }: PlayProps): JSX.Element {
  const open = { ...given, firstView: useFirstView(given) };
  const { game, match, snapshot } = open;
  const moving = useMoving(match, snapshot, onAnswer);
  const hinting = useHint(match, snapshot);
  const log = useLog(match, snapshot);
  const isOn = snapshot.outcome === "playing";
  const isOnline = !IS_ONE_DEVICE && isOn;
  const hasMoves = snapshot.version > 0;
  useEffect(() => void (hasMoves && Ending.fetch()), [hasMoves]);
  const card = useSteadyHeight(isOn);
  const call = moving.isDelayed ? "" : callOf(snapshot);
  // Between people the end can come while the tab is hidden.
  const news = !isOn && isBetweenPeople(snapshot) ? verdictOn(snapshot) : call;

  return (
    <div class="tw-table">
      <div class={snapshot.seats.length > 1 && isOn ? "tw-heading tw-turns" : "tw-heading"}>
        <Title tab={[news, game.title]}>{game.title}</Title>
        {snapshot.daily && <p>The puzzle of {dateInWords(snapshot.daily.date)}</p>}
        <p role="status">{moving.isDelayed ? "" : describeTurn(snapshot)}</p>
      </div>
      <section
        class="tw-card tw-board"
        aria-label="The board"
        ref={card}
        onInput={moving.controls?.edit}
      >
        <p class="tw-notice" role="status">
          {noticeOf(snapshot)}
        </p>
        {isOnline && <ClockStrip snapshot={snapshot} receivedAt={receivedAt} />}
        <MatchBoard
          {...open}
          seenBefore={before}
          seenUndos={undos}
          marked={(moving.isDelayed ? moving.pending?.move : undefined) ?? hinting.hint?.move}
          controls={moving.controls}
        />
        <p class="tw-notice tw-waiting" role="status">
          {moving.isDelayed && WAITING_WORDS[moving.pending ? "move" : "other"]}
        </p>
        <Refusal problem={moving.problem} />
      </section>
      <div class="tw-beside">
        {isPlaying(snapshot) && <Actions {...open} moving={moving} hinting={hinting} log={log} />}
        {isOnline && <TakebackNote {...open} items={log.items} moving={moving} />}
        {isOn && (snapshot.seats.length > 1 || snapshot.clock) && (
          <Players snapshot={snapshot} receivedAt={receivedAt} />
        )}
        {!isOn && <Ending {...open} />}
        <LogCard log={log} snapshot={snapshot} />
        {isOn && <About {...open} />}
      </div>
    </div>
  );
}
