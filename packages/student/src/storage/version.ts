// A file's earlier texts, and which of them are kept.

/** Why a text left the screen. */
export type Cause = "typing" | "replacement" | "otherTab" | "unnamedWork";

export interface Version {
  /** In milliseconds since 1970. */
  at: number;
  text: string;
  /** Release 0.2.0 stored none. */
  cause?: Cause;
}

const KEPT_FOR_EACH_CAUSE = 12;

/**
 * The newest last. A version is displaced only by later ones of its own cause, so no amount of
 * typing pushes out the work that a zip replaced.
 */
export function withVersions(known: readonly Version[], more: readonly Version[]): Version[] {
  const kept: Version[] = [];
  for (const version of [...known, ...more].sort((a, b) => b.at - a.at)) {
    const later = kept.filter(({ cause }) => cause === version.cause);
    const isRepeated = later.some(({ text }) => text === version.text);
    if (!isRepeated && later.length < KEPT_FOR_EACH_CAUSE) kept.push(version);
  }
  return kept.sort((a, b) => a.at - b.at);
}

/** How many characters of `old` an edit took away, whatever it put in their place. */
export function lengthRemoved(old: string, edited: string): number {
  const shorter = Math.min(old.length, edited.length);
  let sameAtStart = 0;
  while (sameAtStart < shorter && old[sameAtStart] === edited[sameAtStart]) sameAtStart++;
  let sameAtEnd = 0;
  while (sameAtStart + sameAtEnd < shorter && old.at(-1 - sameAtEnd) === edited.at(-1 - sameAtEnd))
    sameAtEnd++;
  return old.length - sameAtStart - sameAtEnd;
}
