import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/authoring";
import { portableGrader } from "@bingo-kit/grader";
import { STUDENT_COMPILER_OPTIONS, type Assignment, type Files } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";

const CHECKER = "node .kit/workspace/dist/main.js";
const PROGRAM = "src/main.ts";
const TSX_VERSION = "4.23.16";

const DEBUGGER = {
  version: "0.2.0",
  configurations: [
    {
      name: "Run my program",
      type: "node",
      request: "launch",
      program: `\${workspaceFolder}/${PROGRAM}`,
      runtimeArgs: ["--import", "tsx"],
      console: "integratedTerminal",
      skipFiles: ["<node_internals>/**", "**/node_modules/**"],
    },
  ],
};

const EDITOR_SETTINGS = {
  "typescript.tsdk": "node_modules/typescript/lib",
  "typescript.enablePromptUseWorkspaceTsdk": true,
  "files.exclude": { ".kit": true, node_modules: true },
};

/** Every file of a student's workspace, for the assignment in `folder`. */
export async function workspaceFiles(folder: string): Promise<Files> {
  const assignment = await loadAssignment(folder, { publicOnly: true });
  const checker = portableGrader(assignment, "workspace", ".kit");
  const made: Files = {
    ...checker.files,
    "README.md": assignment.handout,
    "package.json": toJson(packageOf(assignment, checker.dependencies)),
    "tsconfig.json": toJson({ compilerOptions: STUDENT_COMPILER_OPTIONS, include: ["src"] }),
    // Written here because npm leaves a .gitignore out of a package.
    ".gitignore": "node_modules/\n.kit/hints.json\n*.zip\n",
    ".vscode/launch.json": toJson(DEBUGGER),
    ".vscode/settings.json": toJson(EDITOR_SETTINGS),
  };

  const starter = join(folder, "starter");
  const clash = Object.keys(assignment.starter).find((path) => path in made);
  if (clash) throw new InputError(`${starter}: remove ${clash}, as the kit writes that file`);
  if (!(PROGRAM in assignment.starter)) {
    throw new InputError(`${starter}: add ${PROGRAM}, which npm start runs`);
  }
  return { ...assignment.starter, ...made };
}

function packageOf({ id }: Assignment, dependencies: Record<string, string>): object {
  return {
    name: `${id}-assignment`,
    private: true,
    scripts: {
      start: `tsx ${PROGRAM}`,
      test: `${CHECKER} test`,
      watch: `${CHECKER} watch`,
      hint: `${CHECKER} hint`,
      submit: `${CHECKER} submit`,
    },
    // Not devDependencies, which some machines are set to leave out.
    dependencies: { ...dependencies, tsx: TSX_VERSION },
    allowScripts: { esbuild: true },
  };
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
