/**
 * A click handler that ignores the second half of a double click. A near server answers between the
 * two halves, so a double click would otherwise make two moves.
 */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail === 2 ? event.preventDefault() : act());
}

/** A submit handler that stays on the page. */
export function submitted(
  act: (form: HTMLFormElement) => void,
): (event: Event & { currentTarget: HTMLFormElement }) => void {
  return (event) => {
    event.preventDefault();
    act(event.currentTarget);
  };
}
