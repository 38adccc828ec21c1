import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { referenceOf } from "@bingo-kit/student/testing/student-page";
import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("asks two copies different questions, and keeps each sheet as it was printed", async () => {
  const files = Object.entries(await referenceOf("objects"));
  const copyIn = (folder) =>
    files.map(([path, text]) => [
      `${folder}/${path}`,
      `${text.replace("{\n", "{ // secret\n")}\n// the secret is here\n`,
    ]);
  const cwd = temporaryFolder({
    ...Object.fromEntries(["in/b", "in/c", "old/x"].flatMap(copyIn)),
    "in/d/src/Bingo.ts": "export class Bingo {",
  });
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  const kit = (...args) => runKit([...args, "--jobs", "1"], { cwd });
  await kit("grade-class", "objects", "in", "--out", "out", "--known", "old");
  expect(JSON.parse(read("results.json")).known).toEqual(
    ["b", "c"].map((id) => ({ id, source: join("old", "x"), score: 1 })),
  );

  expect((await kit("quiz", "out")).stdout).toContain("d: 0 questions");
  const first = JSON.parse(read("quiz/quiz.json")).students;
  const [b, c] = first.map(({ questions }) => questions);
  expect([b.length, c.length]).toEqual([4, 4]);
  expect(b).not.toEqual(c);
  expect(read("quiz/sheets.html")).not.toContain("secret");
  expect(read("quiz/sheets.html")).toContain("ask you in person");
  expect(read("quiz/key.html")).toContain(
    b.map(({ answer }) => `<td class="key">${answer}</td>`).join(""),
  );

  // One student hands in again, and another for the first time.
  writeFileSync(join(cwd, "out/quiz/marks.csv"), read("quiz/marks.csv").replace("b,,4,", "b,,4,3"));
  for (const [path, text] of ["in/a", "in/d"].flatMap(copyIn))
    writeFileAtomically(join(cwd, path), text);
  await kit("grade-class", "objects", "in", "--out", "out");
  expect((await kit("quiz", "out")).stdout).toContain("3 sheets kept as printed, 1 added");
  expect(JSON.parse(read("quiz/quiz.json")).students.slice(0, 3)).toEqual(first);
  const namesIn = (name) => Array.from(read(name).matchAll(/<h2>(\w+)/g), ([, id]) => id);
  expect(namesIn("quiz/sheets.html")).toEqual(["a", "b", "c", "d"]);
  expect(namesIn("quiz/new-sheets.html")).toEqual(["a"]);
  expect(read("quiz/marks.csv")).toMatch(/b,b,,4,3\r\n[^]*a,a,,4,\r\n$/);

  await kit("quiz", "out", "--student", "c");
  expect(namesIn("quiz/sheet-c.html")).toEqual(["c"]);
  const key = read("quiz/key.html");
  await kit("quiz", "out", "--seed", "2");
  expect(read("quiz/key.html")).toBe(key);
  expect(read("quiz/seed-2/key.html")).toContain("quiz 2");

  rmSync(join(cwd, "out/quiz/quiz.json"));
  expect((await kit("quiz", "out")).stderr).toContain("record of the sitting is missing");
  expect(read("quiz/key.html")).toBe(key);
}, 240_000);
