import { InputError } from "@bingo-kit/basics";
import type { Sheet } from "./sheet.ts";

/** The one of `choices` that is to be filled. `title` may leave out the platform's `suffix`. */
export function chooseColumn(
  { path, header }: Sheet,
  choices: number[],
  title: string | undefined,
  suffix = /$/,
): number {
  const fits = (column: number): boolean =>
    title === undefined ||
    [suffix, /\s*<[^<]*>$/, /$/].some(
      (ending) => header[column].replace(ending, "").toLowerCase() === title.trim().toLowerCase(),
    );
  const fitting = choices.filter(fits);
  if (fitting.length === 1) return fitting[0];
  if (choices.length === 0) {
    throw new InputError(
      `${path}: there is no assignment's column. Create the assignment, then export again.`,
    );
  }
  const problem =
    title === undefined
      ? "there is more than one column that could be filled"
      : `"${title}" is the title of ${fitting.length === 0 ? "no column for grades" : "more than one column"}`;
  const options = choices.map((column) => `\n  --column "${header[column]}"`);
  throw new InputError(`${path}: ${problem}. Choose one:${options.join("")}`);
}
