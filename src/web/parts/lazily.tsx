import type { ComponentType, JSX } from "preact";
import { err, ok, type Result } from "../../base/result.js";
import { useLoaded } from "../hooks/task.js";

/** A component whose code is fetched when it is first shown, or at `fetch`. */
export type LazyComponent<Props> = ((props: Props) => JSX.Element | null) & { fetch(): unknown };

/** Only the way from the home page to a first move is in the page's own script. The rest comes through this. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyComponent<Props> {
  let known: Result<ComponentType<Props>, unknown> | undefined;
  const fetch = async (): Promise<typeof known> => (known = await load().then(ok, err<unknown>));

  function Lazy(props: Props): JSX.Element | null {
    useLoaded(() => (known?.ok ? undefined : fetch()), []);
    if (known === undefined) return null;
    if (known.ok) return <known.value {...props} />;
    // A browser remembers a failed import until the page is reloaded.
    return (
      <p class="tw-alert" role="alert">
        A part of this page could not be fetched.{" "}
        <button onClick={() => location.reload()}>Reload</button>
      </p>
    );
  }
  return Object.assign(Lazy, { fetch });
}
