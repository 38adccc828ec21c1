import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { build } from "esbuild";
import { expect, it } from "vitest";

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    alias: { "node:path": "path-browserify" },
    logLevel: "error",
  });
  return outputFiles[0].text;
}

async function browserGrader() {
  const page = await openPage(join(temporaryFolder({ "page.html": "" }), "page.html"));
  await page.evaluate(
    (code) => {
      globalThis.workerUrl = URL.createObjectURL(new Blob([code]));
    },
    await bundle('import "@bingo-kit/grader/browser-worker";'),
  );
  await page.evaluate(
    await bundle(`import { Grader } from "@bingo-kit/grader";
      import { startWorker } from "@bingo-kit/grader/browser";
      globalThis.grader = new Grader(() => startWorker(workerUrl));`),
  );
  return (...job) =>
    page.evaluate(
      (job) => globalThis.grader.grade(...JSON.parse(job)).then(JSON.stringify),
      JSON.stringify(job),
    );
}

/** The starter, every right answer, and a seeded mistake in each task. */
async function samplesOf(folder, assignment) {
  const { right, seeded } = await loadAnswers(folder, assignment);
  const starter = Object.fromEntries(
    assignment.studentFiles.map((path) => [path, assignment.starter[path]]),
  );
  const oneOfEach = new Map(seeded.map((one) => [one.task, one])).values();
  return [{ name: "starter", files: starter }, ...right, ...oneOfEach];
}

it("gives Node's reports in Chromium", async (test) => {
  needsBrowser(test);
  const inBrowser = await browserGrader();
  await GraderPool.using(1, async (grader) => {
    for (const id of ["grid", "fields", "objects"]) {
      const folder = join(REPOSITORY, "assignments", id);
      const assignment = await loadAssignment(folder, { publicOnly: true });
      for (const { name, files } of await samplesOf(folder, assignment)) {
        const submission = { files, notes: [] };
        const [expected, actual] = await Promise.all([
          grader.grade(assignment, submission).then(JSON.stringify),
          inBrowser(assignment, submission),
        ]);
        expect(actual, `${id}: ${name}`).toBe(expected);
      }
    }
  });
});

it("ends a stuck worker in Chromium, and goes on after that check", async (test) => {
  needsBrowser(test);
  const assignment = await loadAssignment(join(REPOSITORY, "docs/example"));
  const text = `export function countWords(text: string): number {
    if (text === "") return countWords(text);
    while (text.startsWith(" ")) "a".padEnd(5e6).toUpperCase();
    return 6;
  }`;
  const inBrowser = await browserGrader();
  const grade = async (code) =>
    JSON.parse(await inBrowser(assignment, { files: { "src/words.ts": code }, notes: [] }));
  expect((await grade(text)).checks).toMatchObject([
    { status: "passed" },
    { backstop: true, message: expect.stringContaining("countWords took too long") },
    { status: "blocked" },
    { status: "passed" },
  ]);
  const { checks } = await grade(text.replace("while", "if"));
  expect(checks[2].message).toContain("overflowed the stack");
});
