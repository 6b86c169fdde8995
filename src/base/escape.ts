// Control codes, marks that reorder text, Unicode's own line breaks and halves of characters.
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;
/** Most text has none of these, which include all that is unsafe, and are far quicker to look for. */
const UNUSUAL = /[^\n -~\u00a0-\u05ff\u2070-\ud7ff]/;

/** Spells out whatever a terminal would obey instead of showing. Line feeds stay. */
export function escapeControls(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(UNSAFE, (character) => (character === "\t" ? "    " : spell(character)));
}

/** Whether a text has a line break, or anything that a terminal would obey instead of showing. */
export function hasControls(text: string): boolean {
  return text.includes("\n") || text.search(UNSAFE) !== -1;
}

/** JSON that is one line to every reader, and safe to show. `JSON.stringify` leaves U+2028 and C1 raw. */
export function safeJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** JSON in printable ASCII, which no editor, terminal or change of encoding can harm. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, spell);
}

function spell(codeUnit: string): string {
  return `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
