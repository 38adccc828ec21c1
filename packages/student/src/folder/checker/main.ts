// The entry point of a workspace's npm scripts. It imports the rest only once that can work.
import { existsSync } from "node:fs";
import { InputError, messageOf, printable } from "@bingo-kit/basics";
import { packageFile } from "@bingo-kit/basics/node";

const BAD_INPUT_OR_FAULT = 2;

try {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new InputError(`This needs Node 20.19 or later, and you have ${process.versions.node}.`);
  }
  if (!existsSync(packageFile("../node_modules/typescript"))) {
    throw new InputError("This folder is not set up yet. Run npm install first.");
  }
  const { runScript } = await import("./scripts.ts");
  process.exitCode = await runScript(process.argv.slice(2));
} catch (error) {
  console.error(printable(messageOf(error)));
  process.exitCode = BAD_INPUT_OR_FAULT;
}
