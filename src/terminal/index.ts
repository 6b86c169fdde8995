export { runIO } from "./console.js";
export { complain } from "./messages.js";
export { openTextFile } from "./text-file.js";
