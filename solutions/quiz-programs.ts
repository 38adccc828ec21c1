import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment, Files } from "@bingo-kit/assignment";
import { parse } from "yaml";

type Programs = Record<string, Record<string, string | Record<string, string[]>>>;

/** The programs of quiz-programs.yaml for one assignment, by name. */
export function quizPrograms(assignment: Assignment, reference: Files): [string, Files][] {
  const text = readFileSync(join(import.meta.dirname, "quiz-programs.yaml"), "utf8");
  return Object.entries((parse(text) as Programs)[assignment.id]).map(([name, program]) => {
    if (typeof program === "string") return [name, withGotBingo(program, reference)];
    const files: Files = {};
    for (const path of assignment.studentFiles) files[path] = assignment.starter[path];
    for (const [path, pieces] of Object.entries(program)) files[path] = pieces.join("");
    return [name, files];
  });
}

function withGotBingo(methods: string, reference: Files): Files {
  const path = "src/BingoCard.ts";
  const indented = methods.replace(/^(?=.)/gm, "  ");
  return {
    ...reference,
    [path]: reference[path].replace(/^ {2}gotBingo\(\)[^]*?^ {2}}\r?\n/m, () => indented),
  };
}
