import { statSync } from "node:fs";
import { InputError } from "@bingo-kit/basics";
import { blackboard } from "../platforms/blackboard.ts";
import { brightspace } from "../platforms/brightspace.ts";
import { canvas } from "../platforms/canvas.ts";
import { moodle } from "../platforms/moodle.ts";
import type { Gradebook } from "../platforms/platform.ts";
import { cellOf, columnOf, parseNumber, refuseUnreadable } from "../sheets/sheet.ts";

/** Canvas's title, Brightspace's, and Blackboard's for a merged course. */
const SECTION_TITLES = ["Section", "Sections", "Child Course ID"];

export interface Export extends Gradebook {
  platform: string;
  /** When the file was saved, and so about when the platform held what it holds. */
  savedAt: string;
}

/** Moodle comes last, as its worksheet is known by no title. */
export function readGradebook(path: string, title: string | undefined, maximum?: string): Export {
  for (const platform of [canvas, blackboard, brightspace, moodle]) {
    const found = platform.readGradebook?.(path, title);
    if (!found) continue;
    const read = withSections(found);
    refuseUnreadableIn(read);
    const gradebook = withMaximum(read, maximum);
    const problem = problemWithMaximum(gradebook);
    if (problem) throw new InputError(`${path}: the maximum "${gradebook.maximum}" ${problem}`);
    return { ...gradebook, platform: platform.name, savedAt: statSync(path).mtime.toISOString() };
  }
  throw new InputError(
    `${path}: this is not a Canvas gradebook export (with Student, ID and Section), a Moodle grading worksheet (with Identifier and Grade), or a Blackboard or Brightspace export (with Username or OrgDefinedId, and a column of points)`,
  );
}

function withSections(gradebook: Gradebook): Gradebook {
  const { header, rows } = gradebook.sheet;
  const column = SECTION_TITLES.map((title) => columnOf(header, title)).find((at) => at >= 0) ?? -1;
  const roster = gradebook.roster.map((student) => ({
    ...student,
    section: cellOf(rows[student.row], column) || undefined,
  }));
  return { ...gradebook, roster };
}

function refuseUnreadableIn({ sheet, column, keyColumns, roster }: Gradebook): void {
  const used = [column, ...keyColumns];
  refuseUnreadable(
    sheet,
    sheet.headerLine,
    used.map((key) => sheet.header[key]),
  );
  for (const { row: index, name, ids, section = "" } of roster) {
    const row = sheet.rows[index];
    refuseUnreadable(sheet, row.line, [
      name,
      section,
      ...ids,
      ...used.map((key) => cellOf(row, key)),
    ]);
  }
}

function withMaximum(gradebook: Gradebook, given: string | undefined): Gradebook {
  const { sheet, maximum } = gradebook;
  if (given === undefined) return gradebook;
  if (maximum === "" || parseNumber(maximum) === parseNumber(given))
    return { ...gradebook, maximum: maximum || given };
  throw new InputError(
    `${sheet.path}: the column is out of ${maximum}, but you gave its maximum as ${given}`,
  );
}

function problemWithMaximum({ sheet, maximum }: Gradebook): string | undefined {
  if (maximum === "") return undefined;
  const mayBeThousands = sheet.delimiter === ";" ? /^\d\.\d{3}$/ : /^\d,\d{3}$/;
  if (mayBeThousands.test(maximum))
    return `can be read in two ways. Write it as ${maximum.replace(/\D/, "")} or as ${maximum.slice(0, -1)}.`;
  if (parseNumber(maximum)) return undefined;
  return "is not a number above 0, so grades cannot be scaled to it. Give the assignment its points, and export again.";
}
