import type { WrittenCase } from "./write-case.ts";

/** Whoever runs a case supplies this file. */
export const CASE_SETUP_FILE = ".kit/case-setup.ts";

export function caseSource({ code }: WrittenCase): string {
  const names = code.includes("seedRandom(") ? "{ seedRandom } from " : "";
  return `import ${names}"./${CASE_SETUP_FILE.replace(/\.ts$/, "")}";\n${code}`;
}
