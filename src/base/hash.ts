/** 32-bit FNV-1a over UTF-16 code units. It spreads seeds and notices damage; it keeps no secret. */
export function hash(text: string, basis: number = 0x811c9dc5): number {
  let value = basis;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}
