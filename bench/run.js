// Usage: npm run bench -- [filter] [--against COMMIT].
// Each figure is the median of several whole processes.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { globSync } from "tinyglobby";
import { npmStep } from "../scripts/steps.js";
import { casesAt } from "./earlier.js";

const { values: flags, positionals } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});
const filter = new RegExp(positionals[0] ?? "", "i");

if (!existsSync(join(import.meta.dirname, "node_modules")))
  await npmStep("Installing the peers", ["ci"], import.meta.dirname);

const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function spreadOf(values, unit) {
  const spread = `${figure(Math.min(...values))}–${figure(Math.max(...values))}`;
  return `${figure(median(values))} ${unit} (${spread})`;
}

function summary(samples, unit) {
  const values = samples.map(({ value }) => value);
  const peak = Math.round(Math.max(...samples.map(({ megabytes }) => megabytes)));
  // Windows has no SIGTERM, so a server there is killed before it can tell its peak.
  const memory = peak === 0 ? "memory not measured" : `${peak} MB`;
  return `${spreadOf(values, unit)}, ${memory}`;
}

const medianOf = (samples) => median(samples.map(({ value }) => value));

/**
 * Runs a case and its peers by turns, so that a noisy spell falls on all of them. A run gives its
 * `value` and its `megabytes`, and may name further figures in `also`.
 */
async function measure({ name, unit, runs = 5, run, peers = [], lacks }) {
  if (lacks) return `${name}: skipped, for want of ${lacks}`;
  const [ours, theirs] = [[], peers.map(() => [])];
  for (let round = 0; round < runs; round++) {
    ours.push(await run());
    for (const [index, peer] of peers.entries()) theirs[index].push(await peer.run());
  }
  const further = Object.keys(ours[0].also ?? {}).map((what) => {
    const values = ours.map(({ also }) => also[what]);
    return `  ${what}: ${spreadOf(values, unit)}`;
  });
  const beside = theirs.map((samples, index) => {
    const result = samples.includes(undefined)
      ? "cannot run this case"
      : `${summary(samples, unit)}; ratio ${figure(medianOf(ours) / medianOf(samples))}`;
    return `  ${peers[index].name}: ${result}`;
  });
  return [`${name}: ${summary(ours, unit)}`, ...further, ...beside].join("\n");
}

const earlierCases = flags.against && casesAt(flags.against);

/** The earlier commit as a peer. Its run gives nothing if it lacks what the case uses, or answers wrongly. */
function earlierPeer(suite, name) {
  let hasFailed = false;
  async function run() {
    if (hasFailed) return undefined;
    try {
      return await (await earlierCases(suite)).find((each) => each.name === name).run();
    } catch (error) {
      console.error(`At ${flags.against}: ${error.message.split("\n")[0]}`);
      hasFailed = true;
      return undefined;
    }
  }
  return { name: flags.against, run };
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const suite of globSync("suites/**/*.js", { cwd: import.meta.dirname }).toSorted()) {
  const { cases } = await import(`./${suite}`);
  for (const { peers = [], ...each } of cases.filter(({ name }) => filter.test(name))) {
    const earlier = earlierCases ? [earlierPeer(suite, each.name)] : [];
    console.log(await measure({ ...each, peers: [...peers, ...earlier] }));
  }
}
