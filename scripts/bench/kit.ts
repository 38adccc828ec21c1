// The kit's side of the benchmark. Everything runs through the real command.
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { browserPath } from "@bingo-kit/testing/browser-path";
import { chromium } from "playwright-core";
import { peakMegabytesOfChildren } from "./memory.ts";
import { runNode, secondsFor, startNode } from "./timing.ts";

const KIT = "packages/cli/bin.js";

export async function grade(id: string, submission: string): Promise<void> {
  await runNode([KIT, "grade", id, submission]);
}

export async function writeHandout(id: string, path: string): Promise<void> {
  await runNode([KIT, "handout", id, "--out", path]);
}

interface ClassTimes {
  seconds: number;
  /** With one mark typed, and no work changed. */
  rerunSeconds: number;
  /** What a rerun takes longer if it has to look for similar work again. */
  similaritySeconds: number;
  megabytes: number;
  report: string;
}

export async function gradeClass(id: string, folder: string, jobs: number): Promise<ClassTimes> {
  const out = `${folder}-graded`;
  const command = [KIT, "grade-class", id, folder, "--out", out, "--jobs", String(jobs)];
  let seconds = 0;
  const megabytes = await peakMegabytesOfChildren(async () => {
    seconds = await secondsFor(() => runNode(command));
  });
  const marks = join(out, "marks.csv");
  writeFileSync(marks, readFileSync(marks, "utf8").replace(/(?<=student-0,+)(?=,,\r)/, "5"));
  const rerunSeconds = await secondsFor(() => runNode(command));
  rmSync(join(out, "store/similar.json"));
  const similaritySeconds = (await secondsFor(() => runNode(command))) - rerunSeconds;

  const { students } = JSON.parse(readFileSync(join(out, "results.json"), "utf8")) as {
    students: { status: string; latePenalty?: number }[];
  };
  if (students.some(({ status }) => status !== "graded") || students[0].latePenalty !== 5)
    throw new Error(`${out} does not have everyone's grade, and the typed mark`);
  return { seconds, rerunSeconds, similaritySeconds, megabytes, report: join(out, "report.html") };
}

interface Watch {
  /** Changes a file, and returns once its report has been printed. */
  save: () => Promise<void>;
  stop: () => void;
}

export function watchWithGrade(id: string, submission: string): Promise<Watch> {
  return startWatch([KIT, "grade", id, submission, "--watch"], submission);
}

/** Runs what `npm run watch` runs, in a new workspace that holds the submission. */
export async function watchInWorkspace(id: string, submission: string): Promise<Watch> {
  const workspace = `${submission}-workspace`;
  await runNode([KIT, "start", id, workspace]);
  cpSync(submission, workspace, { recursive: true });
  symlinkSync(resolve("node_modules"), join(workspace, "node_modules"), "junction");
  return startWatch([join(workspace, ".kit/student/dist/folder/main.js"), "watch"], workspace);
}

async function startWatch(command: string[], submission: string): Promise<Watch> {
  const child = startNode(command);
  child.stdout.resume();
  const lines = createInterface(child.stderr)[Symbol.asyncIterator]();
  async function nextReport(): Promise<void> {
    for (;;) {
      const line = await lines.next();
      if (line.done) throw new Error("the watch ended by itself");
      if (line.value.startsWith("Watching")) return;
    }
  }

  await nextReport();
  return {
    save() {
      appendFileSync(join(submission, "src/Bingo.ts"), "// saved\n");
      return nextReport();
    },
    stop: () => child.kill(),
  };
}

export async function timeReport(path: string): Promise<{ open: number; search: number }> {
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    const page = await browser.newPage();
    const open = await secondsFor(async () => {
      await page.goto(pathToFileURL(path).href);
      await page.getByRole("searchbox").waitFor();
    });
    const search = await secondsFor(async () => {
      await page.locator("input[type=search]").fill("student-1234");
      await page.locator("[role=status]", { hasText: /^1 of / }).waitFor();
    });
    return { open, search };
  } finally {
    await browser.close();
  }
}
