import { structuredPatch, type StructuredPatch } from "diff";
import type { VNode } from "preact";

const LINES_AROUND = 2;

export function patchOf(path: string, before: string, after: string): StructuredPatch {
  return structuredPatch(path, path, before, after, "", "", { context: LINES_AROUND });
}

/** What has changed in one file, with a few lines around each change. */
export function Diff({ patch: { oldFileName, hunks } }: { patch: StructuredPatch }): VNode {
  const lineOf = (line: string): VNode | false => {
    if (line.startsWith("+")) return <ins>{`${line}\n`}</ins>;
    if (line.startsWith("-")) return <del>{`${line}\n`}</del>;
    return line.startsWith(" ") && <span>{`${line}\n`}</span>;
  };
  return (
    <pre class="diff">
      {hunks.map(({ oldStart, lines }) => [
        <span class="quiet">{`${oldFileName}, from line ${oldStart}:\n`}</span>,
        lines.map(lineOf),
      ])}
    </pre>
  );
}
