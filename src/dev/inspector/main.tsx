import { render } from "preact";
import { ask } from "./requests.js";
import { Tools } from "./tools.js";
import "./inspector.css";

// Only the server has the board's source map.
function report(thrown: unknown): void {
  if (thrown instanceof Error)
    void ask("board-faults", { message: thrown.message, stack: thrown.stack ?? "" });
}
addEventListener("error", ({ error }) => report(error));
addEventListener("unhandledrejection", ({ reason }) => report(reason));

render(<Tools />, document.body.appendChild(document.createElement("div")));
