// Opens what the lab of release 0.2.0 stored or handed in. It had no boards, and other questions.
import { boardFileOf, filesWhere, inside, ORIGINAL, type Files } from "@bingo-kit/assignment";
import type { Entry } from "@bingo-kit/basics";
import { assignment } from "../../page/state/content.ts";
import { kept } from "../../page/state/files.ts";
import { takeWithSpareFiles } from "../../storage/zip.ts";
import { programs, withoutStarter } from "./programs.ts";

const ANSWERS_FILE = "ANSWERS.md";
const EDITED = "edited/";

/** By where the answer was stored. */
const OLD_QUESTIONS: Files = {
  "answers/easiest.txt":
    "In which program was the change easiest to make, and what about its design made it so?",
  "answers/mistake.txt":
    "In which would a slip in the change be hardest to notice? How would you test for it?",
  "answers/untouched.txt":
    "Which files did you not need to open? What kept the change out of them?",
  "answers/larger.txt":
    "Now the card becomes 6×6. About how many lines would you change in each program, and why?",
};

function belowNewQuestions(oldAnswers: string): string {
  return `${assignment.starter[ANSWERS_FILE]}\n# Your answers in an earlier version of the lab\n\n${oldAnswers}`;
}

/** For a zip that holds no board. */
export function isOldHandIn(entries: readonly Entry[]): boolean {
  return programs.some(({ id }) =>
    entries.some(({ path }) => path.includes(`/${ORIGINAL}${id}/src/`)),
  );
}

export async function readOldHandIn(entries: readonly Entry[]): Promise<Files> {
  // Work with no board is refused, so it gets one from the starter.
  const path = boardFileOf(programs[0]);
  const bytes = new TextEncoder().encode(assignment.starter[path]);
  const board: Entry = {
    kind: "file",
    path,
    size: bytes.length,
    read: () => Promise.resolve(bytes),
  };
  const { files } = await takeWithSpareFiles(assignment, [...entries, board]);
  if (ANSWERS_FILE in files) files[ANSWERS_FILE] = belowNewQuestions(files[ANSWERS_FILE]);
  return files;
}

/** That lab kept each original, only the files that were edited, and each answer by itself. */
export async function upgradeStoredWork(): Promise<void> {
  const stored = kept.files.value;
  const oldPaths = Object.keys(stored).filter(
    (path) => path.startsWith(EDITED) || path.startsWith("handout/") || path in OLD_QUESTIONS,
  );
  if (oldPaths.length === 0) return;

  const present = withoutStarter(stored);
  kept.write(filesWhere(inside(ORIGINAL, stored), (path) => !(path in present)));
  for (const [path, text] of Object.entries(inside(EDITED, stored))) {
    // Each write keeps the text before it as a version.
    for (const version of kept.versionsOf(EDITED + path)) kept.write({ [path]: version.text });
    kept.write({ [path]: text });
  }
  const answers = Object.entries(OLD_QUESTIONS)
    .filter(([path]) => stored[path])
    .map(([path, question]) => `## ${question}\n\n${stored[path]}\n`);
  if (answers.length > 0) kept.write({ [ANSWERS_FILE]: belowNewQuestions(answers.join("\n")) });

  // The old goes only once the new is stored.
  await new Promise<void>((resolve) =>
    kept.writesUnderWay.subscribe((count) => count === 0 && resolve()),
  );
  if (!kept.isBroken.value) kept.delete(oldPaths);
}
