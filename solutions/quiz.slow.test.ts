// Each key is held against Node itself, with none of the kit's tracing.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE } from "@bingo-kit/testing/example";
import ts from "typescript";
import { afterAll, expect, it } from "vitest";
import { quizPrograms } from "./quiz-programs.ts";
import { folderOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

function answerOnNode(files, { call, probe, change }) {
  const edits = [
    ...(change ? [change] : []),
    ...probe.spans.flatMap(({ path, start, end }) => [
      { path, start, end: start, text: "see(" },
      { path, start: end, end, text: ")" },
    ]),
  ];
  const sources = {
    ...files,
    "question.ts": `${call.setup}
seen.length = 0;
const result = ${call.call};
console.log("\\n" + JSON.stringify({ result, seen }));`,
    "main.ts": `globalThis.seen = [];
globalThis.see = (value) => (seen.push(value), value);
require("./question");`,
  };
  for (const { path, start, end, text } of edits.sort((a, b) => b.start - a.start))
    sources[path] = sources[path].slice(0, start) + text + sources[path].slice(end);
  const scripts = Object.entries(sources)
    .filter(([path]) => path.endsWith(".ts"))
    .map(([path, text]) => [
      path.replace(/ts$/, "js"),
      ts.transpile(text, {
        module: ts.ModuleKind.CommonJS,
        target: ts.ScriptTarget.ES2023,
        rewriteRelativeImportExtensions: true,
      }),
    ]);
  const cwd = temporaryFolder({ ...Object.fromEntries(scripts), ...call.files });
  const output = execFileSync(process.execPath, [join(cwd, "main.js")], { cwd, encoding: "utf8" });
  const { result, seen } = JSON.parse(output.trimEnd().split("\n").at(-1));
  const answers = {
    result,
    count: seen.length,
    "times true": seen.filter((value) => value === true).length,
    value: seen[probe.time - 1],
  };
  return String(answers[probe.asks]);
}

const LONG = { timeout: 900_000 };

it("has true keys, and four questions for nine in ten programs that score 50", LONG, async () => {
  const counts = {};
  const kinds = new Set();
  for (const id of ["grid", "fields", "objects"]) {
    const assignment = await loadAssignment(folderOf(id));
    const { right, seeded } = await loadAnswers(folderOf(id), assignment);
    const programs = quizPrograms(assignment, right[0].files);
    const others = [...right, ...seeded.filter((_, at) => at % 25 === 3)];
    for (const [seed, [name, files]] of [
      ...programs,
      ...others.map((one) => ["", one.files]),
    ].entries()) {
      const submission = { files, notes: [] };
      const questions = await grader.quiz(assignment, submission, seed);
      for (const question of questions) {
        kinds.add(question.kind);
        const answer = answerOnNode({ ...assignment.starter, ...files }, question);
        expect(answer, `${id} ${name}: ${question.text}`).toBe(question.answer);
      }
      if (name && (await grader.grade(assignment, submission)).score >= 50)
        counts[`${id} ${name}`] = questions.length;
    }
  }
  expect(kinds).toEqual(new Set(["trace", "change"]));
  const all = Object.values(counts);
  const full = all.filter((count) => count === 4);
  expect(all.length).toBeGreaterThanOrEqual(25);
  expect(full.length / all.length, JSON.stringify(counts)).toBeGreaterThanOrEqual(0.9);
});

it("plants bugs that fail a check, where an assignment declares no calls", LONG, async () => {
  const assignment = await loadAssignment(EXAMPLE, { publicOnly: true });
  const [{ files }] = (await loadAnswers(EXAMPLE, assignment)).right;
  const questions = await grader.quiz(assignment, { files, notes: [] }, 1);
  expect(questions).not.toEqual([]);
  for (const { kind, file, line, planted, checkId, code } of questions) {
    expect(kind).toBe("bug");
    expect(code.find((one) => one.line === line).text).toBe(planted.split("\n")[line - 1]);
    const report = await grader.grade(assignment, {
      files: { ...files, [file]: planted },
      notes: [],
    });
    expect(report.checks.find(({ id }) => id === checkId).status).toBe("failed");
  }
});
