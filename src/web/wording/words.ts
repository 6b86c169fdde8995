export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "handSize" or "hand_size" as "hand size". */
export function inWords(name: string): string {
  return name
    .replace(/(?<=[a-z])[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`)
    .replaceAll("_", " ");
}
