// `npm start`: gets the clone ready, and runs the command line in this same process.
await import("./ready.js");

// npm runs scripts in the package's root, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");

const args = process.argv.slice(2);
const { run } = await import("../dist/cli/program.js");
await run(args.length > 0 ? args : ["serve"]);
