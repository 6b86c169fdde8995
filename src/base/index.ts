export { type Difference, firstDifference } from "./difference.js";
export { hasControls } from "./escape.js";
export { drawHistogram } from "./histogram.js";
export { count, fieldName, grouped, listOf, percent, quote } from "./phrases.js";
export { mostlySmall } from "./random.js";
export { attempt, mapError, orThrow } from "./result.js";
export { map, range, smallerThan, sum, take } from "./sequences.js";
export { joinStyled, SCREEN_WIDTH, wrap } from "./styled.js";
export { checked } from "./validate.js";
