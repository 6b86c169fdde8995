export { type Aside, askPerson, FAREWELL, type Question } from "./ask-person.js";
export { say } from "./console.js";
export { introOf, screen } from "./narration.js";
export { playMatch, playSeries, type PlaySettings } from "./play-match.js";
