import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SECOND_TAP_MS = 500;
/** How far apart, in pixels, two taps on the same spot can be. */
const SAME_SPOT = 20;

let lastTap: PointerEvent | undefined;
let guarded: { readonly tap?: PointerEvent; readonly until: number } = { until: 0 };

addEventListener(
  "pointerdown",
  (event) => void (lastTap = event.pointerType === "touch" ? event : undefined),
  true,
);
addEventListener("keydown", () => void (lastTap = undefined), true);
addEventListener(
  "click",
  (event) => {
    const { tap, until } = guarded;
    if (!tap || !lastTap || lastTap === tap || lastTap.timeStamp > until) return;
    if (Math.hypot(lastTap.x - tap.x, lastTap.y - tap.y) > SAME_SPOT) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/**
 * For a moment, ignores taps where the last one was, whatever has come under the finger by then.
 * Unlike a double click, a double tap does not say that it is one. The function starts the moment anew.
 */
export function ignoreSecondTap(): () => void {
  const tap = lastTap;
  const renew = (): void => void (guarded = { tap, until: performance.now() + SECOND_TAP_MS });
  renew();
  return renew;
}

/** Keeps an element from shrinking once the page is touched, so that what is below it stays put. A new width begins afresh. */
export function useSteadyHeight(isOn: boolean): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isOn) return;
    const element = ref.current!;
    const stop = new AbortController();
    const forget = (): void => void element.style.removeProperty("--steady");
    let width = innerWidth;
    function hold(): void {
      width = innerWidth;
      element.style.setProperty("--steady", `${element.getBoundingClientRect().height}px`);
    }
    addEventListener("pointerdown", hold, { capture: true, signal: stop.signal });
    addEventListener("resize", () => innerWidth === width || forget(), { signal: stop.signal });
    return () => (stop.abort(), forget());
  }, [isOn]);
  return ref;
}
