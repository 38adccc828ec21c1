// Grades every mutant that Stryker makes of each reference solution. A mutant that keeps full marks
// must be listed, with its reason, in the solution's survivors.yaml.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { loadAnswers, loadAssignment } from "@bingo-kit/authoring";
import { Grader } from "@bingo-kit/grader";
import { codeFilesOf, TYPE_CHECK_ID } from "@bingo-kit/judge";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { parse } from "yaml";

interface Mutant {
  /** Such as `src/Card.ts:12:5 row < 5 => row <= 5`. */
  name: string;
  path: string;
  text: string;
}

interface Excuse {
  kind: "equivalent" | "free wording";
  reason: string;
  mutants: string[];
}

/** These replace an operator, which must not change how the operands around it bind. */
const NEEDS_BRACKETS = ["LogicalOperator", "ArithmeticOperator"];

const silentLogger = new Proxy({}, { get: () => () => false });
const instrumenter = new Instrumenter(
  silentLogger as ConstructorParameters<typeof Instrumenter>[0],
);

async function mutantsOf(path: string, content: string): Promise<Mutant[]> {
  const { mutants } = await instrumenter.instrument([{ name: path, content, mutate: true }], {
    plugins: null,
    excludedMutations: [],
    ignorers: [],
  });
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    content.split("\n", line).reduce((offset, text) => offset + text.length + 1, column);
  const brief = (code: string): string => code.replace(/\s+/g, " ").slice(0, 40).trim();

  return mutants.map(({ location: { start, end }, replacement, mutatorName }) => {
    const [from, to] = [offsetOf(start), offsetOf(end)];
    const code = NEEDS_BRACKETS.includes(mutatorName) ? `(${replacement})` : replacement;
    return {
      name: `${path}:${start.line + 1}:${start.column + 1} ${brief(content.slice(from, to))} => ${brief(replacement)}`,
      path,
      text: content.slice(0, from) + code + content.slice(to),
    };
  });
}

async function measure(id: string, grader: Grader): Promise<void> {
  const assignment = await loadAssignment(`assignments/${id}`);
  const [{ files }] = (await loadAnswers(`assignments/${id}`, assignment)).right;
  const lists = codeFilesOf(assignment).map((path) => mutantsOf(path, files[path]));
  const mutants = (await Promise.all(lists)).flat();

  const verdicts = mutants.map(async ({ name, path, text }) => {
    const { checks } = await grader.grade(assignment, {
      files: { ...files, [path]: text },
      notes: [],
    });
    const broken = checks.find(({ status }) => status === "error");
    if (broken) throw new Error(`${name} broke the check ${broken.id}: ${broken.message ?? ""}`);
    // Many mutants have a type error, which would flatter the checks on behaviour.
    const isKilled = checks.some(({ id, status }) => id !== TYPE_CHECK_ID && status !== "passed");
    return isKilled ? [] : [name];
  });
  const survivors = (await Promise.all(verdicts)).flat();

  const excuses = parse(readFileSync(`solutions/${id}/survivors.yaml`, "utf8")) as Excuse[];
  const listed = excuses.flatMap((excuse) => excuse.mutants);
  const countOf = (kind: Excuse["kind"]): string =>
    `${excuses.flatMap((excuse) => (excuse.kind === kind ? excuse.mutants : [])).length} ${kind}`;
  console.log(
    `${id}: ${mutants.length} mutants, ${mutants.length - survivors.length} killed, ${countOf("equivalent")}, ${countOf("free wording")}`,
  );

  const problems = [
    ...survivors.filter((name) => !listed.includes(name)).map((name) => `survives: ${name}`),
    ...listed.filter((name) => !survivors.includes(name)).map((name) => `is no survivor: ${name}`),
  ];
  for (const problem of problems) console.log(`  ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

const named = process.argv.slice(2);
await Grader.using(availableParallelism(), async (grader) => {
  for (const id of named.length > 0 ? named : ["grid", "fields", "objects"]) {
    await measure(id, grader);
  }
});
