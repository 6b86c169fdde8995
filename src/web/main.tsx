import { render } from "preact";
import "./theme.css";
import "./controls.css";
import "./text-styles.css";
import { App } from "./app.js";
import { loadSite } from "./site.js";

// Nearly every screen needs it, so it is fetched beside the list of games.
void loadSite();
document.querySelector(".tw-loading")?.remove();
render(<App />, document.body);
