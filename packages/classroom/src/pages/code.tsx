import { ORIGINAL, type Files } from "@bingo-kit/assignment";
import { Diff, Listing, patchOf, ProgramChanges, programsWithOriginals } from "@bingo-kit/ui";
import type { VNode } from "preact";
import type { LineComment } from "../typed-files/marker-files.ts";

interface Props {
  files: Files;
  fix?: Files;
  comments?: LineComment[];
}

/** A student's files as they were handed in, with the markers' comments and any fix. */
export function Code({ files, fix = {}, comments = [] }: Props): VNode {
  // A program from an earlier assignment is shown by its changes, unless a comment needs its lines.
  const programs = programsWithOriginals(files);
  const isListed = (path: string): boolean =>
    comments.some((comment) => comment.path === path) ||
    !(path.startsWith(ORIGINAL) || programs.some((id) => path.startsWith(`${id}/`)));
  // What a person has to mark comes before the code.
  const paths = Object.keys(files)
    .filter(isListed)
    .sort((a, b) => Number(a.endsWith(".ts")) - Number(b.endsWith(".ts")));
  const notesIn = (path: string) => (line: number) =>
    comments
      .filter((one) => one.path === path && one.line === line)
      .map(({ text }) => `Comment: ${text}`);
  return (
    <div>
      {Object.entries(fix).map(([path, text]) => (
        <section>
          <h3>A marker changed {path}, and the checks ran on that</h3>
          <Diff patch={patchOf(path, files[path] ?? "", text)} />
        </section>
      ))}
      {paths.map((path) => (
        <section>
          <h3>{path}</h3>
          <Listing text={files[path]} notesOn={notesIn(path)} />
        </section>
      ))}
      {programs.length > 0 && <h2>What changed in each program</h2>}
      {programs.map((program) => (
        <ProgramChanges files={files} program={program} />
      ))}
    </div>
  );
}
