import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { range } from "@bingo-kit/core";
import { expect } from "vitest";
import { REPOSITORY } from "./repository.ts";

export const EXAMPLE = join(REPOSITORY, "docs/example");

/** Answers to the docs' example, which score 100 and 70. */
export const RIGHT = readFileSync(join(EXAMPLE, "solution/src/words.ts"), "utf8");
export const WRONG = 'export const countWords = (text: string) => text.split(" ").length;\n';

/** Text that must stay text in every page. */
export const MARKUP = "</script><img src=x onerror=alert(1)>";

/** Texts of 256 MB, as types. */
export const HUGE_TYPE = [
  'type S0 = "aaaaaaaaaaaaaaaa";',
  ...range(0, 23).map((n) => `type S${n + 1} = \`\${S${n}}\${S${n}}\`;`),
  ...range(0, 7).map((n) => `let u${n}: Uppercase<\`${n}\${S24}\`> = "x";\n`),
].join("\n");

export function edit(path: string, find: string, replacement: string): void {
  const text = readFileSync(path, "utf8");
  expect(text).toContain(find);
  writeFileSync(
    path,
    text.replace(find, () => replacement),
  );
}

/** The docs' example assignment, far from the kit, with some edits. */
export function exampleWith(edits: [path: string, find: string, replacement: string][]): string {
  const folder = temporaryFolder();
  cpSync(EXAMPLE, folder, { recursive: true });
  for (const [path, find, replacement] of edits) edit(join(folder, path), find, replacement);
  return folder;
}
