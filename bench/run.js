// Usage: npm run bench -- [filter]. Each figure is the median of several whole processes.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const filter = new RegExp(process.argv[2] ?? "", "i");

if (!existsSync(join(import.meta.dirname, "node_modules"))) {
  const install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  spawnSync("npm", install, { cwd: import.meta.dirname, stdio: ["ignore", 2, 2] });
}

const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function summary(samples, unit) {
  const values = samples.map(({ value }) => value);
  const spread = `${figure(Math.min(...values))}–${figure(Math.max(...values))}`;
  const peak = Math.round(Math.max(...samples.map(({ megabytes }) => megabytes)));
  return `${figure(median(values))} ${unit} (${spread}), ${peak} MB`;
}

/** Runs a case and its peer by turns, so that a noisy spell falls on both. */
async function measure({ name, unit, target, runs = 5, run, peer, lacks }) {
  if (lacks) return `${name}: skipped, for want of ${lacks}`;
  const [ours, theirs] = [[], []];
  for (let round = 0; round < runs; round++) {
    ours.push(await run());
    if (peer) theirs.push(await peer.run());
  }
  const lines = [`${name}: ${summary(ours, unit)}`];
  if (peer) {
    const ratio = median(ours.map(({ value }) => value)) / median(theirs.map(({ value }) => value));
    lines.push(`  ${peer.name}: ${summary(theirs, unit)}`, `  ratio: ${figure(ratio)}`);
  }
  return [...lines, ...(target ? [`  target: ${target}`] : [])].join("\n");
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const suite of readdirSync(join(import.meta.dirname, "suites"))) {
  const { cases } = await import(`./suites/${suite}`);
  for (const each of cases) if (filter.test(each.name)) console.log(await measure(each));
}
