import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A screen's heading. It takes the focus, so that a screen reader begins there. */
export function Title({
  children,
  tab = `${children} · Turnwise`,
}: {
  children: string;
  tab?: string;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => void (document.title = tab), [tab]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
