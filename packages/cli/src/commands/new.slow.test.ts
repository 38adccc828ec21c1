import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { edit } from "@bingo-kit/testing/example";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("adapts grid as the docs do, so that last year's answer loses the new points", async () => {
  const cwd = temporaryFolder();
  await runKit(["new", "strict-grid", "--from", "grid"], { cwd });
  const guide = readFileSync(join(REPOSITORY, "docs/adapting.md"), "utf8");
  for (const [, path, lines] of guide.matchAll(/^--- (.+)\n((?:(?!---)[-+ ].*\n)+)/gm)) {
    const side = (other) =>
      lines
        .trimEnd()
        .split("\n")
        .filter((line) => line[0] !== other)
        .map((line) => line.slice(1))
        .join("\n");
    edit(join(cwd, "strict-grid", path), side("+"), side("-"));
  }
  rmSync(join(cwd, "strict-grid/solution/others"), { recursive: true });

  const { status, stdout } = await runKit(
    ["verify", "strict-grid", "--seeds", "1", "--pairs", "0"],
    {
      cwd,
    },
  );
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/^strict-grid\n/);
  const old = await runKit(["grade", "strict-grid", join(REPOSITORY, "solutions/grid"), "--json"], {
    cwd,
  });
  expect(JSON.parse(old.stdout).score).toBe(99);
  expect((await runKit(["new", "strict-grid"], { cwd })).stderr).toContain(
    "strict-grid is not empty",
  );
});

it("copies the lab, with answers that stand alone, and writes the copy's lab page", async () => {
  const cwd = temporaryFolder();
  await runKit(["new", "mine", "--from", "lab"], { cwd });
  const { status, stdout } = await runKit(["verify", "mine", "--seeds", "1", "--pairs", "0"], {
    cwd,
  });
  expect(status, stdout).toBe(0);
  await runKit(["handout", "mine", "--out", "mine.html"], { cwd });
  expect(readFileSync(join(cwd, "mine.html"), "utf8").includes("All your programs are open")).toBe(
    true,
  );
});
