import { execFileSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { range, seededRandom } from "@bingo-kit/core";
import { Program } from "@bingo-kit/sandbox";
import { describe, expect, it } from "vitest";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const TYPED = ["1", "what?", "1", "2"];
const random = seededRandom(1);
const VALUES = range(1, 5000).map(() => random(2 ** 30) / 2 ** 30);

function onNode(files) {
  const cwd = temporaryFolder({
    ...files,
    "random.cjs": `const values = ${JSON.stringify(VALUES)};
      Math.random = () => values.shift();
      require("./src/main.ts");`,
  });
  const input = `${TYPED.join("\n")}\n`;
  // Into a file, because process.exit drops whatever a full pipe has not taken yet.
  const outputFile = join(cwd, "output.txt");
  const stdio = ["pipe", openSync(outputFile, "w"), "pipe"];
  execFileSync(process.execPath, ["--import", TSX, "random.cjs"], { cwd, input, stdio });
  closeSync(stdio[1]);
  return readFileSync(outputFile, "utf8");
}

function inSandbox(files) {
  const program = new Program(Object.entries(files).map(([path, text]) => ({ path, text })));
  return program.run({ seed: 1 }, (session) => {
    const lines = [...TYPED];
    session.provideInput(() => lines.shift());
    session.seed(1, VALUES);
    try {
      session.load("src/main.ts");
    } catch (error) {
      if (error.kind !== "exit") throw error;
    }
    return session.takeOutput();
  });
}

describe.each(["grid", "fields", "objects"])("%s", async (id) => {
  const folder = join(import.meta.dirname, "../assignments", id);
  const assignment = await loadAssignment(folder);
  const { right } = await loadAnswers(folder, assignment);

  it.each(right)("$name prints the same on Node and in the sandbox", async (answer) => {
    const files = { ...assignment.starter, ...answer.files };
    const output = onNode(files);
    expect(output).toMatch(/\d/);
    expect(await inSandbox(files)).toBe(output);
  });
});
