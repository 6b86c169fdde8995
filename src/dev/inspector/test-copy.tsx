import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TestFile } from "../api.js";
import { ask } from "./requests.js";

const WHERE = "it beside your game, under a name that ends in .test.ts.";

/** Copies a test of one version of a match, and shows it, since the clipboard may be refused. */
export function TestCopy({ id, version }: { id: string; version: number }): JSX.Element {
  const [{ said, text }, setCopied] = useState<{ said?: string; text?: string }>({});

  async function copy(): Promise<void> {
    const test = await ask<TestFile>(`matches/${id}/test?version=${version}`);
    if (!test.ok) return setCopied({ said: `No test can be written here. ${test.error.detail}` });
    const done = await navigator.clipboard.writeText(test.value.text).then(
      () => "Copied. Save",
      () => "Copy this, and save",
    );
    setCopied({ ...test.value, said: `${done} ${WHERE}` });
  }

  return (
    <>
      <button onClick={() => void copy()}>Copy as a test</button>
      <small role="status">{said}</small>
      {text && <pre class="tw-dev-test">{text}</pre>}
    </>
  );
}
