import { paragraphs } from "../../base/layout.js";
import { count } from "../../base/phrases.js";
import { lines, type Styled, styled } from "../../base/styled.js";
import type { DialogueResult, Failure } from "../result.js";

/** How many lines of a transcript a report shows. The result has all of them. */
const LAST_LINES = 60;

export function dialogueFailureParts({
  replies = [],
  hint,
  transcript = "",
}: Failure): (Styled | undefined)[] {
  const heading = replies.length === 1 ? "The reply that shows it:" : "The replies that show it:";
  return [
    replies.length > 0 ? lines([heading, ...replies.map((reply) => `  ${reply}`)]) : undefined,
    hint && ["Hint: ", hint],
    screen(transcript),
  ];
}

export function gamesOf({ won, lost, drawn, secrets, unread }: DialogueResult): Styled {
  if (unread !== undefined)
    return paragraphs([
      screen(unread.transcript) ?? "The program printed nothing.",
      "--explain shows what each pattern captures.",
    ]);
  const among = secrets > 0 ? `, and saw ${count(secrets, "different secret")}` : "";
  const others = drawn === undefined ? ` and lost ${lost}` : `, lost ${lost} and drew ${drawn}`;
  return `Won ${count(won, "game")}${others}${among}. Only what the program shows is checked.`;
}

/** Reports unread output beside a failure, whose transcript is from a different game. */
export function unfollowed({ reason, text }: NonNullable<DialogueResult["unread"]>): Styled {
  return lines([`Some games could not be followed. ${reason}`, ...quoted(text)]);
}

export function leftOutList({ leftOut, unread }: DialogueResult): Styled | undefined {
  if (leftOut.length === 0 || unread !== undefined) return undefined;
  return lines(["Not checked:", ...leftOut.map((what) => `  ${what}`)]);
}

function screen(transcript: string): Styled | undefined {
  if (transcript.trim() === "") return undefined;
  const all = quoted(transcript);
  const heading = all.length > LAST_LINES ? "The end of the transcript:" : "The transcript:";
  return lines([heading, ...all.slice(-LAST_LINES)]);
}

function quoted(text: string): Styled[] {
  const all = text.trimEnd().split("\n");
  return all.map((line) => [styled("dim", "  |"), ` ${line}`.trimEnd()]);
}
