// Which rows of a Moodle worksheet each hand-in belongs to.
import { cellOf, columnOf } from "../sheets/sheet.ts";
import { wordsOf } from "./names.ts";
import type { Enrolled, Gradebook, Match, Owner } from "./platform.ts";

/** As in "Submitted for grading - 3 hours late". */
const STATUS_DIVIDER = / -(?: |$)/;

export function match(owners: readonly Owner[], gradebook: Gradebook): Match[] {
  const groupColumn = groupColumnOf(gradebook, owners);
  const matches = membersOf(owners, gradebook, groupColumn);
  const students = matches.flatMap(({ members }) => members);
  const statuses = unreadStatusesOf(students, gradebook, groupColumn);
  // Work in a download is either submitted or a draft, so two words for it show that some is a draft.
  if (statuses.length < 2) return matches;
  return matches.map((one) => ({ ...one, concern: { kind: "may-be-draft", statuses } }));
}

/** The number in a name is a participant's only if the name is that participant's too. */
function membersOf(owners: readonly Owner[], gradebook: Gradebook, groupColumn: number): Match[] {
  const { sheet, roster } = gradebook;
  const cell = ({ row }: Enrolled, column: number): string => cellOf(sheet.rows[row], column);
  const byId = new Map(roster.map((student) => [student.ids[0], student]));

  return owners.map(({ id, name }): Match => {
    if (groupColumn >= 0) {
      const isGroup = (other: string): boolean => groupKey(other) === groupKey(name);
      const members = roster.filter((student) => isGroup(cell(student, groupColumn)));
      const groups = new Set(members.map((student) => cell(student, groupColumn)));
      if (
        groups.size > 1 ||
        (groups.size === 1 && owners.filter((one) => isGroup(one.name)).length > 1)
      )
        return { members: [], doubt: "more than one group has this name" };
      if (groups.size === 1) return { members, group: [...groups][0] };
    }
    const student = byId.get(id);
    if (!student) return { members: [] };
    const identifier = cell(student, identifierColumn(sheet.header));
    const inDownload = wordsOf(name);
    const inSheet = wordsOf(student.name);
    const isSamePerson =
      inDownload.every((word) => [...inSheet, ...wordsOf(identifier)].includes(word)) ||
      inSheet.every((word) => inDownload.includes(word));
    if (isSamePerson || (groupColumn < 0 && student.name === identifier))
      return { members: [student] };
    return {
      members: [],
      doubt: `${identifier} is ${student.name}, so this may be a group's work`,
    };
  });
}

/** A file's name is escaped as HTML, has spaces for underscores, and lacks what a file system refuses. */
function groupKey(name: string): string {
  return name
    .normalize()
    .replace(/(amp|lt|gt|quot|#0?39);/g, "")
    .replace(/[&<>"`|':\\/*?]/g, "")
    .replace(/[\s_]+/g, " ")
    .trim();
}

/** Under a title in another language, it is the column between the names and the grades that holds the download's. */
function groupColumnOf({ sheet, column: grades }: Gradebook, owners: readonly Owner[]): number {
  const { header, rows } = sheet;
  if (columnOf(header, "Identifier") >= 0) return columnOf(header, "Group");
  const names = new Set(owners.map(({ name }) => groupKey(name)));
  return header.findIndex(
    (_, column) =>
      column > 1 && column < grades && rows.some((row) => names.has(groupKey(cellOf(row, column)))),
  );
}

/** How the statuses of these students begin, in a worksheet that is not in English. */
function unreadStatusesOf(
  students: readonly Enrolled[],
  { sheet: { header, rows }, column: grades }: Gradebook,
  groupColumn: number,
): string[] {
  if (columnOf(header, "Identifier") >= 0) return [];
  const columns = [...header.keys()].filter((column) => column < grades && column !== groupColumn);
  // Before the status come names and addresses, and after it there may be dates.
  const status =
    columns.findLast((column) => rows.some((row) => STATUS_DIVIDER.test(cellOf(row, column)))) ??
    columns.findLast(
      (column) => column > 1 && rows.every((row) => /^[^\d@]+$/.test(cellOf(row, column))),
    ) ??
    -1;
  return [
    ...new Set(students.map(({ row }) => cellOf(rows[row], status).split(STATUS_DIVIDER)[0])),
  ];
}

export function identifierColumn(header: string[]): number {
  return Math.max(columnOf(header, "Identifier"), 0);
}
