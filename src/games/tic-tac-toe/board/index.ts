// The board of tic-tac-toe, with no framework: `mount` builds the elements, and `update` changes them.
import { listOf } from "turnwise/base";
import { type BoardProps, defineBoard, type Mounted, nameOf, singleClick } from "turnwise/board";
import type { ticTacToe } from "../game.js";
import { linesOf, markAt, SQUARES } from "../grid.js";
import "./tic-tac-toe.css";

type Props = BoardProps<typeof ticTacToe>;

const SVG = "http://www.w3.org/2000/svg";
const STROKES = {
  X: "M25 25l50 50M75 25L25 75",
  O: "M50 22a28 28 0 0 0 0 56a28 28 0 0 0 0-56",
};

/** The square that has been filled. After an undo or a lost turn there is none. */
const lastOf = ({ view, before }: Props): number | undefined =>
  before && SQUARES.find((square) => markAt(view.board, square) && !markAt(before.board, square));

const centreOf = (square: number): string => `${(square - 1) % 3},${Math.floor((square - 1) / 3)}`;

function newsOf(props: Props): string {
  const last = lastOf(props);
  if (last !== undefined) return `${markAt(props.view.board, last)} took square ${last}.`;
  const { undos = 0 } = props;
  if (undos > 0) return undos > 1 ? `${undos} turns were taken back.` : "A move was taken back.";
  if (props.before) return `The turn passes to ${"XO"[props.view.turn]}.`;
  return props.play ? "Pick a square." : "";
}

function add(parent: Element, tag: string, className: string = ""): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** Adds a drawing of one path, and gives the path. */
function addPath(parent: Element, viewBox: string): SVGPathElement {
  const svg = parent.appendChild(document.createElementNS(SVG, "svg"));
  svg.setAttribute("viewBox", viewBox);
  svg.ariaHidden = "true";
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("pathLength", "1");
  return path;
}

function mount(element: HTMLElement, props: Props): Mounted<Props> {
  const side = add(element, "p", "side");
  const grid = add(element, "div", "grid");
  const buttons = SQUARES.map((square) => {
    const button = add(grid, "button");
    add(button, "small").textContent = String(square);
    addPath(button, "0 0 100 100");
    const onClick = singleClick(() => take(square));
    button.addEventListener("click", onClick);
    return button;
  });
  const strike = addPath(grid, "-0.5 -0.5 3 3");
  const news = add(element, "p", "tw-news");
  news.role = "status";

  function take(square: number): void {
    if (markAt(props.view.board, square) === undefined) props.play?.(square);
  }
  function onKey({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (/^[1-9]$/.test(key) && !(ctrlKey || metaKey || altKey || repeat)) take(Number(key));
  }
  addEventListener("keydown", onKey);

  function drawSquare(square: number): void {
    const { view, marked, play } = props;
    const button = buttons[square - 1]!;
    const mark = markAt(view.board, square);
    const notes = {
      "last move": square === lastOf(props),
      "in the winning line": linesOf(view.board).flat().includes(square),
      marked: square === marked,
    };
    const words = Object.entries(notes).flatMap(([note, isSo]) => (isSo ? [note] : []));
    button.ariaLabel = `Square ${square}: ${[mark ?? "free", ...words].join(", ")}`;
    button.ariaCurrent = String(notes["last move"]);
    // A `disabled` button would drop the keyboard's focus.
    button.ariaDisabled = String(play === undefined || mark !== undefined);
    // A free square holds the next mark too, which shows faintly under the pointer.
    const shown = mark ?? (view.turn === 0 ? "X" : "O");
    button.className = `${shown} ${mark ? "taken" : "free"}`;
    button.classList.toggle("marked", notes.marked);
    button.querySelector("path")!.setAttribute("d", STROKES[shown]);
  }

  function update(next: Props): void {
    props = next;
    const { view, snapshot, isLive } = props;
    SQUARES.forEach(drawSquare);
    const lines = linesOf(view.board).map((line) => `M${line.map(centreOf).join(" ")}`);
    strike.setAttribute("d", lines.join(""));
    grid.classList.toggle("won", lines.length > 0);
    grid.classList.toggle("live", isLive);
    side.textContent =
      snapshot.seat === "spectator"
        ? `${nameOf(snapshot, 0)} is X, and ${nameOf(snapshot, 1)} is O`
        : `You are ${"XO"[snapshot.seat]}`;
    // A screen reader would say it again if it were set again.
    if (news.textContent !== newsOf(props)) news.textContent = newsOf(props);
  }

  update(props);
  return { update, destroy: () => removeEventListener("keydown", onKey) };
}

export default defineBoard<typeof ticTacToe>({
  mount,
  mountMove(element, props) {
    const words = add(element, "b");
    const update = ({ move }: typeof props): void => void (words.textContent = `square ${move}`);
    update(props);
    return { update };
  },
  howToPlay: "Pick a square, or type its number.",
  describeEnding({ view: { board } }) {
    const [line] = linesOf(board);
    return line
      ? `${markAt(board, line[0])} has squares ${listOf(line.map(String), "and")}.`
      : "The grid is full.";
  },
});
