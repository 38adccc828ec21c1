// Proves what seeded mistakes cost and how they are named: alone, and two at a time.
import { FULL_SCORE, type Files, type Report } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { combine, type Answers, type SeededMistake } from "./answers.ts";
import { groupedByCause, listed, type Claim, type Complaint } from "./claim.ts";
import { spread } from "./spread.ts";

/** One mistake must not cost more than this, unless it says so or other tasks cannot work without it. */
const HIGHEST_COST = 40;

type Grade = (files: Files) => Promise<Report>;

interface Graded extends SeededMistake {
  report: Report;
}

export async function mistakeClaims(
  { seeded, misfits, withoutAnswer }: Answers,
  { pairs, isCopy }: { pairs: number; isCopy: boolean },
  grade: Grade,
): Promise<Claim[]> {
  const graded = await Promise.all(
    seeded.map(async (one) => ({ ...one, report: await grade(one.files) })),
  );
  const singles = singlesClaim(graded, isCopy);
  singles.problems.unshift(
    ...groupedByCause(misfits.map(({ name, cause }) => ({ who: `"${name}"`, cause }))),
  );
  if (withoutAnswer.length > 0) {
    const gone = listed([...new Set(withoutAnswer.map(({ answer }) => answer))]);
    singles.notes?.push(
      `${withoutAnswer.length} more are out of use, as solution/others has no ${gone}`,
    );
  }
  // A pair would only repeat what is wrong with one of its two.
  const sample = samplePairs(
    graded.filter((one) => problemWith(one).length === 0 && (isCopy || driftOf(one).length === 0)),
    pairs,
  );
  return [singles, ...(sample.length > 0 ? [await pairsClaim(sample, grade)] : [])];
}

function costOf({ score }: Report): number {
  return FULL_SCORE - score;
}

function namesIn({ checks }: Report): string[] {
  return [...new Set(checks.flatMap(({ mistake }) => mistake ?? []))];
}

/** In a copy, points are moved and the costs that came with it drift, which is no fault. */
function singlesClaim(graded: Graded[], isCopy: boolean): Claim {
  if (graded.length === 0)
    return {
      statement: "no mistake is seeded, so nothing shows that the checks are strict",
      problems: [],
      notes: [],
      isOpen: true,
    };
  const named = graded.filter(({ mistake }) => mistake).length;
  const sound = graded.filter((one) => problemWith(one).length === 0);
  const problems = complaintsAbout(graded, problemWith);
  const drifts = complaintsAbout(sound, driftOf);
  const byCost = graded.toSorted((a, b) => costOf(a.report) - costOf(b.report));
  return {
    statement: `${plural(graded.length, "seeded mistake")} caught, each in its own task: ${named} named, ${graded.length - named} left unnamed`,
    problems: isCopy ? problems : [...problems, ...drifts],
    notes: isCopy ? drifts : [],
    table: byCost.map(
      ({ report, task, name }) =>
        `${String(costOf(report)).padStart(3)} points, task ${task}: ${name}`,
    ),
  };
}

function complaintsAbout(
  graded: Graded[],
  find: (one: Graded) => Omit<Complaint, "who">[],
): string[] {
  return groupedByCause(
    graded.flatMap((one) => find(one).map((problem) => ({ who: `"${one.name}"`, ...problem }))),
  );
}

/** Only the first, as the others tend to follow from it. */
function problemWith({
  task,
  mistake,
  blocksOthers,
  alsoLoses,
  report,
}: Graded): Omit<Complaint, "who">[] {
  const lost = report.checks.filter(({ status }) => status !== "passed");
  const elsewhere = lost.filter(
    (check) =>
      ![task, ...alsoLoses].includes(check.task) && !(blocksOthers && check.status === "blocked"),
  );
  const names = namesIn(report).join(" and ");

  const broken = lost.find(({ status }) => status === "error");
  if (broken) return [{ cause: `breaks the check ${broken.id}`, detail: broken.message }];
  if (!lost.some((check) => check.task === task))
    return [
      { cause: `loses no points in task ${task}. Add a check, or delete it if it is no mistake` },
    ];
  if (elsewhere.length > 0) {
    const [{ id, status, message, task: other }] = elsewhere;
    const advice = status === "blocked" ? "blocksOthers: true" : `alsoLoses: [${other}]`;
    return [
      {
        cause: `loses ${id}, outside task ${task}. If that is fair, add ${advice}`,
        detail: message,
      },
    ];
  }
  return names === (mistake ?? "")
    ? []
    : [{ cause: `is named ${names || "nothing"}, instead of ${mistake ?? "nothing"}` }];
}

function driftOf({ cost, blocksOthers, report }: Graded): Omit<Complaint, "who">[] {
  const [least, most] = cost ?? [0, blocksOthers ? FULL_SCORE : HIGHEST_COST];
  if (costOf(report) >= least && costOf(report) <= most) return [];
  return [
    {
      cause: `costs ${costOf(report)} points, instead of ${least} to ${most}. If that is fair, change its cost`,
    },
  ];
}

interface Pair {
  both: Graded[];
  files: Files;
}

function samplePairs(graded: Graded[], size: number): Pair[] {
  const all = graded.flatMap((first, index) =>
    graded.slice(index + 1).flatMap((second) => {
      const files = combine(first, second);
      return files ? { both: [first, second], files } : [];
    }),
  );
  return all
    .map((pair, index) => ({ pair, place: spread(index) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, size)
    .map(({ pair }) => pair);
}

async function pairsClaim(sample: Pair[], grade: Grade): Promise<Claim> {
  const pairs = await Promise.all(
    sample.map(async ({ both, files }) => ({ both, report: await grade(files) })),
  );
  const nameable = pairs.filter(({ both }) =>
    both.every(({ mistake, blocksOthers }) => mistake && !blocksOthers),
  );
  const hiding = nameable.filter(
    ({ both, report }) => !both.every(({ mistake = "" }) => namesIn(report).includes(mistake)),
  );
  const titleOf = (both: Graded[]): string => both.map(({ name }) => `"${name}"`).join(" with ");

  // Only an author who has declared costs has promised anything of them.
  const promised = pairs.filter(({ both }) => both.every(({ cost }) => cost));
  const problems = promised.flatMap(({ both, report }) => {
    const sum = costOf(both[0].report) + costOf(both[1].report);
    const strays = namesIn(report).filter((name) => !both.some(({ mistake }) => mistake === name));
    return [
      ...(costOf(report) > sum
        ? [`${titleOf(both)} costs ${costOf(report)} points, and the two alone ${sum}`]
        : []),
      ...strays.map((name) => `${titleOf(both)} is named ${name}`),
    ];
  });
  const costs =
    promised.length > 0
      ? `${plural(promised.length, "pair")} of mistakes cost no more than their parts, and none is misnamed`
      : `${plural(pairs.length, "pair")} of mistakes graded`;
  return {
    statement: `${costs}; both are named in ${nameable.length - hiding.length} of the ${nameable.length} with two names`,
    problems,
    table: hiding.map(({ both }) => `one name is missing: ${titleOf(both)}`),
  };
}
