// A small class on the disk, which tests grade and mark in their own process.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { gradeClass, type ClassOptions } from "@bingo-kit/classroom";
import type { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE, RIGHT } from "@bingo-kit/testing/example";

export const WORDS = "src/words.ts";
/** This scores 0. */
export const BROKEN = RIGHT.replace(/\}\s*$/, "");

export class Course {
  readonly root: string;

  constructor(
    private readonly grader: GraderPool,
    files: Record<string, string | Uint8Array>,
    private readonly assignment: Promise<Assignment> = loadAssignment(EXAMPLE),
  ) {
    this.root = temporaryFolder(files);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  write(name: string, text: string): void {
    writeFileAtomically(this.path(name), text);
  }

  copy(from: string, to: string): void {
    cpSync(this.path(from), this.path(to), { recursive: true });
  }

  async grade(out = "out", options: Partial<ClassOptions> = {}): ReturnType<typeof gradeClass> {
    return gradeClass(
      await this.assignment,
      this.path("in"),
      { out: this.path(out), ...options },
      this.grader,
      () => undefined,
    );
  }

  async totals(out?: string, options?: Partial<ClassOptions>): Promise<(number | null)[]> {
    return (await this.grade(out, options)).results.students.map(({ total }) => total);
  }
}
