// Work that belongs to nobody may be a student's second copy: grid-bo-1 beside grid-bo.
import type { Concern } from "../concerns/concern.ts";
import { wordsOf } from "../platforms/names.ts";
import type { Enrolled } from "../platforms/platform.ts";
import type { Item } from "./download.ts";
import { ownersByAnyPlatform } from "./recognise.ts";
import type { Top } from "./top-level.ts";

/** Code that was given to nobody. */
export interface Stray {
  name: string;
  /** The words of its name, and of each id and name that a platform would read in that. */
  labels: string[][];
}

export function strayOf(top: Top): Stray {
  const read = ownersByAnyPlatform(top).flatMap(({ id, name }) => [id, name]);
  return { name: top.name, labels: [top.name, ...read].map(wordsOf) };
}

/** For each stray with a label that begins with a name or an id of the student, or with what they handed in. */
export function secondCopiesOf(
  items: readonly Item[],
  enrolled: Enrolled | undefined,
  strays: readonly Stray[],
): Concern[] {
  const [{ name: graded, upload }] = items;
  const own = [graded, upload.name, upload.id, enrolled?.name ?? "", ...(enrolled?.ids ?? [])]
    .map(wordsOf)
    .filter((words) => words.length > 0);
  const isOwn = (label: string[]): boolean =>
    own.some((beginning) => beginning.every((word, at) => word === label[at]));
  return strays
    .filter((stray) => !items.some(({ name }) => name === stray.name) && stray.labels.some(isOwn))
    .map(({ name: other }) => ({ kind: "second-copy", graded, other }));
}
