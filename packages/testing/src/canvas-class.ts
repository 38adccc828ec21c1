// A small Canvas download of the example assignment, with a gradebook.
import { makeZip } from "@bingo-kit/basics";
import { MARKUP, RIGHT, WRONG } from "./example.ts";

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

export const CANVAS_CLASS = {
  "download.zip": DOWNLOAD,
  "canvas.csv": gradebook(["", "", "EX", "4", "", "", "7"]),
};
