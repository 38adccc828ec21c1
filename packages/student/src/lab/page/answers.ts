// The questions are the headings of the assignment's ANSWERS.md, and each answer is kept by itself.
import type { Files } from "@bingo-kit/assignment";
import { kept, lab } from "./programs.ts";

export const ANSWERS_FILE = lab.manual[0].file;
const HEADING = /^## (.*)$/gm;
const NAMES = ["easiest", "mistake", "untouched", "larger"];

const ASKED = Array.from(lab.starter[ANSWERS_FILE].matchAll(HEADING), ([, question], at) => ({
  question,
  path: `answers/${NAMES[at]}.txt`,
}));

/** The name is only for the saved page, so that a zip can be marked anonymously. */
export const QUESTIONS = [{ question: "Your name", path: "answers/name.txt" }, ...ASKED];

export function answerAt(path: string): string {
  return path in kept.files.value ? kept.files.value[path] : "";
}

export function answersAsText(): string {
  // A line of an answer must not pass for a heading.
  return ASKED.map(
    ({ question, path }) => `## ${question}\n\n${answerAt(path).replace(HEADING, " $&")}\n`,
  ).join("\n");
}

/** The answers that such a text holds, as they are kept. */
export function answersIn(text: string): Files {
  const answers = text.split(/^## .*$/m).slice(1);
  return Object.fromEntries(
    ASKED.map(({ path }, at) => [path, answers.at(at)?.trim() ?? ""] as const).filter(
      ([, answer]) => answer,
    ),
  );
}
