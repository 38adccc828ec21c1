import { readWorkZip } from "@bingo-kit/editor/parts";
import { ask } from "@bingo-kit/pages/work";
import { codeFilesOf, type Files } from "@bingo-kit/judge";
import { messageOf, printable } from "@bingo-kit/text";
import type { VNode } from "preact";
import { programs, type StudentProgram } from "./programs.ts";

export function OpenZips(): VNode {
  return (
    <>
      <p>
        Open the zips that you handed in. One or two work as well. The page keeps a copy, changes
        none of your files, and sends nothing anywhere.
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
  const found = new Map<StudentProgram, Files>();
  for (const zip of Array.from(picker.files ?? [])) {
    try {
      const [program, files] = recognise(new Uint8Array(await zip.arrayBuffer()));
      refuseIncomplete(files);
      if (found.has(program)) throw new Error(`it is a second zip for ${program.id}`);
      found.set(program, files);
    } catch (error) {
      problems.push(printable(`${zip.name} cannot be opened: ${messageOf(error)}.`));
    }
  }
  // Otherwise, choosing the same file again would do nothing.
  picker.value = "";

  const replaced = [...found].filter(([{ isOpen }]) => isOpen.value);
  for (const [program, files] of found) if (!program.isOpen.value) program.open(files);
  const body = (
    <>
      {problems.map((problem) => (
        <p>{problem}</p>
      ))}
    </>
  );
  if (replaced.length > 0) {
    ask({
      title: `Replace ${replaced.map(([{ id }]) => id).join(" and ")}, and your edits here?`,
      body,
      action: ["Replace", () => replaced.forEach(([program, files]) => program.open(files))],
    });
  } else if (problems.length > 0) {
    ask({ title: "Not opened", body });
  }
}

function needs({ subject }: StudentProgram): string[] {
  return codeFilesOf(subject.assignment);
}

/** Short of a file, the work for one assignment would pass for that of a smaller one. */
function refuseIncomplete(files: Files): void {
  const imported = Object.entries(files).flatMap(([path, code]) =>
    Array.from(code.matchAll(/^import .*["']\.\/(\w+)/gm), ([, name]) =>
      path.replace(/[^/]+$/, `${name}.ts`),
    ),
  );
  const missing = programs
    .flatMap(needs)
    .find((path) => imported.includes(path) && !(path in files));
  if (missing) throw new Error(`it holds no ${missing}, which its code imports`);
}

/** All three have a Bingo.ts, so the assignment with the most code files is tried first. */
function recognise(zip: Uint8Array): [StudentProgram, Files] {
  let problem: unknown;
  for (const program of programs.toSorted((a, b) => needs(b).length - needs(a).length)) {
    try {
      const { files } = readWorkZip(program.subject.assignment, zip);
      const code = Object.entries(files).filter(([path]) => path.endsWith(".ts"));
      if (needs(program).every((path) => path in files)) return [program, Object.fromEntries(code)];
    } catch (error) {
      problem = error;
    }
  }
  throw problem;
}
