/** Short enough for any file system, in any script. */
const MAX_NAME_LENGTH = 60;
const UNSAFE_IN_NAME = /[\\:*?"<>|\p{Cc}\p{Cf}]/gu;

export function safePath(path: string): string {
  return path.replace(UNSAFE_IN_NAME, "-");
}

/** A name that is safe on Windows too. */
export function safeName(text: string): string {
  return Array.from(safePath(text).replace(/\/|^\.|[. ]$/g, "-"))
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1-");
}

/** For each student's id, a safe name that is unlike any other in more than its case. */
export function fileNamesFor(people: readonly { id: string }[]): Map<string, string> {
  const taken = new Set<string>();
  // An id that can be its own name must get it, or another student's files would look like theirs.
  const isChanged = (id: string): number => Number(safeName(id) !== id);
  const ids = people.map(({ id }) => id).sort((a, b) => isChanged(a) - isChanged(b));
  return new Map(
    ids.map((id) => {
      let name = safeName(id);
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${safeName(id)}-${copy}`;
      taken.add(name.toLowerCase());
      return [id, name];
    }),
  );
}
