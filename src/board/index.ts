// oxlint-disable-next-line typescript/triple-slash-reference -- an import cannot bring in ambient modules
/// <reference path="./assets.ts" preserve="true" />
export {
  type BoardModule,
  type BoardProps,
  defineBoard,
  type Mount,
  type Mounted,
  type MoveProps,
  type OptionsProps,
} from "./board.js";
export { singleClick, submitted } from "./events.js";
export { nameOf } from "./names.js";
