import type { Files } from "@bingo-kit/judge";
import { Diff } from "@bingo-kit/pages";
import type { VNode } from "preact";

export function Fix({ files, fix = {} }: { files: Files; fix?: Files }): VNode {
  return (
    <>
      {Object.entries(fix).map(([path, text]) => (
        <section>
          <h3>A marker changed {path}, and the checks ran on that</h3>
          <Diff before={files[path] ?? ""} after={text} />
        </section>
      ))}
    </>
  );
}
