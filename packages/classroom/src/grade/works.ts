// Settles which files each student is graded on: their own or their group's, with any fix.
import type { Files, Submission } from "@bingo-kit/assignment";
import { groupBy } from "../group-by.ts";
import type { Enrolled } from "../platforms/platform.ts";
import { hashOfFiles, type HandIn, type ImportedClass } from "../store/store.ts";
import { reconcile, type Agreed } from "../total/reconcile.ts";
import type { TypedFiles } from "../typed-files/typed-files.ts";

export interface Work extends HandIn {
  /** Changes when the files that were handed in do. Empty if there are none. */
  hash: string;
  /** The ids of all who share this work, the student's own first. */
  team: string[];
  /** The most that the course gives any of the team. */
  extraDays: number;
  /** Whether it is the work of more than one person. */
  isGroupWork: boolean;
  /** The fix's files, where they differ from the student's. */
  fix?: Files;
  agreed: Agreed;
}

type Member = HandIn & Pick<Work, "hash">;

export function worksOf(
  { handIns, assignment, course }: ImportedClass,
  typedFiles: TypedFiles,
): Work[] {
  const everyone = handIns.map((handIn): Member => ({
    ...handIn,
    group: typedFiles.marks.get(handIn.id)?.group ?? handIn.group,
    hash: handIn.submission ? hashOfFiles(handIn.submission.files) : "",
  }));
  const groups = groupBy(everyone, ({ group }) => group?.toLowerCase());
  const raised = groupBy(typedFiles.raised, ({ id }) => id);

  return everyone.map((student, at) => {
    const { id, group } = student;
    const members = group ? (groups.get(group.toLowerCase()) ?? []) : [student];
    const isSplit = new Set(members.flatMap(({ hash }) => hash || [])).size > 1;
    const team = isSplit ? [student] : [student, ...members.filter((other) => other !== student)];
    const source = firstToHandIn(team);
    const ids = team.map((member) => member.id);
    const aliases = team.filter(hasUnknownOwner).map((member) => member.id);
    const agreed = reconcile({ hash: source.hash, team: ids, aliases }, assignment, typedFiles);

    const isPlacedByGroup = team.some(({ enrolled }) => enrolled);
    const concerns = [
      ...student.concerns.filter(({ kind }) => kind !== "unknown-owner" || !isPlacedByGroup),
      ...(raised.get(id) ?? []).map(({ concern }) => concern),
    ];
    if (group && isSplit) concerns.push({ kind: "group-differs", group });
    // A platform tells each member of its own groups how the work arrived, but knows none of ours.
    const arrival = typedFiles.marks.get(id)?.group ? source : student;
    return {
      ...student,
      submission: source.submission,
      problem: source.problem,
      late: source.late,
      time: source.time,
      hash: source.hash,
      enrolled: student.enrolled && withArrivalOf(arrival, student.enrolled),
      concerns,
      team: ids,
      extraDays: Math.max(
        ...team.map(({ enrolled }) => (enrolled && course?.extraDays[enrolled.row]) ?? 0),
      ),
      isGroupWork: handIns[at].group !== undefined || members.length - aliases.length > 1,
      fix: changesIn(agreed.fix?.files ?? {}, source.submission),
      agreed,
    };
  });
}

function hasUnknownOwner({ concerns }: HandIn): boolean {
  return concerns.some(({ kind }) => kind === "unknown-owner");
}

/** Of several copies of one work, the first to arrive counts. */
function firstToHandIn(team: readonly Member[]): Member {
  const inOrder = team
    .filter(({ hash }) => hash)
    .sort((a, b) => Number(a.late) - Number(b.late) || (a.time ?? "").localeCompare(b.time ?? ""));
  return inOrder.at(0) ?? team.find(({ problem }) => problem) ?? team[0];
}

function withArrivalOf({ enrolled: other }: HandIn, enrolled: Enrolled): Enrolled {
  const { secondsLate, seemsOnTime, isDraft, due } = other ?? {};
  return { ...enrolled, secondsLate, seemsOnTime, isDraft, due };
}

function changesIn(fix: Files, submission: Submission | undefined): Files | undefined {
  const changed = Object.entries(fix).filter(([path, text]) => text !== submission?.files[path]);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

export function gradedSubmission({
  submission,
  fix,
}: Pick<Work, "submission" | "fix">): Submission | undefined {
  if (!fix) return submission;
  return { notes: [], ...submission, files: { ...submission?.files, ...fix } };
}
