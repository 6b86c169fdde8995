// The page's Preact, as a script of its own. The boards of a built site use it, and so need no copy.
export * from "preact";
export * from "preact/hooks";
export { jsx, jsxs } from "preact/jsx-runtime";
