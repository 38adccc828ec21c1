// The kit's verdict on types is that of `tsc` in the student's own workspace.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE } from "@bingo-kit/testing/example";
import { lendPackages, Process } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { writeWorkspace } from "../testing/workspace.ts";

/** Each module that the sandbox has, with one of its members. */
const MEMBERS = {
  assert: "strictEqual",
  "assert/strict": "equal",
  buffer: "Buffer",
  console: "log",
  fs: "readFileSync",
  "fs/promises": "readFile",
  os: "EOL",
  path: "join",
  perf_hooks: "performance",
  process: "stdout",
  readline: "createInterface",
  "readline/promises": "createInterface",
  timers: "setTimeout",
  "timers/promises": "setTimeout",
  tty: "isatty",
  url: "fileURLToPath",
  util: "format",
};

/** Only the rarely used parts of the type library show that these are wrong. */
const WRONG_BY_THE_LIBRARY = [
  "class Event {}",
  "const performance = 1;",
  "interface Response { ok: string }",
  "export const timer = setTimeout(() => 1, 1) as number;",
  "export const isFirst = setTimeout(() => 1, 1) === 0;",
  'export class BadCard extends Error { private cause = ""; }',
];

/** Gives each program a folder with the workspace's settings. One run of `tsc` checks them all. */
async function refusedByTsc(folder, { starter }, programs) {
  const cwd = await writeWorkspace(folder);
  lendPackages(cwd);
  const tsconfig = readFileSync(join(cwd, "tsconfig.json"), "utf8");
  const projects = programs.map(({ files }, index) => {
    const project = `program-${index}`;
    for (const [path, text] of Object.entries({
      ...starter,
      ...files,
      "tsconfig.json": tsconfig,
    })) {
      mkdirSync(dirname(join(cwd, project, path)), { recursive: true });
      writeFileSync(join(cwd, project, path), text);
    }
    return project;
  });
  const command = ["node_modules/typescript/bin/tsc", "--build", ...projects];
  const { stdout, stderr } = await new Process(command, { cwd }).ended;
  expect(stderr).toBe("");
  return programs.filter((_, index) => stdout.includes(`${projects[index]}/`));
}

function refusedByKit(assignment, programs) {
  return GraderPool.using(1, async (grader) => {
    const errors = await Promise.all(
      programs.map(({ files }) => grader.typeErrors(assignment, { files, notes: [] })),
    );
    return programs.filter((_, index) => errors[index].length > 0);
  });
}

/** Gives the names of the programs that both refuse. */
async function expectAgreement(folder, assignment, programs) {
  const [byTsc, byKit] = await Promise.all([
    refusedByTsc(folder, assignment, programs),
    refusedByKit(assignment, programs),
  ]);
  const refused = byTsc.map(({ name }) => name);
  expect(byKit.map(({ name }) => name)).toEqual(refused);
  return refused;
}

it.each(["fields", "grid", "objects"])("agrees on the answers and mistakes of %s", async (id) => {
  const folder = join(REPOSITORY, "assignments", id);
  const assignment = await loadAssignment(folder);
  const { right, seeded } = await loadAnswers(folder, assignment);
  const refused = await expectAgreement(folder, assignment, [...right, ...seeded]);
  expect(refused).not.toEqual([]);
  expect(right.filter(({ name }) => refused.includes(name))).toEqual([]);
});

it("agrees on Node's modules and globals", async () => {
  const right = [];
  const wrong = [...WRONG_BY_THE_LIBRARY];
  for (const prefix of ["", "node:"]) {
    for (const [module, member] of Object.entries(MEMBERS)) {
      const line = `import { ${member} } from "${prefix}${module}";`;
      right.push(`${line} export const used = ${member};`);
      wrong.push(`${line} export const used: number = ${member};`);
    }
    // This covers any module that the sandbox gains.
    const modules = builtinModules.filter((name) => !/^(_|node:|sys$)/.test(name));
    right.push(modules.map((name, at) => `import * as m${at} from "${prefix}${name}";`).join("\n"));
    wrong.push(`import * as missing from "${prefix}bingo"; export const used = missing;`);
  }

  const assignment = await loadAssignment(EXAMPLE);
  const answer = readFileSync(join(EXAMPLE, "solution/src/words.ts"), "utf8");
  // The answer's entry point is replaced, so that a line with no import or export is a script.
  const withMain = { ...assignment, studentFiles: [...assignment.studentFiles, "src/main.ts"] };
  const programs = [...right, ...wrong].map((text) => ({
    name: text,
    files: { "src/words.ts": answer, "src/main.ts": text },
  }));
  expect(await expectAgreement(EXAMPLE, withMain, programs)).toEqual(wrong);
});
