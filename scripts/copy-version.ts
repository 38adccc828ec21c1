// Changesets versions only workspaces, so the root package takes the command's version from here.
import { execSync } from "node:child_process";
import cli from "../packages/cli/package.json" with { type: "json" };

execSync(`npm version ${cli.version} --allow-same-version --no-git-tag-version --ignore-scripts`);
execSync("npm install --package-lock-only --ignore-scripts");
