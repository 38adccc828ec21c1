import type { Files } from "@bingo-kit/assignment";
import { Diff, Listing, patchOf } from "@bingo-kit/ui";
import type { VNode } from "preact";
import type { LineComment } from "../typed-files/marker-files.ts";

interface Props {
  files: Files;
  fix?: Files;
  comments?: LineComment[];
}

/** A student's files as they were handed in, with the markers' comments and any fix. */
export function Code({ files, fix = {}, comments = [] }: Props): VNode {
  // What a person has to mark comes before the code.
  const paths = Object.keys(files).sort(
    (a, b) => Number(a.endsWith(".ts")) - Number(b.endsWith(".ts")),
  );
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
    </div>
  );
}
