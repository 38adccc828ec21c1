// Code that belongs to nobody may be a student's second copy, as grid-bo-1 is beside grid-bo, or their only one.
import type { Concern } from "../concerns/concern.ts";
import { wordsOf } from "../platforms/names.ts";
import type { Enrolled } from "../platforms/platform.ts";
import type { HandIn } from "../store/store.ts";
import type { Item } from "./download.ts";
import { ownersByAnyPlatform } from "./recognise.ts";
import type { Top } from "./top-level.ts";

/** Code that was given to nobody. */
interface Stray {
  name: string;
  /** The words of its name, and of each id and name that a platform would read in that. */
  labels: string[][];
}

export function strayOf(top: Top): Stray {
  const read = ownersByAnyPlatform(top).flatMap(({ id, name }) => [id, name]);
  return { name: top.name, labels: [top.name, ...read].map(wordsOf) };
}

export function secondCopiesOf(
  items: readonly Item[],
  enrolled: Enrolled | undefined,
  strays: readonly Stray[],
): Concern[] {
  const [{ name: graded, upload }] = items;
  return straysOf([graded, upload.name, upload.id], enrolled, strays)
    .filter((other) => !items.some(({ name }) => name === other))
    .map((other) => ({ kind: "second-copy", graded, other }));
}

/** For a student who seems to have handed in nothing. */
export function withOnlyCopies(handIn: HandIn, strays: readonly Stray[]): HandIn {
  if (handIn.submission || handIn.concerns.length > 0) return handIn;
  const concerns = straysOf([handIn.name, handIn.id], handIn.enrolled, strays).map(
    (name): Concern => ({ kind: "only-copy", name }),
  );
  return { ...handIn, concerns };
}

/** The name of each stray with a label that begins with one of `names`, or with one from the gradebook. */
function straysOf(
  names: string[],
  enrolled: Enrolled | undefined,
  strays: readonly Stray[],
): string[] {
  const own = [...names, enrolled?.name ?? "", ...(enrolled?.ids ?? [])]
    .map(wordsOf)
    .filter((words) => words.length > 0);
  const isOwn = (label: string[]): boolean =>
    own.some((beginning) => beginning.every((word, at) => word === label[at]));
  return strays.filter(({ labels }) => labels.some(isOwn)).map(({ name }) => name);
}
