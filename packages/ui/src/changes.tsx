// What a student has changed in their own earlier programs.
import { inside, ORIGINAL, type Files } from "@bingo-kit/assignment";
import type { StructuredPatch } from "diff";
import type { VNode } from "preact";
import { describeSize, sizeOfChange } from "./change-size.ts";
import { Diff, patchOf } from "./diff.tsx";

/** The programs that the work holds originals of. */
export function programsWithOriginals(files: Files): string[] {
  const folders = Object.keys(inside(ORIGINAL, files)).map((path) => path.split("/")[0]);
  return [...new Set(folders)];
}

/** A file with no original is new, so all its lines count as added. */
export function patchesIn(files: Files, program: string): StructuredPatch[] {
  const originals = inside(`${ORIGINAL}${program}/`, files);
  return Object.entries(inside(`${program}/`, files))
    .map(([path, text]) => patchOf(path, originals[path] ?? "", text))
    .filter(({ hunks }) => hunks.length > 0);
}

export function ProgramChanges({ files, program }: { files: Files; program: string }): VNode {
  const patches = patchesIn(files, program);
  return (
    <section class="change" aria-label={`${program} changed`}>
      <h3>
        {program}: {describeSize(sizeOfChange(patches))}
      </h3>
      {patches.map((patch) => {
        const { added, removed } = sizeOfChange([patch]);
        return (
          <>
            <h4>{`${patch.oldFileName}: +${added} -${removed}`}</h4>
            <Diff patch={patch} />
          </>
        );
      })}
    </section>
  );
}
