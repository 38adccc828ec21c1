import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/files/testing";
import { expect, it } from "vitest";
import { Process, REPOSITORY, runNpm } from "./testing/run.ts";

it("works when installed from its tarball, in a folder with spaces", async () => {
  const cwd = temporaryFolder({ "package.json": "{}" });
  async function npm(args, folder = cwd) {
    const { status, stdout, stderr } = await runNpm(args, { cwd: folder });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  const npx = (...args) => npm(["exec", "--offline", "--no", "--", ...args]);
  const run = (...args) =>
    new Process(["node_modules/bingo-kit/packages/cli/bin.js", ...args], { cwd }).ended;
  async function kit(...args) {
    const { status, stdout, stderr } = await run(...args);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  await npm(["pack", "--ignore-scripts", "--pack-destination", cwd], REPOSITORY);
  const tarball = readdirSync(cwd).find((name) => name.endsWith(".tgz"));
  await npm(["install", "--prefer-offline", "--no-audit", `./${tarball}`]);

  expect(`bingo-kit-${(await npx("bingo-kit", "--version")).trim()}.tgz`).toBe(tarball);
  expect(await kit("grade", "grid", join(REPOSITORY, "solutions/grid"))).toContain("100/100");

  await kit("start", "objects", "my work");
  expect(existsSync(join(cwd, "my work/.gitignore"))).toBe(true);

  await kit("sample-class", "fields", "--students", "4", "--out", "class");
  expect(readdirSync(join(cwd, "class/generated-fields-results"))).toContain("gradebook.csv");

  await kit("compare", "--games", "10", "--html", "designs.html");
  expect(readFileSync(join(cwd, "designs.html"), "utf8")).toContain("completeLines");

  await kit("new", "my assignment");
  await npx("tsc", "-p", "my assignment");
  const mutants = await run("verify", "my assignment", "--mutants");
  expect(mutants.stderr).toContain("npm install @stryker-mutator/instrumenter");
  expect(await kit("verify", "my assignment", "--jobs", "1")).toContain(
    "✓ 1 seeded mistake caught",
  );
});
