import type { Assignment } from "@bingo-kit/assignment";
import { makeZip } from "@bingo-kit/basics";
import { portableGrader } from "@bingo-kit/grader/node";

const SETUP = `#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

# The image's own Node is too old.
if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  release=https://nodejs.org/dist/latest-v22.x
  platform=linux-$([ "$(uname -m)" = aarch64 ] && echo arm64 || echo x64)
  curl -fsSL "$release/SHASUMS256.txt" | grep "$platform.tar.gz$" > node.sha256
  archive=$(awk '{ print $2 }' node.sha256)
  curl -fsSLO "$release/$archive"
  sha256sum --check node.sha256
  tar -xzf "$archive" -C /usr/local --strip-components=1
  rm "$archive" node.sha256
  export PATH=/usr/local/bin:$PATH
fi
npm install --ignore-scripts --no-audit --no-fund
`;

const RUN = `#!/usr/bin/env bash
# Gradescope runs a copy of this file from the folder above source/.
cd "$(dirname "$0")" || exit
[ -d source ] || cd ..
export PATH=$PATH:/usr/local/bin

# This stands if the grader is killed before it can write its own results.
mkdir -p results
echo '{ "score": 0, "output_format": "text", "output": "The autograder did not finish. This is not your grade: tell your instructor." }' > results/results.json

node source/kit/classroom/dist/main.js submission results/results.json
`;

/** The zip that Gradescope builds its autograder from. It holds the hidden checks. */
export function gradescopeZip(assignment: Assignment): Uint8Array {
  const { files, dependencies } = portableGrader(assignment, "classroom/dist", "kit");
  return makeZip({
    "setup.sh": SETUP,
    run_autograder: RUN,
    "package.json": JSON.stringify({ private: true, dependencies }),
    ...files,
  });
}
