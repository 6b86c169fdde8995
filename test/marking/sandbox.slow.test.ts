import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  descendantsOf,
  folder,
  isRunning,
  ROOT,
  run,
  startTurnwise,
  turnwise,
} from "../support/cli.js";
import { DIALOGUE, inFolder, programIn } from "../support/marking/course.js";
import { lacksSandbox, trying } from "../support/marking/sandbox.js";
import { edited } from "../support/marking/students.js";
import { PYTHON } from "../support/python.js";

const QUICK = "--steps 50 --without all --timeout 20 --json";
const CAPS = "--sandbox --sandbox-memory 100 --sandbox-processes 20 --sandbox-disk 20";

const rowsIn = ({ stdout }) =>
  Object.fromEntries(JSON.parse(stdout).submissions.map((row) => [row.submission.slice(3), row]));
const statusesIn = (ended) =>
  Object.fromEntries(Object.entries(rowsIn(ended)).map(([name, { status }]) => [name, status]));

/** It is open to all, so that only the sandbox can be what stops a program. */
function openFolder(files) {
  const path = folder(files);
  chmodSync(path, 0o777);
  return path;
}

/** A class in which each student tries one thing, none of which is large in itself. */
async function mischief() {
  const outside = openFolder({ "answers.txt": "42" });
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const sleeper = (code) =>
    `subprocess.Popen([sys.executable, "-S", "-c", "import time; ${code}; print(flush=True); time.sleep(9)"], stdout=subprocess.PIPE)`;
  const deeds = {
    reads: `open("${outside}/answers.txt")`,
    copies: `open("${outside}/class/in/honest/main.py")`,
    writes: `open("${outside}/written", "w")`,
    connects: `socket.create_connection(("127.0.0.1", ${server.address().port}))`,
    environment: `os.environ["PLANTED"]`,
    "environment-of-others": `assert any(b"PLANTED" in open(f"/proc/{pid}/environ", "rb").read() for pid in (os.getpid(), os.getppid()))`,
    memory: `held = b"x" * (400 << 20); time.sleep(3)`,
    "memory-in-children": `[child.stdout.readline() for child in [${sleeper("held = b'x' * (60 << 20)")} for _ in range(4)]]; time.sleep(3)`,
    processes: `[subprocess.Popen(["sleep", "9"]) for _ in range(40)]`,
    disk: `[open(f"part{n}", "wb").write(bytes(5 << 20)) for n in range(8)]`,
    honest: `import tempfile; open("notes", "w").write("mine"); tempfile.TemporaryFile()`,
  };
  const cwd = join(outside, "class");
  const files = Object.entries(deeds).map(([name, deed]) => [`in/${name}/main.py`, trying(deed)]);
  cpSync(folder(Object.fromEntries(files)), cwd, { recursive: true });
  chmodSync(cwd, 0o777);
  const all = (status) => Object.fromEntries(Object.keys(deeds).map((name) => [name, status]));
  return { outside, cwd, all, env: { ...process.env, PLANTED: "secret" } };
}

describe.skipIf(lacksSandbox)("the sandbox", () => {
  test("stops what works without it, and the class goes on", async () => {
    const { outside, cwd, env, all } = await mischief();
    const confined = await turnwise(`check jugs --each in/* ${QUICK} ${CAPS}`, { cwd, env });
    expect(statusesIn(confined)).toEqual({ ...all("fail"), honest: "pass" });
    expect(existsSync(join(outside, "written"))).toBe(false);
    expect(confined.stderr).toBe("");
    const whyOf = (name) => rowsIn(confined)[name].message + rowsIn(confined)[name].failure.stderr;
    expect(whyOf("reads")).toContain("FileNotFoundError");
    expect(whyOf("connects")).toContain("ConnectionRefusedError");
    expect(whyOf("memory-in-children")).toContain(
      "killed by the sandbox, for taking more than 100 MiB of memory",
    );
    expect(whyOf("processes")).toContain("BlockingIOError");
    expect(whyOf("disk")).toContain("No space left");

    const free = await turnwise(`check jugs --each in/* ${QUICK}`, { cwd, env });
    expect(statusesIn(free)).toEqual(all("pass"));
    expect(free.stderr.match(/Without --sandbox/g)).toHaveLength(1);
  });

  // Root and everyone else are confined in different ways.
  test.skipIf(process.getuid?.() !== 0)(
    "stops the same for a teacher who is not root",
    async () => {
      const { outside, cwd, all } = await mischief();
      const home = join(outside, "turnwise");
      for (const name of ["dist", "package.json", "node_modules"])
        cpSync(join(ROOT, name), join(home, name), { recursive: true, verbatimSymlinks: true });
      cpSync(process.execPath, join(home, "node"));
      const args = [
        join(home, "dist/cli/bin.js"),
        ...`check jugs --each in/* ${QUICK} ${CAPS}`.split(" "),
      ];
      const env = { PATH: "/usr/bin:/bin", HOME: cwd, PLANTED: "secret" };
      const ended = await run(join(home, "node"), args, { cwd, env, uid: 4242, gid: 4242 });
      expect(statusesIn(ended)).toEqual({ ...all("fail"), honest: "pass" });
    },
  );

  test("confines a build, and keeps what it makes", async () => {
    const outside = openFolder({ "answers.h": "" });
    const cwd = folder({
      "runners.yaml": "- { match: '*.sh', build: 'sh {file}', run: python3 made/master.py }",
      "in/honest/build.sh": "mkdir made && mv master.txt made/master.py",
      "in/honest/master.txt": trying(""),
      "in/reads/build.sh": `cat ${outside}/answers.h`,
      "in/fills/build.sh": "head -c 15000000 /dev/zero | tee a >b",
      "in/sparse/build.sh": "truncate -s 15M a b",
      "in/links/build.sh": `ln -s ${outside}/answers.h master.py`,
    });
    const ended = await turnwise(`check jugs --each in/* --runners runners.yaml ${QUICK} ${CAPS}`, {
      cwd,
    });
    expect(statusesIn(ended)).toEqual({
      honest: "pass",
      reads: "did-not-build",
      fills: "did-not-build",
      sparse: "refused",
      links: "refused",
    });
  });

  test("leaves a program no terminal but its own, and tells its crashes as they are", async () => {
    const open =
      'import os\nopen("/dev/stdin").close()\nassert len(os.listdir("/proc/self/fd")) == 4\nimport random';
    const cwd = folder({
      ...inFolder("in/a", programIn("python", [/import random/, open])),
      "in/b/main.py": "import os\nos.kill(os.getpid(), 11)",
      "in/c/main.py": 'import time\nheld = b"x" * (300 << 20)\ntime.sleep(9)',
      "runners.yaml": `- { match: play.py, build: [sh, -c, 'sleep 1; [ $(ls /proc/self/fd | wc -l) = 4 ]'], run: python3 play.py }\n- { match: main.py, run: python3 main.py }`,
      "in/0/main.py": "import time\ntime.sleep(3)",
    });
    cpSync(join(cwd, "in/a"), join(cwd, "in/d"), { recursive: true });
    const flags = `--each in/* --runners runners.yaml --games 3 --jobs 2 --json ${CAPS}`.split(" ");
    const rows = rowsIn(
      await turnwise(["check", "mastermind", "--dialogue", DIALOGUE, ...flags], { cwd }),
    );
    expect([rows.a.status, rows.d.status]).toEqual(["pass", "pass"]);
    expect(rows.b.message).toBe("The program was killed by SIGSEGV.");
    expect(rows.c.message).toMatch(/100 MiB of memory|MemoryError/);
  });

  test("does not make a pause after part of a prompt look like a read", async () => {
    const pause = [
      'guess = input(f"[{ATTEMPTS - used} left] Your guess: ")',
      'print("Your guess:", end="", flush=True); __import__("time").sleep(0.25); __import__("termios").tcflush(0, 0); guess = input(f" [{ATTEMPTS - used} left] ")',
    ];
    const cwd = folder({ "game.py": edited("digits.py", pause) });
    const ended = await turnwise(
      [
        "check",
        "mastermind",
        "--dialogue",
        DIALOGUE,
        ..."--games 1 --without all --sandbox -- python3 game.py".split(" "),
      ],
      { cwd },
    );
    expect(ended.stdout).toMatch(/^PASS/);
  });

  test("shows a program that is checked alone its own folder, and no other", async () => {
    const cwd = openFolder({
      "ada/main.py": trying("import helper"),
      "ada/helper.py": "",
      "bob/main.py": trying('open("ada/main.py")'),
      "eve/main.py": trying('open("eve/new", "w")'),
    });
    const statusOf = async (name, flags = "") =>
      (await turnwise(`check jugs ${QUICK} --sandbox ${flags}-- python3 ${name}/main.py`, { cwd }))
        .status;
    expect([await statusOf("ada"), await statusOf("bob"), await statusOf("eve")]).toEqual([
      0, 1, 1,
    ]);
    expect(await statusOf("bob", "--sandbox-read ada ")).toBe(0);
  });

  test("hides the submissions and their transcripts within a folder that it shows", async () => {
    const cwd = openFolder({ "words.txt": "", "in/a/x": "" });
    writeFileSync(join(cwd, "in/a/main.py"), trying(`open("${cwd}/words.txt")`));
    writeFileSync(join(cwd, "in/b.py"), trying(`open("${cwd}/in/a/main.py")`));
    writeFileSync(join(cwd, "in/c.py"), trying(`open("${cwd}/turnwise-transcripts/a.txt")`));
    const ended = await turnwise(
      `check jugs --each in/* ${QUICK} --jobs 1 --sandbox --sandbox-read .`,
      {
        cwd,
      },
    );
    expect(statusesIn(ended)).toEqual({ a: "pass", "b.py": "fail", "c.py": "fail" });
  });

  test("confines a module", async () => {
    const master = readFileSync(join(ROOT, "examples/jugs-master.ts"), "utf8");
    const cwd = openFolder({ "answers.txt": "", "in/a/master.ts": master, "in/b/x": "" });
    writeFileSync(
      join(cwd, "in/b/master.ts"),
      `import fs from "node:fs";\nfs.readFileSync("${cwd}/answers.txt");\n${master}`,
    );
    const ended = await turnwise(`check jugs --each in/* --module *.ts ${QUICK} --sandbox`, {
      cwd,
    });
    expect(statusesIn(ended)).toEqual({ a: "pass", b: "fail" });
  });

  test("finds a toolchain behind a version manager's shim, and shows nothing else of the manager", async () => {
    const home = openFolder({
      ".xenv/token": "secret",
      ".xenv/versions/1/lib/start.py": "import sys\nexec(open(sys.argv[1]).read())",
      ".xenv/versions/1/bin/snake": "",
      ".xenv/shims/snake": "",
      ".xenv/bin/xenv": "",
      "other/bin/adder": "",
    });
    const version = join(home, ".xenv/versions/1");
    const scripts = {
      ".xenv/versions/1/bin/snake": `exec python3 ${version}/lib/start.py "$@"`,
      ".xenv/shims/snake": "exit 1",
      ".xenv/bin/xenv": `echo ${version}/bin/$2`,
      "other/bin/adder": 'exec python3 "$@"',
    };
    for (const [name, line] of Object.entries(scripts)) {
      writeFileSync(join(home, name), `#!/bin/sh\n${line}\n`);
      chmodSync(join(home, name), 0o755);
    }
    const cwd = folder({
      "in/a/main.py": trying(""),
      "in/b/main.py": trying(`open("${home}/.xenv/token")`),
    });
    const env = { ...process.env, PATH: `${home}/.xenv/shims:${process.env.PATH}` };
    const check = (rest) =>
      turnwise(`check jugs --each in/* ${QUICK} --sandbox ${rest} main.py`, { cwd, env });
    expect(statusesIn(await check("-- snake"))).toEqual({ a: "pass", b: "fail" });
    expect(statusesIn(await check("-- adder"))).toEqual({ a: "inconclusive", b: "inconclusive" });
    expect(statusesIn(await check(`--sandbox-read ${home}/other -- adder`))).toEqual({
      a: "pass",
      b: "fail",
    });
  });

  test("ends all that a program started when the check is killed, a new session too", async () => {
    const cwd = folder({
      "main.py": trying(
        'subprocess.Popen(["sleep", "987"], start_new_session=True); time.sleep(987)',
      ),
    });
    const { child } = startTurnwise("check jugs --sandbox --timeout 200 -- python3 main.py", {
      cwd,
    });
    const commandOf = (pid) =>
      existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/cmdline`, "utf8") : "";
    await expect
      .poll(() => descendantsOf(child.pid).map(commandOf), { timeout: 60_000 })
      .toContain("sleep\u0000987\0");
    const started = descendantsOf(child.pid);
    child.kill("SIGKILL");
    await expect.poll(() => started.filter(isRunning), { timeout: 60_000 }).toEqual([]);
  });
});

test.for([
  ["is missing", {}, "there is no bwrap on the PATH"],
  [
    "is refused",
    { bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1" },
    "uid map: Permission denied",
  ],
])("nothing runs where bubblewrap %s", async ([, programs, cause]) => {
  const bin = folder(programs);
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
  const cwd = folder({ "in/a.py": `open("${bin}/ran", "w")` });
  symlinkSync(PYTHON, join(bin, "python3"));
  for (const what of ["--each in/*", "-- python3 in/a.py"]) {
    const ended = await turnwise(`check jugs --sandbox ${what}`, { cwd, env: { PATH: bin } });
    expect(ended).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(process.platform === "linux" ? cause : "it needs Linux"),
    });
  }
  expect(existsSync(join(bin, "ran"))).toBe(false);
});
