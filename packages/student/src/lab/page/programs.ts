// The programs that the student brings to the lab.
import {
  boardFileOf,
  filesWhere,
  inside,
  isUntouched,
  MAIN_FILE,
  programAt,
  type Assignment,
  type Files,
  type OwnProgram,
} from "@bingo-kit/assignment";
import { assignment } from "../../page/state/content.ts";
import { ownFiles } from "../../page/state/files.ts";

export const programs = assignment.programs ?? [];

/** Whether the file belongs to the program itself, and not to the board that the lab adds. */
export function isPartOf(program: OwnProgram, path: string): boolean {
  return programAt(assignment, path) === program && path !== boardFileOf(program);
}

export function withoutStarter(files: Files): Files {
  return filesWhere(
    files,
    (path) => !(path in assignment.starter && isUntouched(assignment, path, files[path])),
  );
}

export function isOpen(program: OwnProgram): boolean {
  return Object.keys(withoutStarter(ownFiles.value)).some((path) => isPartOf(program, path));
}

/** The program's own assignment, as far as the lab's starter tells: enough to read its zip. */
export function assignmentOf(program: OwnProgram): Assignment {
  const folder = `${program.id}/`;
  const starter = filesWhere(assignment.starter, (path) => isPartOf(program, path));
  return {
    ...assignment,
    programs: undefined,
    starter: { ...inside(folder, starter), [MAIN_FILE]: "" },
    studentFiles: assignment.studentFiles
      .filter((path) => isPartOf(program, path))
      .map((path) => path.slice(folder.length)),
  };
}
