// A small Canvas download of the example assignment, with a gradebook.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { RIGHT, WRONG } from "./example.ts";

export const MARKUP = "</script><img src=x onerror=alert(1)>";
export const DOWNLOAD = makeZip({
  "right_1_101_words.ts": RIGHT,
  "wrong_LATE_2_102_work.zip": makeZip({ "src/words.ts": `// ${MARKUP}\n${WRONG}` }),
  "=1+1_3_103_words.ts": `export function countWords() { throw new Error("${MARKUP}"); }`,
  "essay_4_104_essay.pdf": "%PDF",
  "broken_5_105_work.zip": "not a zip",
  "endless_6_106_words.ts": "for (;;);",
});
const NAMES = ["right", "wrong", "=1+1", "essay", "broken", "endless", "s"];
const gradebook = (cells: string[]): string =>
  `Student,ID,Section,Words (9)\nPoints Possible,,,10\n${cells.map((cell, index) => `${NAMES[index]},${index + 1},A,${cell}\n`).join("")}`;

interface ClassFolder {
  cwd: string;
  args: (assignment: string) => string[];
  inOut: (name: string) => string;
  read: (name: string) => string;
}

export function classFolder(): ClassFolder {
  const cwd = temporaryFolder({
    "download.zip": DOWNLOAD,
    "canvas.csv": gradebook(["", "", "EX", "4", "", "", "7"]),
  });
  const args = (assignment: string): string[] => [
    "grade-class",
    assignment,
    "download.zip",
    "--out",
    "out dir",
    "--gradebook",
    "canvas.csv",
    "--jobs",
    "1",
  ];
  const inOut = (name: string): string => join(cwd, "out dir", name);
  return { cwd, args, inOut, read: (name) => readFileSync(inOut(name), "utf8") };
}
