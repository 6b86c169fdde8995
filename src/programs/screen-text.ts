/* oxlint-disable no-control-regex -- they are what this file is about */

// Node's `stripVTControlCharacters` eats the text after some codes, such as the "(B" of `tput sgr0`.
const ESCAPE_CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const JUMP_TO_A_LINE = /\x1b\[\d+(?:;\d*)?[Hfd]/g;
const BACK_TO_THE_MARGIN = /\x1b\[[01]?G|\x1b\[\d{3,}D/g;
const RUBBED_OUT = /[^\n\x08]\x08/gu;
const MOST_RUBBINGS = 100;

/** What a person would read in a terminal's output: no colours, no cursor codes, and LF for a line end. */
export function screenText(output: string): string {
  let text = output
    .replace(JUMP_TO_A_LINE, "\n")
    .replace(BACK_TO_THE_MARGIN, "\r")
    .replace(ESCAPE_CODE, "");
  for (let pass = 0; pass < MOST_RUBBINGS && text.includes("\x08"); pass++)
    text = text.replace(RUBBED_OUT, "");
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
 * editor may draw its prompt again as it echoes, which must not pass for the next prompt.
 */
export function afterEcho(text: string, typed: string): string | undefined {
  const end = text.indexOf("\n");
  if (end === -1) return undefined;
  return text.slice(0, end).trimEnd().endsWith(typed.trimEnd()) ? text.slice(end + 1) : text;
}
