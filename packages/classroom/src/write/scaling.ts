// From a total to a cell of the gradebook.
import type { Export } from "../import/read-gradebook.ts";
import { platformNamed } from "../platforms/index.ts";
import { toHundredths } from "../results.ts";
import { parseNumber, type Row } from "../sheets/sheet.ts";
import type { HandIn } from "../store/store.ts";

/** While this is undefined, every total waits, so nothing is scaled. */
export function maximumOf({ maximum }: Export): number | undefined {
  return parseNumber(maximum);
}

export function scaled(gradebook: Export, total: number, maxTotal: number): number {
  return toHundredths((total * (maximumOf(gradebook) ?? NaN)) / maxTotal);
}

export function gradeFor(gradebook: Export, total: number, maxTotal: number): number {
  const isCapped = platformNamed(gradebook.platform).dropsExtraPoints;
  return scaled(gradebook, isCapped ? Math.min(total, maxTotal) : total, maxTotal);
}

/** Undefined if an import must leave this student out. */
export function rowToFill({ sheet }: Export, { enrolled }: HandIn): Row | undefined {
  if (!enrolled || enrolled.isExcused || enrolled.isLocked || enrolled.isUnassigned)
    return undefined;
  return sheet.rows[enrolled.row];
}
