import { plural, printable, shorten, shortList } from "@bingo-kit/basics";
import { colors } from "@bingo-kit/basics/node";
import type { ClassRun } from "./class-folder.ts";
import { listConcerns, type Listed } from "./concerns/listing.ts";
import { labelOf } from "./results.ts";
import { scoresOf } from "./statistics.ts";

const MAX_LISTED = 12;
const NAMES_SHOWN = 5;
const STATUSES = ["graded", "missing", "unreadable", "error"];

/** What the terminal shows after a class has been graded. */
export function formatSummary({ results, changes, written }: ClassRun): string {
  const { platform, students, skipped, similar, known } = results;
  const counted = students.filter(({ excused }) => !excused);
  const counts = STATUSES.map(
    (wanted) => `${counted.filter(({ status }) => status === wanted).length} ${wanted}`,
  );
  if (counted.length < students.length) counts.push(`${students.length - counted.length} excused`);
  const scores = scoresOf(students);
  const opening = [
    `Found a ${{ "plain folder": platform, git: "folder of git clones" }[platform] ?? `${platform} download`}.`,
    `${plural(students.length, "student")}: ${counts.join(", ")}.`,
    scores &&
      `Automatic scores: mean ${scores.mean}, median ${scores.median}, ${scores.perfect} with full marks.`,
    known.length > 0 &&
      `Like known work: ${plural(known.length, "student")}, side by side in the report.`,
    similar.length > 0 &&
      `Similar work: ${plural(similar.length, "pair")}, side by side in the report.`,
    skipped.length > 0 &&
      `Files and folders passed over: ${skipped.length}. The report gives each one's reason.`,
  ];

  const { waiting, worthALook } = listConcerns(results);
  const pending = counted.filter((student) => student.pending).length;
  return [
    opening.filter(Boolean).join("\n"),
    section(`Waiting: ${plural(pending, "total")}, in no file for import`, linesFor(waiting)),
    section("Worth a look", linesFor(worthALook)),
    changes && section("Since the last run", changes.length > 0 ? changes : ["no grade has moved"]),
    section("Written", written),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function linesFor(concerns: readonly Listed[]): string[] {
  const { shown, rest } = shorten(concerns, MAX_LISTED, "more, in the report");
  const lines = shown.flatMap(({ students, text, step }) => [
    `${namesOf(students)}${text}`,
    `    ${step}`,
  ]);
  return [...lines, ...rest];
}

function namesOf(students: Listed["students"]): string {
  return students.length > 0 ? `${shortList(students.map(labelOf), NAMES_SHOWN)}: ` : "";
}

export function section(heading: string, lines: string[]): string {
  const items = lines.map((line) => `  ${printable(line.replaceAll("\n", " "))}`);
  return lines.length > 0 ? [colors.bold(heading), ...items].join("\n") : "";
}
