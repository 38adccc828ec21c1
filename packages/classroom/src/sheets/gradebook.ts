import { InputError } from "@bingo-kit/text";
import type { Download } from "../download/download.ts";
import { toHundredths, type Results } from "../results.ts";
import type { Enrolled, Gradebook } from "./gradebook-formats.ts";
import { cellOf, parseNumber, withEdits } from "./sheet.ts";

/** A gradebook's student, under the kind of id that the download uses. */
export interface Matched extends Enrolled {
  id: string;
}

export function matchRoster(gradebook: Gradebook, { platform, works }: Download): Matched[] {
  const { roster, sheet } = gradebook;
  const isFromLms = platform === "Canvas" || platform === "Moodle";
  if (isFromLms && platform !== gradebook.platform) {
    throw new InputError(
      `${sheet.path}: this is from ${gradebook.platform}, but the download is from ${platform}`,
    );
  }

  const inDownload = new Set(works.map(({ id }) => id));
  const kindsOfId = isFromLms ? [0] : [...(roster.at(0)?.ids.keys() ?? [0])];
  const matches = (kind: number): number =>
    roster.filter(({ ids }) => inDownload.has(ids[kind])).length;
  const [kind] = kindsOfId.sort((a, b) => matches(b) - matches(a));
  if (matches(kind) === 0) {
    throw new InputError(
      `${sheet.path}: none of the download's students is in it, such as the one with the id "${works[0].id}". Is it for another class?`,
    );
  }
  return roster.map((student) => ({ ...student, id: student.ids[kind] || student.ids[0] }));
}

/** A copy with the one column filled, where a student has a total and is not excused. */
export function fillGradebook(
  gradebook: Gradebook,
  roster: readonly Matched[],
  { students, maxTotal }: Results,
): { bytes: Uint8Array; summary: string } {
  const { sheet, column } = gradebook;
  const maximum = parseNumber(gradebook.maximum);
  const scale = maximum ? maximum / maxTotal : 1;
  const decimalSign = decimalSignOf(gradebook);
  const totals = new Map(students.map(({ id, total }) => [id, total]));

  const edits = roster.flatMap(({ id, row }) => {
    const total = totals.get(id) ?? null;
    if (total === null || /^EX$/i.test(cellOf(row, column))) return [];
    return { row, column, value: String(toHundredths(total * scale)).replace(".", decimalSign) };
  });
  const scaling = maximum
    ? `out of ${maximum}`
    : `out of ${maxTotal} and not scaled, as the file gives no maximum`;
  return {
    bytes: withEdits(sheet, edits),
    summary: `"${sheet.header[column]}" filled for ${edits.length} of ${roster.length} students, ${scaling}`,
  };
}

/** The file's own numbers show whether it was saved with decimal commas. */
function decimalSignOf({ maximum, sheet, column }: Gradebook): string {
  // Further left, a section may be called 1.2.
  const cells = [maximum, ...sheet.rows.flatMap((row) => row.cells.slice(column))];
  const example = cells.find((cell) => /^\d+[.,]\d+$/.test(cell));
  return example?.replace(/\d/g, "") ?? (sheet.delimiter === ";" ? "," : ".");
}
