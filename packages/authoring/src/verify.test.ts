import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { GraderPool } from "@bingo-kit/grader/node";
import { exampleWith } from "@bingo-kit/testing/example";
import { afterAll, expect, it } from "vitest";
import { loadAnswers } from "./answers.ts";
import { mutantsClaim, mutantsOf } from "./mutants.ts";
import { verify } from "./verify.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

async function subjectIn(folder) {
  const assignment = await loadAssignment(folder);
  const answers = await loadAnswers(folder, assignment);
  const checks = await grader.listChecks(assignment);
  return { folder, assignment, answers, checks, grader, seeds: 1, pairs: 30 };
}

it("holds mistakes to their costs, alone and in pairs", async () => {
  // Each of the two is harmless without the other, apart from the empty text.
  const guard = (flag) => `
- name: ${flag}
  task: 1
  cost: [10, 10]
  file: src/words.ts
  edits: [{ find: "let ${flag} = 0;", replace: "let ${flag} = 1; if (!text) return 2;" }]`;
  const folder = exampleWith([
    [
      "solution/src/words.ts",
      "const pieces",
      "let a = 0; let b = 0; if (a + b > 1) return 9; const pieces",
    ],
    ["solution/mistakes.yaml", "[20, 30]", "[1, 5]"],
    ["solution/mistakes.yaml", "- name", `${guard("a")}${guard("b")}\n- name`],
  ]);
  const claims = await verify(await subjectIn(folder));
  const said = claims
    .flatMap(({ problems, notes = [], table = [] }) => [...problems, ...notes, ...table, ""])
    .join("\n");
  expect(said).toContain('"every piece is counted": costs 30 points, instead of 1 to 5');
  expect(said).toContain('"a" with "b" costs 100 points, and the two alone 20');
  expect(said).toContain(" 10 points, task 1: a\n");
});

it("does not tick that no mistake was caught", async () => {
  const folder = exampleWith([]);
  writeFileSync(
    join(folder, "solution/mistakes.yaml"),
    "- { name: x, task: 1, mistake: empty-words, answer: gone, file: a, edits: [{ find: a, replace: b }] }",
  );
  const claims = await verify(await subjectIn(folder));
  expect(
    claims.find(({ statement }) => statement.startsWith("no mistake is seeded")),
  ).toMatchObject({ isOpen: true });
  expect(claims.flatMap(({ problems }) => problems)).toEqual([]);
});

it("makes a problem of each surviving mutant that survivors.yaml does not explain", async () => {
  const folder = exampleWith([
    ["solution/src/words.ts", "const pieces", "if (text.length > 99) return 1;\nconst pieces"],
  ]);
  writeFileSync(
    join(folder, "solution/survivors.yaml"),
    "- { reason: none, mutants: [src/words.ts text.length > 99 => false] }",
  );
  const subject = await subjectIn(folder);
  const mutants = await mutantsOf(subject.assignment, subject.answers.right[0].files);
  const { problems } = await mutantsClaim(mutants, subject);
  expect(problems.join("\n").match(/survives: .*/g)).toEqual([
    "survives: src/words.ts text.length > 99 => text.length >= 99",
  ]);
});

it("takes a cost that has drifted for a failure, but in a copy for a remark", async () => {
  const drift = ["solution/mistakes.yaml", "[20, 30]", "[5, 10]"];
  const asCopy = ["assignment.json", '"title"', '"copiedFrom": "word-count", "title"'];
  const said = async (edits, part) =>
    (await verify(await subjectIn(exampleWith(edits)))).flatMap((claim) => claim[part] ?? []);
  const message = [expect.stringContaining("costs 30 points, instead of 5 to 10")];
  expect(await said([drift], "problems")).toEqual(message);
  expect(await said([drift, asCopy], "problems")).toEqual([]);
  expect(await said([drift, asCopy], "notes")).toEqual(expect.arrayContaining(message));
});
