import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A built site of one game has that game's name. */
export const PAGE_NAME: string = document.title;

interface TitleProps {
  readonly children: string;
  /** What the browser's tab says before the page's name. */
  readonly tab?: readonly string[];
}

/** A screen's heading. It takes the focus, so that a screen reader begins there. */
export function Title({ children, tab = [children] }: TitleProps): JSX.Element {
  const title = [...new Set([...tab, PAGE_NAME])].filter(Boolean).join(" · ");
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => void (document.title = title), [title]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
