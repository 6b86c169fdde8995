import type { Result } from "../result.js";

/** A file that has been read and decoded. */
export interface TextFile {
  /** Its path as the user gave it, for messages. */
  readonly name: string;
  readonly text: string;
  /** Tells the user of something in it that was passed over. */
  readonly warn: (message: string) => void;
  /** Reads CSV. It comes with the file, so that a game which reads none never loads a parser. */
  readonly parseCsv?: (text: string, separator: string) => readonly TableRow[];
}

/** A file as a game is given it. */
export interface OpenedFile extends TextFile {
  /** `readWords` of this file. It comes with the file, so that a built site need not carry it. */
  readonly words: (faultIn?: (entry: string) => string | undefined) => Result<string[], string>;
}

/** A row of a table, and the line on which it begins. */
export interface TableRow {
  readonly cells: readonly string[];
  readonly line: number;
}
