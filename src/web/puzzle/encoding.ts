import { parseJson } from "../../base/json.js";
import { attempt, type Result } from "../../base/result.js";

/** Options as JSON in base64url, which has nothing that a chat or a mail would take for a link's end. */
export function encodeOptions(options: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(options));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function decodeOptions(text: string): Result<unknown, string> {
  const json = attempt(() => {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  });
  return json.ok ? parseJson(json.value) : json;
}
