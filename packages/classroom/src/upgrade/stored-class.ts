// Reads version 1 of store/class.json, which releases 0.1.0 and 0.2.0 wrote.
import type { Concern } from "../concerns/concern.ts";
import type { Export } from "../import/read-gradebook.ts";
import type { Row, Sheet } from "../sheets/sheet.ts";
import type { HandIn, ImportedClass } from "../store/store.ts";

interface OldHandIn extends Omit<HandIn, "concerns"> {
  /** Empty, unless the student is not in the gradebook. */
  doubts: string[];
  ownerDoubt?: string;
}

interface OldSheet extends Pick<Sheet, "path" | "delimiter" | "header"> {
  text: string;
  rows: (Omit<Row, "untrimmed"> & { spans: { start: number; end: number }[] })[];
}

export interface OldClass extends Omit<ImportedClass, "formatVersion" | "handIns" | "gradebook"> {
  formatVersion: 1;
  handIns: OldHandIn[];
  gradebook?: Omit<Export, "sheet" | "savedAt"> & { sheet: OldSheet };
}

/** `savedAt` is when the file was written, which was soon after its gradebook was exported. */
export function upgradeClass(
  { handIns, gradebook, ...rest }: OldClass,
  savedAt: string,
): ImportedClass {
  return {
    ...rest,
    formatVersion: 2,
    handIns: handIns.map(upgradeHandIn),
    gradebook: gradebook && { ...gradebook, sheet: upgradeSheet(gradebook.sheet), savedAt },
  };
}

function upgradeHandIn({ doubts, ownerDoubt, ...handIn }: OldHandIn): HandIn {
  const concerns: Concern[] = [];
  if (doubts.length > 0) concerns.push({ kind: "not-in-gradebook" });
  if (ownerDoubt) concerns.push({ kind: "unknown-owner", why: "its name fits no one row" });
  return { ...handIn, concerns };
}

function upgradeSheet({ text, rows, path, delimiter, header }: OldSheet): Sheet {
  return {
    path,
    hasByteOrderMark: text.startsWith("\ufeff"),
    delimiter,
    header,
    headerLine: 1,
    rows: rows.map(({ line, cells, spans }) => ({
      line,
      cells,
      untrimmed: spans.map(({ start, end }) => text.slice(start, end).replace(/^"(.*)"$/s, "$1")),
    })),
  };
}
