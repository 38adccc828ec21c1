import { exampleWith } from "@bingo-kit/testing/example";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("shows what mistakes cost, and the mutants that survive", async () => {
  const folder = exampleWith([
    ["solution/src/words.ts", "const pieces", "if (text.length > 99) return 1;\nconst pieces"],
  ]);
  const { status, stdout } = await runKit([
    "verify",
    folder,
    "--costs",
    "--mutants",
    "--seeds",
    "1",
    "--jobs",
    "1",
  ]);
  expect(stdout).toMatch(/ \d+ points, task 1: every piece is counted\n/);
  expect(stdout).toMatch(/^- \d+ of \d+ mutants/m);
  expect(stdout).toMatch(
    /src.words\.ts:2 +if \(text\.length > 99\) return 1;\n +survives: .* => false/,
  );
  expect(status).toBe(0);
});

it("names all that is wrong with a broken assignment", async () => {
  const broken = exampleWith([
    ["tests/public.ts", "points: 65", "points: 60"],
    ["README.md", "Task 2", "Task 3"],
    ["starter/src/words.ts", "throw new", "return 6; throw new"],
    ["solution/src/words.ts", ".length;", ".length || 1;"],
    ["assignment.json", '"mistakes": {', '"mistakes": { "other": { "title": "", "hint": "?" },'],
  ]);
  const { status, stdout } = await runKit(["verify", broken, "--jobs", "1"]);
  expect(status).toBe(1);
  expect(stdout).toContain("they add up to 95");
  expect(stdout).toContain("README.md has tasks [1, 3], the checks [1, 2]");
  expect(stdout).toContain("it passes counts-words");
  expect(stdout).toContain("the seeded mistakes wait");
  expect(stdout).toMatch(
    /^word-count\n✗ .*the first to mend.*\n +reference: counts-nothing \(failed\)/,
  );
  expect(stdout).toContain("mistakes.yaml has none for other");
});

it("names the file and the field of a bad manifest", async () => {
  const broken = exampleWith([["assignment.json", "spaces?", "spaces."]]);
  const { status, stderr } = await runKit(["verify", broken, "--jobs", "1"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/assignment\.json: .*empty-words.*hint must end in a question mark/);
});
