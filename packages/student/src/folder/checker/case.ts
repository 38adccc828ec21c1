// Writes a failing check's case as a program, and runs it on real Node.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CASE_FILE, failuresIn, type CheckResult } from "@bingo-kit/assignment";
import { colors, writeFileAtomically } from "@bingo-kit/basics/node";
import type { WrittenCase } from "@bingo-kit/coach";
import { CASE_SETUP_FILE, caseSource } from "@bingo-kit/coach/case-file";
import { formatCheck, type GraderPool } from "@bingo-kit/grader/node";
import { randomAt } from "@bingo-kit/sandbox/random";
import { checkWork, WORKSPACE } from "./work.ts";

const TIME_LIMIT_S = 5;

/** Says why, and gives false, if there is no case to write. */
async function writeCase(grader: GraderPool, task?: number): Promise<boolean> {
  const { assignment, files, report } = await checkWork(grader);
  const check = failuresIn(report, task).at(0);
  if (!check) {
    console.log("No check fails, so there is no case to run.");
    return false;
  }
  console.log(`${formatCheck(check)}\n`);
  const program = check.syntaxError
    ? null
    : await grader.findCase(assignment, { files, notes: [] }, check.id);
  if (!program) {
    console.log("This failure is not about one call of your code, so there is no case to run.");
    return false;
  }
  writeFileAtomically(join(WORKSPACE, CASE_SETUP_FILE), setupFor(program));
  writeFileAtomically(join(WORKSPACE, CASE_FILE), headingFor(check) + caseSource(program));
  if (report.noteDetails?.some(({ kind }) => kind === "left-out")) {
    console.log(
      colors.yellow(
        "Node also runs the top-level code that the checks leave out, before the case.",
      ),
    );
  }
  return true;
}

/** The debugger runs the case whatever happens, so an old one must not be left. */
export async function writeCaseToDebug(grader: GraderPool): Promise<number> {
  if (!(await writeCase(grader)))
    writeFileAtomically(
      join(WORKSPACE, CASE_FILE),
      'console.log("There is no failing case to debug.");\n',
    );
  return 0;
}

export async function runCase(grader: GraderPool, task?: number): Promise<number> {
  if (!(await writeCase(grader, task))) return 1;
  console.log(colors.bold(`Running ${CASE_FILE}, which you can read, change and debug:`));
  const { signal } = spawnSync(process.execPath, ["--import", "tsx", CASE_FILE], {
    cwd: WORKSPACE,
    stdio: ["ignore", "inherit", "inherit"],
    timeout: TIME_LIMIT_S * 1000,
    killSignal: "SIGKILL",
  });
  if (signal) console.log(`It was stopped, as it had not finished after ${TIME_LIMIT_S} seconds.`);
  return 0;
}

/** The check's own words give the expected result. Its input and the output are not repeated. */
function headingFor({ title, failure }: CheckResult): string {
  const lines = [
    `The failing check: ${title}`,
    failure?.outcome,
    "",
    "This file is not handed in, and npm run case writes it again.",
  ];
  return `${lines.join("\n").replace(/^/gm, "// ").replace(/ +$/gm, "")}\n`;
}

/** Gives Node the sandbox's random values, and the check's files and keyboard. */
function setupFor({ firstSeed, files, typed }: WrittenCase): string {
  return `import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import util from "node:util";

util.inspect.defaultOptions.depth = 6;

const files: Record<string, string> = ${JSON.stringify(files)};
const typed = ${JSON.stringify(typed.map((line) => `${line}\n`).join(""))};

const randomAt: (seed: number, turn: number, imul: Math["imul"]) => number = ${randomAt.toString()};

export function seedRandom(seed: number, firstValues: number[] = []): void {
  let turn = 0;
  Math.random = () => firstValues.shift() ?? randomAt(seed, ++turn, Math.imul);
}
seedRandom(${firstSeed.map((part) => JSON.stringify(part)).join(", ")});

// readline drops a line that comes before its question, so each comes after a pause.
async function* typing(): AsyncGenerator<string> {
  for (const line of typed.match(/.*\\n/g) ?? []) yield await setTimeout(10, line);
}
Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from(typing()), { fd: 0 }) });

// The check's files and typing are kept in .kit, and are read in place of the real ones.
function keep(name: string, text: string): string {
  const copy = path.join(__dirname, "case-files", name);
  fs.mkdirSync(path.dirname(copy), { recursive: true });
  fs.writeFileSync(copy, text);
  return copy;
}
const copies = new Map<unknown, string | number>([[0, fs.openSync(keep("keyboard", typed), "r")]]);
for (const name in files) copies.set(path.resolve(name), keep(\`files/\${name}\`, files[name]));
for (const name of ["readFileSync", "readSync", "openSync", "existsSync", "statSync"]) {
  const real = Reflect.get(fs, name);
  Reflect.set(fs, name, (file: unknown, ...rest: unknown[]) =>
    real(copies.get(typeof file === "string" ? path.resolve(file) : file) ?? file, ...rest),
  );
}
`;
}
