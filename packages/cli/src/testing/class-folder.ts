import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { CANVAS_CLASS } from "@bingo-kit/testing/canvas-class";

interface ClassFolder {
  cwd: string;
  args: (assignment: string) => string[];
  inOut: (name: string) => string;
  read: (name: string) => string;
}

export function classFolder(): ClassFolder {
  const cwd = temporaryFolder(CANVAS_CLASS);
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
