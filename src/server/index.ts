export { type ApiOptions, turnwiseApi } from "./api.js";
export type { HostedGame } from "./catalogue.js";
export type { Limits } from "./limits.js";
