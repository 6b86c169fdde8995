// The two scripts that Gradescope runs.
import { shellCommand } from "../../terminal/shell.js";

/** Ubuntu's own Node is too old. */
const NODE = "v22.12.0";

export interface Setup {
  /** Debian's names for what the runners need. */
  readonly packages: readonly string[];
  /** The version of the terminal library, whose binary differs from one machine to the next. */
  readonly ptyVersion: string;
}

export function setupScript({ packages, ptyVersion }: Setup): string {
  return `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image.
set -euo pipefail
cd "$(dirname "$0")"

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${shellCommand(["ca-certificates", "curl", ...packages])}

arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
if ! node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major * 100 + minor >= (major === 20 ? 2019 : 2212) ? 0 : 1)' 2>/dev/null; then
  curl -fsSL "https://nodejs.org/dist/${NODE}/node-${NODE}-linux-$arch.tar.gz" |
    tar -xz -C /usr/local --strip-components 1 --no-same-owner
  hash -r
fi

# This is missing if the autograder was packed on another kind of machine.
pty="@lydell/node-pty-linux-$arch"
if [ -z "$(find turnwise -path "*/node_modules/$pty" -print -quit)" ]; then
  mkdir -p "turnwise/node_modules/$pty"
  tarball=$(npm pack --silent --pack-destination /tmp "$pty@${ptyVersion}")
  tar -xzf "/tmp/$tarball" -C "turnwise/node_modules/$pty" --strip-components 1
fi
`;
}

export interface Run {
  /** What follows `turnwise check`, without the program's own command. */
  readonly args: readonly string[];
  readonly command: readonly string[];
  readonly isSandboxed: boolean;
  /** A module is checked in the student's process, which then has to read the game. */
  readonly sharesCourse: boolean;
}

export function runScript({ args, command, isSandboxed, sharesCourse }: Run): string {
  const unprivileged = `# As root, a student's program could write its own results.
if [ "$(id -u)" = 0 ]; then
  confine=(--run-as nobody)
  folder=$(dirname "$results")
  if [ -k "$folder" ]; then
    # A shared folder such as /tmp must stay open. Its sticky bit protects a file that root makes first.
    (umask 022; : >"$results")
  else
    mode=$(stat -c %a "$folder")
    trap 'rm -rf "$transcripts"; chmod "$mode" "$folder"' EXIT
    chmod go-w "$folder"
  fi${sharesCourse ? "" : "\n  [ ! -d course ] || chmod go= course"}
fi
`;
  return `#!/usr/bin/env bash
# Usage: run_autograder [SUBMISSION RESULTS]. The defaults are Gradescope's.
set -euo pipefail

# Gradescope copies this script out of source/, to the folder above it.
source=$(cd "$(dirname "$0")" && pwd)
[ -d "$source/turnwise" ] || source=$source/source
submission=$(realpath "\${1:-$source/../submission}")
results=$(realpath -m "\${2:-$source/../results/results.json}")
mkdir -p "$(dirname "$results")"
rm -f "$results"
cd "$source"

transcripts=$(mktemp -d)
trap 'rm -rf "$transcripts"' EXIT
confine=()
${isSandboxed ? "" : unprivileged}
# A fault in the submission is a result, so the status is not looked at.
node turnwise/dist/cli/bin.js check ${shellCommand(args)} \\
  --each "$submission" --gradescope "$results" --transcripts "$transcripts" "\${confine[@]}"${command.length > 0 ? ` -- ${shellCommand(command)}` : ""} || true
[ -s "$results" ]
`;
}
