import { join } from "node:path";
import type { Files } from "@bingo-kit/judge";
import type { ImportedClass } from "../store/store.ts";
import { readFixes } from "./fixes.ts";
import { openMarks, type TypedMarks } from "./marks.ts";
import { openPolicy, type Policy } from "./policy.ts";

/** All that people have typed into a class's folder. */
export interface Rules {
  policy: Policy;
  marks: Map<string, TypedMarks>;
  fixes: Map<string, Files>;
  /** About what was typed and is not used. */
  warnings: string[];
}

export async function readRules(
  folder: string,
  imported: ImportedClass,
  checkIds: readonly string[],
): Promise<Rules> {
  const policy = openPolicy(join(folder, "policy.yaml"), checkIds);
  const typed = openMarks(join(folder, "marks.csv"), imported, policy);
  const fixed = await readFixes(join(folder, "fixes"), imported);
  return {
    policy,
    marks: typed.marks,
    fixes: fixed.fixes,
    warnings: [...typed.warnings, ...fixed.warnings],
  };
}
