export { fromComponent } from "./from-component.js";
export { Choice, type ControlProps, Field, NumberField, Tick } from "./fields.js";
export { useKeys, useTypeAhead } from "./hooks.js";
export { StyledText } from "./styled-text.js";
