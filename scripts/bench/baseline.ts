// The least that an autograder built on vitest can cost: a process for each submission, which
// imports it and runs one trivial test.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { runNode } from "./timing.ts";

const TRIVIAL_TEST = `import { expect, it } from "vitest";
const submission = await import(process.env.SUBMISSION);
it("loads", () => expect(submission).toBeDefined());
`;

export class Baseline {
  constructor(private readonly folder: string) {
    writeFileAtomically(join(folder, "trivial.test.js"), TRIVIAL_TEST);
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  }

  async run(submission: string): Promise<void> {
    await runNode([resolve("node_modules/vitest/vitest.mjs"), "run"], {
      cwd: this.folder,
      env: { SUBMISSION: join(submission, "src/Bingo.ts") },
    });
  }

  async runAll(submissions: string[], atOnce: number): Promise<void> {
    const waiting = submissions.values();
    const takeTurns = async (): Promise<void> => {
      for (const submission of waiting) await this.run(submission);
    };
    await Promise.all(Array.from({ length: atOnce }, takeTurns));
  }
}
