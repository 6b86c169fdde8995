import { render } from "preact";
import "./style/theme.css";
import "./style/controls.css";
import "./style/text-styles.css";
import { App } from "./app.js";
import { loadSite } from "./requests/site.js";

// Nearly every screen needs it, so it is fetched beside the list of games.
void loadSite();
document.querySelector(".tw-loading")?.remove();
render(<App />, document.body);
