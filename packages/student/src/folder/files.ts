import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CASE_FILE,
  handInFiles,
  MAIN_FILE,
  STUDENT_COMPILER_OPTIONS,
  type Assignment,
  type CourseVersion,
  type Files,
} from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { filesOfPictures, picturesIn } from "@bingo-kit/authoring";
import { InputError } from "@bingo-kit/basics";
import { packageFile } from "@bingo-kit/basics/node";
import { portableGrader } from "@bingo-kit/grader/node";

const CHECKER = ".kit/student/dist/folder/main.js";
const TSX_VERSION = "4.23.16";

const WRITE_CASE = "Write the failing case";

function launching(name: string, file: string, preLaunchTask?: string): object {
  return {
    name,
    type: "node",
    request: "launch",
    program: `\${workspaceFolder}/${file}`,
    runtimeArgs: ["--import", "tsx"],
    console: "integratedTerminal",
    internalConsoleOptions: "neverOpen",
    skipFiles: ["<node_internals>/**", "**/node_modules/**", "**/.kit/**"],
    preLaunchTask,
  };
}

const DEBUGGER = {
  version: "0.2.0",
  configurations: [
    launching("Run my program", MAIN_FILE),
    launching("Debug the failing check", CASE_FILE, WRITE_CASE),
  ],
};

const EDITOR_TASKS = {
  version: "2.0.0",
  tasks: [
    {
      label: WRITE_CASE,
      type: "process",
      command: "node",
      args: [CHECKER, "write-case"],
      problemMatcher: [],
    },
  ],
};

const EDITOR_SETTINGS = {
  "js/ts.tsdk.path": "node_modules/typescript/lib",
  "js/ts.tsdk.promptToUseWorkspaceVersion": true,
  "files.exclude": { ".kit": true, node_modules: true },
};

/** It prints the report, and puts it on the run's summary page. The run fails until every public check passes. */
const WORKFLOW = `name: Public checks
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm install --no-audit --no-fund
      - name: Run the public checks
        shell: bash
        run: npm test --silent 2>&1 | tee report.txt
      - name: Show the report
        if: \${{ !cancelled() }}
        run: sed 's/^/    /' report.txt >> "$GITHUB_STEP_SUMMARY"
`;

/** Every file of a student's workspace, for the assignment in `folder`. An update has none of the student's own. */
export async function workspaceFiles(
  folder: string,
  {
    isUpdate,
    forGitHub,
    version,
  }: { isUpdate?: boolean; forGitHub?: boolean; version?: CourseVersion } = {},
): Promise<Record<string, string | Uint8Array>> {
  const assignment = await loadAssignment(folder, { publicOnly: true, ...version });
  const { pictures } = await picturesIn(folder, assignment.handout);
  const checker = portableGrader(assignment, "student/dist/folder", ".kit");
  const made: Files = {
    ...checker.files,
    "README.md": assignment.handout,
    "package.json": toJson(packageOf(assignment, checker.dependencies)),
    "tsconfig.json": toJson({ compilerOptions: STUDENT_COMPILER_OPTIONS, include: ["src"] }),
    // Written here because npm leaves a .gitignore out of a package.
    ".gitignore": `node_modules/\n.kit/hints.json\n.kit/case-*\n${CASE_FILE}\n*.zip\n`,
    ".vscode/launch.json": toJson(DEBUGGER),
    ".vscode/settings.json": toJson(EDITOR_SETTINGS),
    ...(forGitHub && { ".github/workflows/checks.yml": WORKFLOW }),
  };

  const starter = join(folder, "starter");
  const clash = Object.keys(assignment.starter).find((path) => path in made);
  if (clash) throw new InputError(`${starter}: remove ${clash}, as the kit writes that file`);
  if (!(MAIN_FILE in assignment.starter)) {
    throw new InputError(`${starter}: add ${MAIN_FILE}, which npm start runs`);
  }
  // A starter may have files of these names, and then its own are kept.
  const extras = { "TYPESCRIPT.md": languageGuide(), ".vscode/tasks.json": toJson(EDITOR_TASKS) };
  const all = Object.entries(
    handInFiles(assignment, { ...extras, ...assignment.starter, ...made }),
  );
  const texts = all.filter(([path]) => !(isUpdate && assignment.studentFiles.includes(path)));
  return { ...filesOfPictures(pictures), ...Object.fromEntries(texts) };
}

export function languageGuide(): string {
  return readFileSync(packageFile("student/TYPESCRIPT.md"), "utf8");
}

function packageOf({ id }: Assignment, dependencies: Record<string, string>): object {
  return {
    name: `${id}-assignment`,
    private: true,
    // None uses node_modules/.bin, whose links cannot be made on a USB stick or a shared drive.
    scripts: {
      start: `node --import tsx ${MAIN_FILE}`,
      try: "node --import tsx",
      test: `node ${CHECKER} test`,
      watch: `node ${CHECKER} watch`,
      hint: `node ${CHECKER} hint`,
      case: `node ${CHECKER} case`,
      submit: `node ${CHECKER} submit`,
    },
    // Not devDependencies, which some machines are set to leave out.
    dependencies: { ...dependencies, tsx: TSX_VERSION },
    allowScripts: { esbuild: true },
  };
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
