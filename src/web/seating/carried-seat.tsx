import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../client/index.js";
import { useAction } from "../hooks/action.js";
import { DeadEnd, NoMatch } from "../parts/dead-ends.js";
import { Loading } from "../parts/loading.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { isSafeName } from "../saved/checks.js";
import { saveSeat } from "../saved/saved-seats.js";

/** Saves the seat of a link from another device, and replaces the address, so that Back does not find the token. */
export function CarriedSeat({ id, token }: { id: string; token: string }): JSX.Element {
  const { problem, run } = useAction();
  const isReadable = isSafeName(token);
  function enter(snapshot: Snapshot): void {
    saveSeat(snapshot, { token });
    location.replace(linkTo.match(snapshot));
  }
  useEffect(() => void (isReadable && run(() => server.match(id, token).snapshot(), enter)), []);

  if (!isReadable || problem?.code === "WrongToken")
    return (
      <DeadEnd title="This link opens no seat">
        It may have been cut short. Copy the whole of it again from your other device.
      </DeadEnd>
    );
  return problem === undefined ? <Loading /> : <NoMatch problem={problem} />;
}
