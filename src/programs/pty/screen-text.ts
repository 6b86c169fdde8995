/* oxlint-disable no-control-regex -- they are what this file is about */
import { changePen, mark, type Pen, unmarked } from "./colours.js";

// Node's `stripVTControlCharacters` eats the text after some codes, such as the "(B" of `tput sgr0`.
const ESCAPE_CODE = /(\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~]))/;
const RENDITION = /^\x1b\[([\d;]*)m$/;
const JUMP_TO_A_LINE = /\x1b\[\d+(?:;\d*)?[Hfd]/g;
const BACK_TO_THE_MARGIN = /\x1b\[[01]?G|\x1b\[\d{3,}D/g;
const BACKSPACED = /[\ufdd0-\ufdd6]?[^\n\x08]\x08/gu;
const MOST_BACKSPACE_PASSES = 100;

/** What a person would read in a terminal's output: marked colours, no codes, and LF for a line end. */
export function screenText(output: string): string {
  let text = withoutCodes(output.replace(JUMP_TO_A_LINE, "\n").replace(BACK_TO_THE_MARGIN, "\r"));
  for (let pass = 0; pass < MOST_BACKSPACE_PASSES && text.includes("\x08"); pass++)
    text = text.replace(BACKSPACED, "");
  return text
    .split("\n")
    .map((line) => line.split("\r").findLast((drawn) => drawn !== "") ?? "")
    .join("\n")
    .replace(/[\x00-\x08\x0b-\x1f]/g, "")
    .normalize("NFC");
}

function withoutCodes(output: string): string {
  const pen: Pen = {};
  // Text and codes take turns among the pieces.
  const pieces = output.split(ESCAPE_CODE).map((piece, index) => {
    if (index % 2 === 0) return mark(piece, pen.foreground, pen.background);
    const [, numbers] = RENDITION.exec(piece) ?? [];
    if (numbers !== undefined) changePen(pen, numbers.split(";").map(Number));
    return "";
  });
  return pieces.join("");
}

/**
 * The text that follows the echo of a typed line. A line editor that starts late echoes it a second
 * time, after its prompt.
 */
export function afterEcho(marked: string, typed: string, prompt: string): string {
  const lines = unmarked(marked).split("\n");
  // What is left of the prompt may come first, such as the line feed that Java writes on its own.
  const first = typed === "" ? 0 : lines.findIndex((line) => line.trim() !== "");
  const isEcho = first < lines.length - 1 && lines[first]?.trimEnd().endsWith(typed.trimEnd());
  if (!isEcho) return marked;
  const isEchoedAgain =
    first + 2 < lines.length && prompt !== "" && lines[first + 1] === prompt + typed;
  return marked
    .split("\n")
    .slice(first + (isEchoedAgain ? 2 : 1))
    .join("\n");
}
