// Work that belongs to nobody may be a student's second copy: grid-bo-1 beside grid-bo.
import type { Concern } from "../concerns/concern.ts";
import { wordsOf } from "../platforms/names.ts";
import type { Item } from "./download.ts";

/** For each of `strays` whose name begins with that of the student, or of what they handed in. */
export function secondCopiesOf(items: readonly Item[], strays: readonly string[]): Concern[] {
  const [{ name: graded, upload }] = items;
  const own = [graded, upload.name, upload.id].map(wordsOf).filter((words) => words.length > 0);
  return strays
    .filter((stray) => !items.some(({ name }) => name === stray))
    .filter((stray) => {
      const words = wordsOf(stray);
      return own.some((beginning) => beginning.every((word, at) => word === words[at]));
    })
    .map((other) => ({ kind: "second-copy", graded, other }));
}
