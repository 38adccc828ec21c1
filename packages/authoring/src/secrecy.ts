import { realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Assignment, CheckSummary, Files } from "@bingo-kit/assignment";
import { bundleSuite } from "@bingo-kit/assignment/node";
import { solutionFolderOf, type Answers } from "./answers.ts";
import type { Claim } from "./claim.ts";

/** A shorter line, or fewer of them, could be anybody's. */
const TELLING_LENGTH = 30;
const TELLING_LINES = 3;

export interface Secrets {
  folder: string;
  assignment: Assignment;
  answers: Answers;
  checks: CheckSummary[];
}

/** Scans the files that students get for anything that they should not see. */
export async function scanHandout(
  contents: Record<string, string | Uint8Array>,
  subject: Secrets,
): Promise<Claim> {
  const files = Object.fromEntries(
    Object.entries(contents).map(([path, content]) => [path, Buffer.from(content).toString()]),
  );
  const texts = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, squeezed(text)]),
  );
  const sourceMaps = Object.keys(files).filter(
    (path) => path.endsWith(".map") || /sourceMappingURL=[\w./]/.test(files[path]),
  );
  return {
    statement: `the handout's ${Object.keys(files).length} files hold no answer, hidden check or source map`,
    problems: [
      ...(await secretImports(subject.folder)),
      ...copiedAnswers(subject, texts),
      ...hiddenChecks(subject.checks, texts),
      ...sourceMaps.map((path) => `${path} has a source map`),
    ],
  };
}

/** Bundling disguises code, so this asks the bundler what went in. */
async function secretImports(folder: string): Promise<string[]> {
  const root = realpathSync(folder);
  const answers = realpathSync(solutionFolderOf(folder)) + sep;
  const { sources } = await bundleSuite(folder, true);
  return sources
    .filter((path) => path.startsWith(answers) || path === join(root, "tests/hidden.ts"))
    .map((path) => `the public checks import ${relative(root, path)}`);
}

function copiedAnswers({ assignment, answers }: Secrets, texts: Files): string[] {
  const linesOf = (files: Files, paths: string[]): string[] =>
    paths.flatMap((path) => files[path].split("\n").map(squeezed));
  const inStarter = new Set(linesOf(assignment.starter, assignment.studentFiles));

  return answers.right.flatMap(({ name, files }) => {
    const telling = [...new Set(linesOf(files, Object.keys(files)))].filter(
      (line) => line.length >= TELLING_LENGTH && !inStarter.has(line),
    );
    const enough = Math.max(Math.min(TELLING_LINES, telling.length), 1);
    return Object.keys(texts)
      .filter((path) => telling.filter((line) => texts[path].includes(line)).length >= enough)
      .map((path) => `${path} holds lines of the answer "${name}"`);
  });
}

function hiddenChecks(checks: CheckSummary[], texts: Files): string[] {
  return checks
    .filter(({ hidden }) => hidden)
    .flatMap(({ id, title }) =>
      Object.keys(texts)
        .filter((path) => [id, title].every((mark) => texts[path].includes(squeezed(mark))))
        .map((path) => `${path} holds the hidden check ${id}`),
    );
}

/** Without spacing and JSON's escapes, which would hide a copy. */
function squeezed(text: string): string {
  return text.replace(/\\+n|[\s\\]/g, "");
}
