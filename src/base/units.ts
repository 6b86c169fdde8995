export const MEBIBYTE: number = 2 ** 20;
export const DAY_MS: number = 86_400_000;
