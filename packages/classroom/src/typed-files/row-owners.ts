// Whose row is whose, in a sheet of marks that has been through a spreadsheet.
import { InputError } from "@bingo-kit/basics";
import { groupBy } from "../group-by.ts";
import { cellOf, columnOf, refuseUnreadable, type Row, type Sheet } from "../sheets/sheet.ts";
import { asText } from "../sheets/write-csv.ts";
import type { ImportedClass } from "../store/store.ts";

/** For each row, the students that its id can stand for. */
export function ownersByRow(sheet: Sheet, imported: ImportedClass): Map<Row, string[]> {
  const ownersOf = idReader(imported);
  const writtenIds = new Set(sheet.rows.map((row) => idIn(sheet, row)));
  return new Map(
    sheet.rows.map((row) => {
      const written = idIn(sheet, row);
      const possible = ownersOf(written);
      // Where 007 still has its zeros in another row, 7 is not that student, unless it can be nobody else.
      const likely = possible.filter((id) => id === written || !writtenIds.has(id));
      return [row, likely.length > 0 ? likely : possible];
    }),
  );
}

/** A row that holds marks must be one student's. */
export function ownerOf(sheet: Sheet, row: Row, owners: readonly string[]): string {
  const written = idIn(sheet, row);
  refuseUnreadable(sheet, row.line, [written]);
  if (owners.length === 1) return owners[0];
  const cause =
    owners.length === 0
      ? `no student in the download or the gradebook has the id "${written}"`
      : `"${written}" could be ${owners.join(" or ")}. Keep the ids as text, with their leading zeros.`;
  throw new InputError(`${sheet.path}, line ${row.line}: ${cause}`);
}

/** Whom `name` stands for, unless it is the owner. Sorting one column alone puts an id beside another's name. */
export function othersNamedIn(name: string, owner: string, { handIns }: ImportedClass): string[] {
  const named = handIns
    .filter((one) => one.name === name || one.group === name)
    .map(({ id }) => id);
  return named.includes(owner) ? [] : named;
}

export function idIn({ header }: Sheet, row: Row): string {
  return cellOf(row, columnOf(header, "id"));
}

/** A spreadsheet drops an id's leading zeros, and may or may not keep our apostrophe. */
function idReader({ handIns, gradebook }: ImportedClass): (written: string) => string[] {
  const spellings = handIns.flatMap(({ id }) =>
    [...new Set([id.trim(), asText(id).trim(), id.replace(/^0+(?=\d+$)/, "")])].map((text) => ({
      text,
      id,
    })),
  );
  const bySpelling = groupBy(spellings, ({ text }) => text);
  // A row may have been made under the gradebook's id, before there was any work.
  const idByRow = new Map(handIns.map(({ id, enrolled }) => [enrolled?.row, id]));
  const byRoster = new Map(
    gradebook?.roster.map(({ ids, row }) => [ids[0], [idByRow.get(row) ?? ids[0]]]),
  );
  const inAnyCase = groupBy(handIns, ({ id }) => id.toLowerCase());
  return (written) =>
    bySpelling.get(written)?.map(({ id }) => id) ??
    byRoster.get(written) ??
    inAnyCase.get(written.toLowerCase())?.map(({ id }) => id) ??
    [];
}
