// Makes a submission ready for its checks: compiled, without its try-out code, and type-checked.
import { Fault, Program, type SourceFile } from "@bingo-kit/sandbox";
import {
  codeFilesOf,
  givenFilesOf,
  MAIN_FILE,
  sourceFiles,
  type Assignment,
  type Files,
} from "../assignment.ts";
import { analyse, withoutTypes, type Code } from "../code/analyse.ts";
import { namesExportedBy, tryOutFinder } from "../code/try-out.ts";
import type { Job, Progress, Send } from "../protocol.ts";
import { interruptionIn, observerFor } from "./progress.ts";
import { loadSuite, type SuiteCheck } from "./suite.ts";

/** What stays the same from one submission to the next. */
export interface Prepared extends Setting {
  checks: SuiteCheck[];
}

interface Setting {
  assignment: Assignment;
  givenFiles: SourceFile[];
  /** The names whose calls try the work out. With none, the work is a script, and all of it runs. */
  askedFor: Set<string>;
}

export function prepare(assignment: Assignment): Prepared {
  return { ...settingOf(assignment), checks: loadSuite(assignment) };
}

function settingOf(assignment: Assignment): Setting {
  const givenFiles = sourceFiles(givenFilesOf(assignment));
  const stubs = codeFilesOf(assignment).map((path) => ({ path, text: assignment.starter[path] }));
  const askedFor = namesExportedBy(stubs);
  // A given function that reads the keyboard sets nothing up either.
  const readers = namesExportedBy(
    givenFiles.filter(({ path, text }) => path.endsWith(".ts") && text.includes("readSync")),
  );
  return {
    assignment,
    givenFiles,
    askedFor: new Set(askedFor.length > 0 ? [...askedFor, ...readers] : []),
  };
}

interface Compiled {
  program: Program;
  /** The student's own files. */
  own: SourceFile[];
}

export async function build(
  prepared: Prepared,
  job: Job,
  send: Send,
): Promise<Compiled & { code: Code }> {
  const { progress, submission } = job;
  if (interruptionIn(progress, "compile"))
    throw new Error("the compiler could not finish with these files");
  const compiled = await compileToLoad(prepared, submission.files, progress, send);
  const interruption = interruptionIn(progress, "types");
  if (interruption) return { ...compiled, code: withoutTypes(compiled.own, interruption.cause) };
  send({ kind: "stage", stage: "types" });
  return { ...compiled, code: analyse(compiled.own, prepared.givenFiles) };
}

/** The program that the checks would be given. */
export async function programOf(assignment: Assignment, files: Files): Promise<Program> {
  const progress = { findings: [], interruptions: [], isSecondTry: false };
  return (await compileToLoad(settingOf(assignment), files, progress, () => undefined)).program;
}

/** Top-level code that was kept in case it sets something up must not bring the whole file down. */
async function compileToLoad(
  setting: Setting,
  files: Files,
  progress: Progress,
  send: Send,
): Promise<Compiled> {
  const compiled = await compile(setting, files, send, false);
  if (!(await crashesOnLoading(compiled, progress, send))) return compiled;
  const bolder = await compile(setting, files, send, true);
  return (await crashesOnLoading(bolder, progress, send)) ? compiled : bolder;
}

async function compile(
  { assignment: { entryFunction }, givenFiles, askedFor }: Setting,
  files: Files,
  send: Send,
  isBold: boolean,
): Promise<Compiled> {
  send({ kind: "stage", stage: "compile" });
  const own = Object.entries(files).map(([path, text]) => {
    const isScript = path === MAIN_FILE || askedFor.size === 0;
    return {
      path,
      text,
      entryFunction,
      leaveOut: isScript ? undefined : tryOutFinder(askedFor, isBold),
    };
  });
  const program = new Program([...givenFiles, ...own]);
  await program.prepare();
  return { program, own };
}

async function crashesOnLoading(
  { program, own }: Compiled,
  progress: Progress,
  send: Send,
): Promise<boolean> {
  const modules = own.filter(({ path, leaveOut }) => leaveOut && /(?<!\.d)\.ts$/.test(path));
  if (interruptionIn(progress, "load")) return false;
  send({ kind: "stage", stage: "load" });
  try {
    const options = { ...observerFor(progress, send), seed: 0, onRemark: () => undefined };
    await program.run(options, (session) => {
      for (const { path } of modules) session.load(path);
    });
    return false;
  } catch (error) {
    if (error instanceof Fault) return error.kind !== "unloadable";
    throw error;
  }
}
