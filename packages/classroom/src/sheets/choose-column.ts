import { InputError } from "@bingo-kit/basics";
import type { Sheet } from "./sheet.ts";

/** No column is named, or its title fits none or several. */
export class UnclearColumn extends InputError {
  constructor(
    readonly problem: string,
    private readonly titles: string[],
  ) {
    super();
    this.message = `${problem}. Choose one:${this.listedAfter("--column")}`;
  }

  listedAfter(option: string): string {
    return this.titles.map((title) => `\n  ${option} "${title}"`).join("");
  }
}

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
  throw new UnclearColumn(
    `${path}: ${problem}`,
    choices.map((column) => header[column]),
  );
}
