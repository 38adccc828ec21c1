// Grades every small change that Stryker makes to the reference. One that keeps full marks survives.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { codeFilesOf, TYPE_CHECK_ID, type Assignment, type Files } from "@bingo-kit/assignment";
import { readYaml } from "@bingo-kit/assignment/node";
import { InputError, plural } from "@bingo-kit/basics";
import { errorCode } from "@bingo-kit/basics/node";
import type { Grader } from "@bingo-kit/grader";
import type { Instrumenter } from "@stryker-mutator/instrumenter";
import * as z from "zod";
import { solutionFolderOf } from "./answers.ts";
import { describeCheck, type Claim } from "./claim.ts";

/** These replace an operator, which must not change how the operands around it bind. */
const NEEDS_BRACKETS = ["LogicalOperator", "ArithmeticOperator"];

const excusesSchema = z.array(
  z.strictObject({ kind: z.string().optional(), reason: z.string(), mutants: z.array(z.string()) }),
);

interface Mutant {
  /** Such as `src/Card.ts row < 5 => row <= 5`. With no line number, it outlasts edits elsewhere. */
  name: string;
  /** The line of the reference, with its place. */
  line: string;
  files: Files;
}

export async function mutantsOf(assignment: Assignment, reference: Files): Promise<Mutant[]> {
  const instrumenter = await loadInstrumenter();
  const lists = codeFilesOf(assignment).map(async (path) => {
    const content = reference[path];
    const lines = content.split("\n");
    const offsetOf = ({ line, column }: { line: number; column: number }): number =>
      lines.slice(0, line).reduce((offset, text) => offset + text.length + 1, column);
    const brief = (code: string): string => code.replace(/\s+/g, " ").slice(0, 40).trim();
    const { mutants } = await instrumenter.instrument([{ name: path, content, mutate: true }], {
      plugins: null,
      excludedMutations: [],
      ignorers: [],
    });
    return mutants.map(({ location: { start, end }, replacement, mutatorName }) => {
      const from = offsetOf(start);
      const to = offsetOf(end);
      const code = NEEDS_BRACKETS.includes(mutatorName) ? `(${replacement})` : replacement;
      return {
        name: `${path} ${brief(content.slice(from, to))} => ${brief(replacement)}`,
        line: `${path}:${start.line + 1}   ${lines[start.line].trim()}`,
        files: { ...reference, [path]: content.slice(0, from) + code + content.slice(to) },
      };
    });
  });
  return (await Promise.all(lists)).flat();
}

async function loadInstrumenter(): Promise<Instrumenter> {
  const stryker = await import("@stryker-mutator/instrumenter").catch((error: unknown) => {
    if (errorCode(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      "--mutants needs Stryker. Where the kit is installed, run: npm install @stryker-mutator/instrumenter@9",
    );
  });
  const silentLogger = new Proxy({}, { get: () => () => false });
  return new stryker.Instrumenter(silentLogger as ConstructorParameters<typeof Instrumenter>[0]);
}

/** Survivors are only shown, until the author has begun to explain them in survivors.yaml. */
export async function mutantsClaim(
  mutants: Mutant[],
  {
    folder,
    assignment,
    grader,
  }: { folder: string; assignment: Assignment; grader: Pick<Grader, "grade"> },
): Promise<Claim> {
  const path = join(solutionFolderOf(folder), "survivors.yaml");
  const isStrict = existsSync(path);
  const excused = (await readYaml(path, excusesSchema)).flatMap((excuse) => excuse.mutants);
  const reports = await Promise.all(
    mutants.map(({ files }) => grader.grade(assignment, { files, notes: [] })),
  );

  const problems: string[] = [];
  const unexplained: string[] = [];
  let killed = 0;
  for (const [index, { name, line }] of mutants.entries()) {
    const { checks } = reports[index];
    const broken = checks.find(({ status }) => status === "error");
    if (broken) problems.push(`${name} breaks the check ${describeCheck(broken)}`);
    // Many mutants have a type error, which would flatter the checks on behaviour.
    else if (checks.some(({ id, status }) => id !== TYPE_CHECK_ID && status !== "passed")) killed++;
    else if (excused.includes(name)) excused.splice(excused.indexOf(name), 1);
    else unexplained.push(`${line}\n  survives: ${name}`);
  }
  const counts = `${killed} of ${plural(mutants.length, "mutant")} of the reference lose points`;
  return {
    statement: isStrict ? `${counts}, and survivors.yaml explains the rest` : counts,
    isOpen: !isStrict && unexplained.length > 0,
    problems: isStrict ? [...problems, ...unexplained] : problems,
    notes: isStrict ? excused.map((name) => `no longer survives: ${name}`) : unexplained,
  };
}
