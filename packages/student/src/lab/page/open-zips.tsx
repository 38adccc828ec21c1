// Brings in the zips of the student's programs, or one that the lab itself wrote.
import {
  boardFileOf,
  codeFilesOf,
  filesWhere,
  ORIGINAL,
  under,
  type Files,
} from "@bingo-kit/assignment";
import { InputError, messageOf, printable, type Entry } from "@bingo-kit/basics";
import { assignment } from "../../page/state/content.ts";
import { kept } from "../../page/state/files.ts";
import { ask } from "../../storage/dialog.tsx";
import { likeness, openZip, takeWithSpareFiles } from "../../storage/zip.ts";
import { isOldHandIn, readOldHandIn } from "./old-lab.ts";
import { assignmentOf, isPartOf, programs, withoutStarter } from "./programs.ts";

export async function openZips(zips: File[]): Promise<void> {
  const problems: string[] = [];
  const incoming: Files = {};
  for (const zip of zips) {
    try {
      for (const files of await workIn(await openZip(zip))) {
        const repeated = Object.keys(files).find((path) => path in incoming);
        if (repeated) throw new InputError(`it holds a second ${repeated}`);
        Object.assign(incoming, files);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(printable(`${zip.name} cannot be opened: ${messageOf(error)}`));
    }
  }

  const present = withoutStarter(kept.files.value);
  const leftOver = leftOverBy(incoming);
  const lost = Object.keys(present)
    .filter(
      (path) => leftOver.includes(path) || (path in incoming && incoming[path] !== present[path]),
    )
    .filter((path) => !path.startsWith(ORIGINAL));
  const open = (): void => {
    kept.delete(leftOver);
    kept.write(incoming);
  };
  const body = (
    <>
      {problems.map((problem) => (
        <p class="notice">{problem}</p>
      ))}
      {lost.length > 0 && (
        <p>This replaces {printable(lost.join(", "))}. Yours are kept under Earlier versions.</p>
      )}
    </>
  );
  if (lost.length > 0) {
    ask({ title: "Replace your work here?", body, action: ["Replace my files", open] });
    return;
  }
  open();
  if (problems.length > 0) ask({ title: "Not opened", body });
}

/** A program is replaced whole, and so is its original. These are their files that would stay behind. */
function leftOverBy(incoming: Files): string[] {
  const stored = Object.keys(kept.files.value);
  return programs.flatMap((program) => {
    const isCopy = (path: string): boolean => path.startsWith(`${ORIGINAL}${program.id}/`);
    const isEdited = (path: string): boolean => isPartOf(program, path);
    return [isCopy, isEdited]
      .filter((belongs) => Object.keys(incoming).some(belongs))
      .flatMap((belongs) => stored.filter((path) => belongs(path) && !(path in incoming)));
  });
}

/** Each piece of work in a zip, under the paths that the lab gives it. */
async function workIn(entries: readonly Entry[]): Promise<Files[]> {
  const hasBoard = programs.some((program) =>
    entries.some(({ path }) => path.endsWith(`/${boardFileOf(program)}`)),
  );
  if (hasBoard) return [withoutStarter((await takeWithSpareFiles(assignment, entries)).files)];
  if (isOldHandIn(entries)) return [withoutStarter(await readOldHandIn(entries))];
  return Promise.all(projectsIn(entries).map(readProgram));
}

/** Each program has one Bingo.ts, so a zip with several outermost ones holds several programs. */
function projectsIn(entries: readonly Entry[]): (readonly Entry[])[] {
  const roots = entries.flatMap(
    ({ path, kind }) => (kind === "file" && /^(.*?\/)(src\/)?Bingo\.ts$/i.exec(path)?.[1]) || [],
  );
  const outermost = [...new Set(roots)].filter(
    (root) => !roots.some((other) => other !== root && root.startsWith(other)),
  );
  return outermost.length > 1
    ? outermost.map((root) => entries.filter(({ path }) => path.startsWith(root)))
    : [entries];
}

/** A program is known by the functions that it names, as any of them may have files with another's names. */
async function readProgram(entries: readonly Entry[]): Promise<Files> {
  const tries = await Promise.allSettled(
    programs.map(async (program) => {
      const own = assignmentOf(program);
      const { files } = await takeWithSpareFiles(own, entries);
      return { id: program.id, own, files, share: likeness(own, files) };
    }),
  );
  const best = tries
    .flatMap((one) => (one.status === "fulfilled" ? [one.value] : []))
    .sort((a, b) => b.share - a.share)
    .at(0);
  if (!best) throw (tries[0] as PromiseRejectedResult).reason;
  const { id, own, files, share } = best;
  if (share === 0) throw new InputError("it has none of the functions that the handouts ask for.");
  const missing = codeFilesOf(own).find((path) => !(path in files));
  if (missing) throw new InputError(`it holds no ${missing}, which ${id} needs.`);
  const code = filesWhere(files, (path) => path.endsWith(".ts"));
  return { ...under(`${id}/`, code), ...under(`${ORIGINAL}${id}/`, code) };
}
