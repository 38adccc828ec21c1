import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { referenceOf } from "@bingo-kit/student/testing/student-page";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("asks two copies different questions, and lists them as copies of a known answer", async () => {
  const files = Object.entries(await referenceOf("objects"));
  const copyIn = (folder) =>
    files.map(([path, text]) => [`${folder}/${path}`, `${text}\n// the secret is here\n`]);
  const cwd = temporaryFolder({
    ...Object.fromEntries(["in/a", "in/b", "old/c"].flatMap(copyIn)),
    "in/d/src/Bingo.ts": "export class Bingo {",
  });
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  await runKit(["grade-class", "objects", "in", "--out", "out", "--known", "old"], { cwd });
  expect(JSON.parse(read("results.json")).known).toEqual(
    ["a", "b"].map((id) => ({ id, source: join("old", "c"), score: 1 })),
  );

  expect((await runKit(["quiz", "out"], { cwd })).stdout).toContain("d: 0 questions");
  const [a, b] = JSON.parse(read("quiz/quiz.json")).students.map(({ questions }) => questions);
  expect([a.length, b.length]).toEqual([4, 4]);
  expect(a).not.toEqual(b);
  expect(read("quiz/sheets.html")).not.toMatch(/secret|should be \S+, as in/);
  expect(read("quiz/key.html")).toContain(`Line ${a[3].line}: `);
});
