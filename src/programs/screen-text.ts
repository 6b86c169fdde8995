/* oxlint-disable no-control-regex -- they are what this file is about */

// Node's `stripVTControlCharacters` eats the text after some codes, such as the "(B" of `tput sgr0`.
const ESCAPE_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const JUMP_TO_A_LINE = /\x1b\[\d+(?:;\d*)?[Hfd]/g;
const BACK_TO_THE_MARGIN = /\x1b\[[01]?G|\x1b\[\d{3,}D/g;
const BACKSPACED = /[^\n\x08]\x08/gu;
const MOST_BACKSPACE_PASSES = 100;

/** What a person would read in a terminal's output: no colours, no cursor codes, and LF for a line end. */
export function screenText(output: string): string {
  let text = output
    .replace(JUMP_TO_A_LINE, "\n")
    .replace(BACK_TO_THE_MARGIN, "\r")
    .replace(ESCAPE_CODE, "");
  for (let pass = 0; pass < MOST_BACKSPACE_PASSES && text.includes("\x08"); pass++)
    text = text.replace(BACKSPACED, "");
  return text
    .split("\n")
    .map((line) => line.split("\r").findLast((drawn) => drawn !== "") ?? "")
    .join("\n")
    .replace(/[\x00-\x08\x0b-\x1f]/g, "")
    .normalize("NFC");
}

/** Whether the output goes back to draw a line anew, as a line editor does with its prompt. */
export function redraws(output: string): boolean {
  return output.search(BACK_TO_THE_MARGIN) !== -1;
}

/**
 * The text that follows the echo of a typed line, or nothing while that is still coming. A line
 * editor that starts late echoes it a second time, after its prompt.
 */
export function afterEcho(text: string, typed: string, prompt: string): string | undefined {
  const lines = text.split("\n");
  if (lines.length === 1) return undefined;
  // What is left of the prompt may come first, such as the line feed that Java writes on its own.
  const first = typed === "" ? 0 : lines.findIndex((line) => line.trim() !== "");
  const isEcho = first < lines.length - 1 && lines[first]?.trimEnd().endsWith(typed.trimEnd());
  if (!isEcho) return text;
  const isEchoedAgain =
    first + 2 < lines.length && prompt !== "" && lines[first + 1] === prompt + typed;
  return lines.slice(first + (isEchoedAgain ? 2 : 1)).join("\n");
}
