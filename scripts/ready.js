// Usage: node scripts/ready.js [--without-tools] [--afresh]. It installs and builds what is out of date.
import { parseArgs } from "node:util";
import { getReady } from "./clone.js";

const { values } = parseArgs({
  options: { "without-tools": { type: "boolean" }, afresh: { type: "boolean" } },
});
await getReady({ withTools: !values["without-tools"], afresh: values.afresh });
