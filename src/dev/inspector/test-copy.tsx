import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Copies a test file, and shows it. A page on loopback always has a clipboard, but may be refused it. */
export function TestCopy({ test }: { test: string }): JSX.Element {
  const [said, setSaid] = useState("");
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(test).then(
      () => setSaid("Copied. Save it beside your game, under a name that ends in .test.ts."),
      () => setSaid("Copy this, and save it beside your game under a name that ends in .test.ts."),
    );
  return (
    <>
      <button onClick={() => void copy()}>Copy as a test</button>
      <small role="status">{said}</small>
      {said && <pre class="tw-dev-test">{test}</pre>}
    </>
  );
}
