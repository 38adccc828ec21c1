import {
  FULL_SCORE,
  sumOf,
  untouchedFilesOf,
  type Assignment,
  type CheckSummary,
  type Judge,
} from "@bingo-kit/judge";
import { plural } from "@bingo-kit/text";
import type { Answers } from "./answers.ts";
import { describeCheck, type Claim } from "./claim.ts";
import { mistakeClaims } from "./mistakes.ts";

const TASK_HEADING = /^#+ Task (\d+)\b.*?(?:\((\d+) points?\))?$/gm;

interface Subject {
  assignment: Assignment;
  answers: Answers;
  checks: CheckSummary[];
  grader: Pick<Judge, "grade" | "typeErrors">;
  /** How many seeds each right answer is graded with. */
  seeds: number;
  /** How many pairs of seeded mistakes are graded. */
  pairs?: number;
}

export async function verify(subject: Subject): Promise<Claim[]> {
  const { assignment, answers, checks, grader, pairs = 0 } = subject;
  const graded = await Promise.all([
    starterClaim(subject),
    fairnessClaim(subject),
    mistakeClaims(answers.seeded, pairs, (files) => grader.grade(assignment, { files, notes: [] })),
  ]);
  return [
    pointsClaim(checks),
    tasksClaim(assignment, checks),
    ...graded.flat(),
    namingClaim(subject),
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
  const problems = [
    ...(await grader.typeErrors(assignment, { files, notes: [] })),
    ...checks.filter(({ status }) => status === "passed").map(({ id }) => `it passes ${id}`),
    ...checks.filter(({ status }) => status === "error").map(describeCheck),
  ];
  return { statement: "the starter type-checks and scores 0", problems };
}

async function fairnessClaim({ assignment, answers, grader, seeds }: Subject): Promise<Claim> {
  const runs = answers.right.flatMap(({ name, files }) =>
    Array.from({ length: seeds }, async (_, index) => {
      const { checks } = await grader.grade(assignment, { files, notes: [] }, index + 1);
      const lost = checks.find(({ status }) => status !== "passed");
      return lost ? [`${name}, on seed ${index + 1}: ${describeCheck(lost)}`] : [];
    }),
  );
  const statement = `full marks for ${plural(answers.right.length, "right answer")}, on ${plural(seeds, "seed")} each`;
  return { statement, problems: (await Promise.all(runs)).flat() };
}

function namingClaim({ assignment, answers }: Subject): Claim {
  const ids = Object.keys(assignment.mistakes);
  const unseeded = ids.filter((id) => !answers.seeded.some(({ mistake }) => mistake === id));
  return {
    statement: `a seeded mistake for each of ${plural(ids.length, "mistake id")}`,
    problems: unseeded.map((id) => `mistakes.yaml has none for ${id}`),
  };
}
