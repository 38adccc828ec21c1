import { ALL_CELLS, type Cell } from "@bingo-kit/core";
import type { Call } from "@bingo-kit/grader/checks";

export function fieldName([row, column]: Cell): string {
  return `${"bingo"[column]}Num${row + 1}`;
}

export const FIELDS = ALL_CELLS.map(fieldName);
export const SETTERS = FIELDS.map((field) => `set${field}`);
export const GET_ALL: Call[] = FIELDS.map((field) => [`get${field}`, []]);
