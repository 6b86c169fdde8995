// `npm start`: gets the clone ready, and runs the command line in this same process.
await import("./ready.js");

// npm runs scripts in the package's root, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");

if (process.argv.length === 2) process.argv.push("serve");
await import("../dist/cli/bin.js");
