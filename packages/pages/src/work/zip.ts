// A student's zip, taken in as the grader takes it.
import type { Entry } from "@bingo-kit/archive";
import { openInnerZips, takeIn } from "@bingo-kit/intake/take-in";
import { CASE_FILE, VERSION_FILE, type Assignment, type Submission } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";

export function openZip(file: File): Promise<readonly Entry[]> {
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  return openInnerZips([{ kind: "file", path: file.name, size: file.size, read }]);
}

/** With the student's other files in src/ too, which a backup holds although nothing imports them. */
export async function takeWork(
  assignment: Assignment,
  entries: readonly Entry[],
): Promise<Submission> {
  const named = await assignmentNamedIn(entries);
  if (named.length > 0 && !named.includes(assignment.id))
    throw new InputError(`it is work on ${named[0]}, and this is ${assignment.id}`);
  const { starter, studentFiles } = assignment;
  const spare = entries
    .flatMap(({ path }) => /^[^/]+\/(src\/[\w-]+\.ts)$/.exec(path)?.[1] ?? [])
    .filter((path) => !(path in starter) && !path.endsWith(CASE_FILE));
  const blank = Object.fromEntries(spare.map((path) => [path, ""]));
  return takeIn(
    { ...assignment, studentFiles: [...studentFiles, ...spare], starter: { ...starter, ...blank } },
    entries,
  );
}

/** A hand-in says so after its version. One from release 0.1.0 says so only in the zip's name. */
async function assignmentNamedIn(entries: readonly Entry[]): Promise<string[]> {
  const names = entries.map(async (entry) => {
    if (entry.kind !== "file" || !entry.path.endsWith(VERSION_FILE)) return [];
    const [, id] = new TextDecoder()
      .decode(await entry.read())
      .trim()
      .split(/\s+/) as (string | undefined)[];
    return id ?? /^([a-z\d-]+)-(submission|backup)\b/.exec(entry.path)?.[1] ?? [];
  });
  return (await Promise.all(names)).flat();
}
