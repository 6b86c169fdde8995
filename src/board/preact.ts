export { fromComponent } from "./from-component.js";
export { Choice, Field, NumberField, Tick } from "./fields.js";
export { useKeys, useTypeAhead } from "./hooks.js";
