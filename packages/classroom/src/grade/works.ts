// Settles which files each student is graded on: their own or their group's, with any fix.
import type { Files, Submission } from "@bingo-kit/judge";
import { groupBy } from "../group-by.ts";
import type { Rules } from "../rules/rules.ts";
import { hashOfFiles, type ImportedClass, type HandIn } from "../store/store.ts";
import { reconcile, type Agreed } from "../total/reconcile.ts";

export interface Work extends HandIn {
  /** Changes when the files that were handed in do. Empty if there are none. */
  hash: string;
  /** The ids of all who share this work, the student's own first. */
  team: string[];
  /** The fix's files, where they differ from the student's. */
  fix?: Files;
  agreed: Agreed;
}

export function worksOf({ handIns, assignment }: ImportedClass, rules: Rules): Work[] {
  const { marks } = rules;
  const own = handIns.map((handIn) => ({
    ...handIn,
    group: marks.get(handIn.id)?.group ?? handIn.group,
    hash: handIn.submission ? hashOfFiles(handIn.submission.files) : "",
  }));
  const groups = groupBy(own, ({ group }) => group?.toLowerCase());

  return own.map((student) => {
    const members = student.group ? (groups.get(student.group.toLowerCase()) ?? []) : [student];
    const handedIn = members.filter(({ hash }) => hash);
    const isSplit = new Set(handedIn.map(({ hash }) => hash)).size > 1;
    const team = [student, ...(isSplit ? [] : members.filter((other) => other !== student))];
    // Of several copies of one work, the first to arrive counts.
    const [source = team.find(({ problem }) => problem) ?? student] = (
      isSplit ? [student] : handedIn
    ).toSorted(
      (a, b) => Number(a.late) - Number(b.late) || (a.time ?? "").localeCompare(b.time ?? ""),
    );
    const { submission, problem, late, time, hash } = source;
    // A platform tells each member of its own groups how the work arrived, but knows none of ours.
    const { secondsLate, seemsOnTime, isDraft, due } =
      (marks.get(student.id)?.group ? source : student).enrolled ?? {};
    const hasOwner = team.some(({ enrolled }) => enrolled);
    const ids = team.map(({ id }) => id);
    const aliases = team.filter(({ ownerDoubt }) => ownerDoubt).map(({ id }) => id);
    const agreed = reconcile({ hash, team: ids, aliases }, assignment, rules);
    if (isSplit)
      agreed.holds.unshift(`the members of ${student.group ?? ""} handed in different work`);
    const changed = Object.entries(agreed.fix?.files ?? {}).filter(
      ([path, text]) => text !== submission?.files[path],
    );
    return {
      ...student,
      ...{ submission, problem, late, time, hash },
      enrolled: student.enrolled && { ...student.enrolled, secondsLate, seemsOnTime, isDraft, due },
      doubts: [...student.doubts, ...(student.ownerDoubt && !hasOwner ? [student.ownerDoubt] : [])],
      team: ids,
      fix: changed.length > 0 ? Object.fromEntries(changed) : undefined,
      agreed,
    };
  });
}

export function gradedSubmission({
  submission,
  fix,
}: Pick<Work, "submission" | "fix">): Submission | undefined {
  if (!fix) return submission;
  return { notes: [], ...submission, files: { ...submission?.files, ...fix } };
}
