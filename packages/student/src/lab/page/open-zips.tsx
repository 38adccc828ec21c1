import { codeFilesOf, type Files, type Submission } from "@bingo-kit/assignment";
import { messageOf, printable, type Entry } from "@bingo-kit/basics";
import type { VNode } from "preact";
import { ask } from "../../storage/dialog.tsx";
import { likeness, openZip, takeWork } from "../../storage/zip.ts";
import { ANSWERS_FILE, answersIn } from "./answers.ts";
import { inside, kept, lab, programs, type Opening, type OpenedWork } from "./programs.ts";

type Recognised = [OpenedWork, Opening];

export function OpenZips(): VNode {
  return (
    <>
      <p>
        Open the zips that you handed in. One or two work as well, and so does a zip from this page.
        The page keeps a copy, changes none of your files, and sends nothing anywhere.
      </p>
      <p class="buttons">
        <input
          type="file"
          accept=".zip"
          multiple
          aria-label="Your zips"
          onChange={({ currentTarget }) => void openAll(currentTarget)}
        />
        {programs.map(({ id, isOpen }) => (
          <span>{isOpen.value ? `✓ ${id} is open.` : `${id} is not open.`}</span>
        ))}
      </p>
    </>
  );
}

async function openAll(picker: HTMLInputElement): Promise<void> {
  const problems: string[] = [];
  const found = new Map<OpenedWork, Opening>();
  let answers: Files = {};
  for (const zip of Array.from(picker.files ?? [])) {
    try {
      const entries = await openZip(zip);
      const isLabs = entries.some(({ path }) => /\/original\/\w+\/src\//.test(path));
      const files = isLabs ? (await takeWork(lab, entries)).files : {};
      if (ANSWERS_FILE in files) answers = answersIn(files[ANSWERS_FILE]);
      const all = isLabs
        ? programsIn(files)
        : await Promise.all(projectsIn(entries).map(recognise));
      for (const [program, opening] of all) {
        if (found.has(program)) throw new Error(`it holds a second program for ${program.id}`);
        found.set(program, opening);
      }
    } catch (error) {
      problems.push(printable(`${zip.name} cannot be opened: ${messageOf(error)}.`));
    }
  }
  // Otherwise, choosing the same file again would do nothing.
  picker.value = "";

  const replaced = [...found.keys()].filter(({ isOpen }) => isOpen.value).map(({ id }) => id);
  if (Object.keys(answers).some((path) => kept.files.value[path])) replaced.push("your answers");
  const open = (): void => {
    for (const [program, opening] of found) program.open(opening);
    kept.write(answers);
  };
  const body = (
    <>
      {problems.map((problem) => (
        <p>{problem}</p>
      ))}
    </>
  );
  if (replaced.length > 0) {
    const title = `Replace ${replaced.join(" and ")}, and your edits here?`;
    ask({ title, body, action: ["Replace", open] });
    return;
  }
  open();
  if (problems.length > 0) ask({ title: "Not opened", body });
}

function programsIn(labWork: Files): Recognised[] {
  return programs
    .map((program): Recognised => [
      program,
      { files: inside(`original/${program.id}`, labWork), edited: inside(program.id, labWork) },
    ])
    .filter(([, { files }]) => Object.keys(files).length > 0);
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

/** By the functions that the work names, as any of the three may have files with another's names. */
async function recognise(entries: readonly Entry[]): Promise<Recognised> {
  const tries = await Promise.allSettled(
    programs.map(async (program): Promise<[OpenedWork, Submission]> => [
      program,
      await takeWork(program.subject.assignment, entries),
    ]),
  );
  const best = tries
    .flatMap((one) => (one.status === "fulfilled" ? [one.value] : []))
    .map(([program, work]) => ({
      program,
      work,
      share: likeness(program.subject.assignment, work.files),
    }))
    .sort((a, b) => b.share - a.share)
    .at(0);
  if (!best) throw (tries[0] as PromiseRejectedResult).reason;
  const { program, work, share } = best;
  if (share === 0) throw new Error("it has none of the functions that the handouts ask for");
  const missing = codeFilesOf(program.subject.assignment).find((path) => !(path in work.files));
  if (missing) throw new Error(`it holds no ${missing}, which ${program.id} needs`);
  const code = Object.entries(work.files).filter(([path]) => path.endsWith(".ts"));
  return [program, { files: Object.fromEntries(code), handoutVersion: work.handoutVersion }];
}
