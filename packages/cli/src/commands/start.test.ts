import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { EXAMPLE, exampleWith } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("never writes into a folder that holds something", async () => {
  const folder = temporaryFolder({ "src/Bingo.ts": "my work" });
  const { status, stderr } = await runKit(["start", "grid", folder]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("not empty") });
  expect(readFileSync(join(folder, "src/Bingo.ts"), "utf8")).toBe("my work");
  expect(existsSync(join(folder, "README.md"))).toBe(false);
});

it("makes a template repository, given --github", async () => {
  const folder = join(temporaryFolder(), "my work");
  expect((await runKit(["start", EXAMPLE, folder, "--github"])).status).toBe(0);
  expect(existsSync(join(folder, ".github/workflows/checks.yml"))).toBe(true);
});

it.each([
  [
    "logo.png",
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on",
    "logo.png: an assignment can hold only text",
  ],
  ["package.json", "{}", "remove package.json"],
])("refuses a starter's %s, which students would not get whole", async (name, text, message) => {
  const broken = exampleWith([]);
  writeFileSync(join(broken, "starter", name), text);
  const { status, stderr } = await runKit(["start", broken, join(broken, "work")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
