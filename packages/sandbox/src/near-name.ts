// Decides which of a program's names was meant for one that it lacks.
import damerauLevenshtein from "damerau-levenshtein";

/**
 * Those that differ only in letter case, or else by one slip: a letter added, lost, changed or
 * swapped. A name that is itself asked for is no slip for another, as `getNum1` is not for `getNum2`.
 */
export function namesNear(
  wanted: string,
  names: readonly string[],
  askedFor: readonly string[],
): string[] {
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const same = names.filter((name) => isSame(name, wanted));
  if (same.length > 0 || !askedFor.includes(wanted)) return same;
  return names.filter(
    (name) =>
      damerauLevenshtein(name.toLowerCase(), wanted.toLowerCase()).steps === 1 &&
      !askedFor.some((other) => isSame(other, name)),
  );
}
