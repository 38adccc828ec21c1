import {
  failuresIn,
  FULL_SCORE,
  sumOf,
  TASK_HEADING,
  untouchedFilesOf,
  type Assignment,
  type CheckSummary,
  type Files,
  type Report,
} from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import type { Grader } from "@bingo-kit/grader";
import type { Answers } from "./answers.ts";
import { describeCheck, groupedByCause, listed, type Claim, type Complaint } from "./claim.ts";
import { mistakeClaims } from "./mistakes.ts";
import { pictureClaims } from "./pictures.ts";

interface Subject {
  folder: string;
  assignment: Assignment;
  answers: Answers;
  checks: CheckSummary[];
  grader: Pick<Grader, "grade" | "typeErrors">;
  /** How many seeds each right answer is graded with. */
  seeds: number;
  /** How many pairs of seeded mistakes are graded. */
  pairs?: number;
}

export async function verify(subject: Subject): Promise<Claim[]> {
  const { assignment, answers, checks, grader, pairs = 0 } = subject;
  const [starter, losses] = await Promise.all([starterClaim(subject), lossesOf(subject)]);
  const wrong = new Set(losses.map(({ who }) => who));
  const grade = (files: Files): Promise<Report> => grader.grade(assignment, { files, notes: [] });
  // In an answer that is itself wrong, every seeded mistake would repeat the same failure.
  const seeded = answers.seeded.filter(({ answer }) => !wrong.has(answer));
  const mistakes = wrong.has("reference")
    ? [
        {
          statement: "the seeded mistakes wait until the reference has full marks",
          problems: [],
          isOpen: true,
        },
      ]
    : await mistakeClaims(
        { ...answers, seeded },
        { pairs, isCopy: assignment.copiedFrom !== undefined },
        grade,
      );
  return [
    fairnessClaim(subject, losses),
    ...(wrong.has("reference") ? [] : [await browserClaim(subject)]),
    pointsClaim(checks),
    tasksClaim(assignment, checks),
    ...(await pictureClaims(subject.folder, assignment.handout)),
    starter,
    ...mistakes,
    ...namingClaims(subject),
  ];
}

function pointsClaim(checks: CheckSummary[]): Claim {
  const total = sumOf(checks, "maxPoints");
  const hidden = checks.filter((check) => check.hidden).length;
  return {
    statement: `${plural(checks.length, "check")}, ${hidden} of them hidden, add up to ${FULL_SCORE} points`,
    problems: total === FULL_SCORE ? [] : [`they add up to ${total}`],
  };
}

function tasksClaim({ handout, tasks }: Assignment, checks: CheckSummary[]): Claim {
  const headings = [...handout.matchAll(TASK_HEADING)];
  const inHandout = headings.map(([, task]) => task).join(", ");
  const inChecks = [...new Set(checks.map(({ task }) => task))].join(", ");
  const inManifest = tasks.map((_, index) => index + 1).join(", ");

  const problems = [];
  if (inHandout !== inChecks || inChecks !== inManifest) {
    problems.push(
      `README.md has tasks [${inHandout}], the checks [${inChecks}], and assignment.json [${inManifest}]`,
    );
  }
  for (const [, task, promised] of headings) {
    const points = sumOf(
      checks.filter((check) => check.task === Number(task)),
      "maxPoints",
    );
    if (promised && Number(promised) !== points) {
      problems.push(
        `README.md gives task ${task} ${promised} points, and its checks give ${points}`,
      );
    }
  }
  return {
    statement: `the handout and the checks agree on ${plural(tasks.length, "task")}`,
    problems,
  };
}

async function starterClaim({ assignment, grader }: Subject): Promise<Claim> {
  const files = untouchedFilesOf(assignment);
  const { checks } = await grader.grade(assignment, { files, notes: [] });
  const passed = checks.filter(({ status }) => status === "passed").map(({ id }) => id);
  const problems = [
    ...(await grader.typeErrors(assignment, { files, notes: [] })),
    ...(passed.length > 0 ? [`it passes ${passed.join(", ")}`] : []),
    ...checks
      .filter(({ status }) => status === "error")
      .slice(0, 1)
      .map(describeCheck),
  ];
  return { statement: "the starter type-checks and scores 0", problems };
}

/** The first check that each right answer fails, on the first seed on which it fails one. */
async function lossesOf({ assignment, answers, grader, seeds }: Subject): Promise<Complaint[]> {
  const runs = answers.right.map(async ({ name: who, files }) => {
    const reports = await Promise.all(
      Array.from({ length: seeds }, (_, index) =>
        grader.grade(assignment, { files, notes: [] }, index + 1),
      ),
    );
    const seed = reports.findIndex((report) => failuresIn(report).length > 0) + 1;
    if (seed === 0) return [];
    const [{ id, status, message }] = failuresIn(reports[seed - 1]);
    return {
      who,
      cause: `${id} (${status})${seed > 1 ? `, on seed ${seed}` : ""}`,
      detail: message,
    };
  });
  return (await Promise.all(runs)).flat();
}

function fairnessClaim({ answers, seeds }: Subject, losses: Complaint[]): Claim {
  const areOthers = losses.length > 0 && losses[0].who !== "reference";
  return {
    statement: `full marks for ${plural(answers.right.length, "right answer")}, on ${plural(seeds, "seed")} each`,
    problems: groupedByCause(losses),
    notes: areOthers
      ? ["If an answer no longer fits the handout, delete its folder in solution/others."]
      : [],
  };
}

/** The page runs the public checks, with a smaller stack than Node gives. */
async function browserClaim({ assignment, answers, grader }: Subject): Promise<Claim> {
  const report = await grader.grade(
    { ...assignment, limits: { ...assignment.limits, hasBrowserStack: true } },
    { files: answers.right[0].files, notes: [] },
  );
  const failures = failuresIn(report).filter(({ hidden }) => !hidden);
  return {
    statement: "the reference passes the public checks with the web page's smaller stack",
    problems: failures.slice(0, 1).map(describeCheck),
    notes: failures.length > 0 ? ["Give that check a smaller input, or move it to hidden.ts."] : [],
  };
}

function namingClaims({ assignment, answers }: Subject): Claim[] {
  const ids = Object.keys(assignment.mistakes);
  if (ids.length === 0) return [];
  const lackingIn = (seeded: { mistake?: string }[]): string[] =>
    ids.filter((id) => !seeded.some(({ mistake }) => mistake === id));
  const unproven = lackingIn(answers.seeded);
  const undeclared = lackingIn([...answers.seeded, ...answers.misfits, ...answers.withoutAnswer]);
  const isOpen = undeclared.length === 0 && unproven.length > 0;
  return [
    {
      statement: isOpen
        ? `these mistake ids are not proven, as their seeded mistakes are out of use: ${listed(unproven)}`
        : `a seeded mistake for each of ${plural(ids.length, "mistake id")}`,
      problems:
        undeclared.length > 0 ? [`mistakes.yaml has none for ${undeclared.join(", ")}`] : [],
      isOpen,
    },
  ];
}
