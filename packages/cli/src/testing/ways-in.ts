// One class of the docs' example, as each platform gives it. Ada earns 100, and Bo 70: for being
// three days late, where the platform can say so.
import { execFileSync } from "node:child_process";
import { makeZip } from "@bingo-kit/basics";
import { RIGHT, WRONG } from "@bingo-kit/testing/example";

const DUE = "due: 2026-03-09 23:59\ntimeZone: America/Toronto\n";
const BY_THE_DAY = `${DUE}latePenalty: 10%\nperDay: true\n`;

export const CANVAS_GRADEBOOK = `Student,ID,Section,Bingo (9)
Points Possible,,,100
Ada,1,A,
Bo,2,A,
`;
export const GIT_ROSTER = "identifier,github_username,name\n1,ada,Ada\n2,bo,Bo\n";

interface WayIn {
  name: string;
  /** What `grade-class` takes after the assignment, beside `--gradebook gradebook.csv`. */
  source: string;
  files: Record<string, string | Uint8Array>;
  /** When each of these folders was last committed to. */
  commits?: Record<string, string>;
}

export const WAYS_IN: WayIn[] = [
  {
    name: "Canvas",
    source: "download.zip",
    files: {
      "download.zip": makeZip({ "ada_1_101_words.ts": RIGHT, "bo_LATE_2_102_words.ts": RIGHT }),
      "gradebook.csv": CANVAS_GRADEBOOK,
      // Canvas says who is late, and not by how much.
      "graded/policy.yaml": `${DUE}latePenalty: 30%\n`,
    },
  },
  {
    name: "Moodle",
    source: "download.zip",
    files: {
      "download.zip": makeZip({
        "Ada_1_assignsubmission_file/words.ts": RIGHT,
        "Bo_2_assignsubmission_file/words.ts": RIGHT,
      }),
      "gradebook.csv": `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 1,Ada,Submitted for grading,,100,"Monday, 9 March 2026, 8:00 PM",-
Participant 2,Bo,Submitted for grading - 2 days 20 hours late,,100,"Thursday, 12 March 2026, 8:00 PM",-
`,
      "graded/policy.yaml": BY_THE_DAY,
    },
  },
  {
    name: "Blackboard",
    source: "download.zip",
    files: {
      "download.zip": makeZip({
        "Words_ada_attempt_2026-03-09-20-00-00_words.ts": RIGHT,
        "Words_bo_attempt_2026-03-12-20-00-00_words.ts": RIGHT,
      }),
      "gradebook.csv": `Last Name,First Name,Username,Words [Total Pts: 100 Score] |77
One,Ada,ada,
Two,Bo,bo,
`,
      "graded/policy.yaml": BY_THE_DAY,
    },
  },
  {
    name: "Brightspace",
    source: "download.zip",
    files: {
      "download.zip": makeZip({
        "501-9 - Ada One - Mar 9, 2026 800 PM - words.ts": RIGHT,
        "502-9 - Bo Two - Mar 12, 2026 800 PM - words.ts": RIGHT,
      }),
      "gradebook.csv": `OrgDefinedId,Last Name,First Name,Words Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator
#1,One,Ada,,#
#2,Two,Bo,,#
`,
      "graded/policy.yaml": BY_THE_DAY,
    },
  },
  {
    name: "Gradescope's export",
    source: "download.zip",
    files: {
      "download.zip": makeZip({
        "assignment_5_export/submission_901/words.ts": RIGHT,
        "assignment_5_export/submission_902/words.ts": RIGHT,
        "assignment_5_export/submission_metadata.yml": `---
submission_901:
  :submitters:
  - :name: Ada
    :sid: '1'
  :created_at: 2026-03-10 00:00:00.000000000 Z
submission_902:
  :submitters:
  - :name: Bo
    :sid: '2'
  :created_at: 2026-03-13 00:00:00.000000000 Z
`,
      }),
      "gradebook.csv": CANVAS_GRADEBOOK,
      "graded/policy.yaml": BY_THE_DAY,
    },
  },
  {
    name: "git clones",
    source: "clones --roster roster.csv",
    files: {
      "clones/words-ada/src/words.ts": RIGHT,
      "clones/words-bo/src/words.ts": RIGHT,
      "roster.csv": GIT_ROSTER,
      "gradebook.csv": CANVAS_GRADEBOOK,
      "graded/policy.yaml": BY_THE_DAY,
    },
    commits: {
      "clones/words-ada": "2026-03-09T20:00:00-04:00",
      "clones/words-bo": "2026-03-12T20:00:00-04:00",
    },
  },
  {
    name: "a plain folder",
    source: "work",
    files: {
      "work/1/src/words.ts": RIGHT,
      "work/2.zip": makeZip({ "src/words.ts": WRONG }),
      "gradebook.csv": CANVAS_GRADEBOOK,
    },
  },
];

/** Makes the folder a repository with one commit. It is packed, as a fresh clone is. */
export function commitAll(folder: string, time: string): void {
  const env = { ...process.env, GIT_COMMITTER_DATE: time };
  const commit = "-c user.name=Student -c user.email=student@example.invalid commit -m Work";
  for (const command of ["init", "add -A", commit, "gc"])
    execFileSync("git", command.split(" "), { cwd: folder, env, stdio: "pipe" });
}
