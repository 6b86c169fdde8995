import { render } from "preact";
import "./theme.css";
import "./controls.css";
import { App } from "./app.js";

render(<App />, document.body);
