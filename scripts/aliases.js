// Our games import "turnwise" as anyone's do. In the build and under test that must mean the source,
// and not a second copy in dist/.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Vite's aliases from each entry point to its source. */
export const aliases = Object.entries(exports).map(([path, target]) => ({
  find: new RegExp(`^turnwise${path.slice(1)}$`),
  replacement: join(root, (target.node ?? target).replace("dist", "src").replace(/\.js$/, ".ts")),
}));
