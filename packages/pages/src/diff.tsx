import { structuredPatch } from "diff";
import type { VNode } from "preact";

const LINES_AROUND = 2;

/** What has changed in one file, with a few lines around each change. */
export function Diff({ before, after }: { before: string; after: string }): VNode {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: LINES_AROUND });
  const lineOf = (line: string): VNode | false => {
    if (line.startsWith("+")) return <ins>{`${line}\n`}</ins>;
    if (line.startsWith("-")) return <del>{`${line}\n`}</del>;
    return line.startsWith(" ") && <span>{`${line}\n`}</span>;
  };
  return (
    <pre class="diff">
      {hunks.map(({ oldStart, lines }) => [
        <span class="quiet">{`From line ${oldStart}:\n`}</span>,
        lines.map(lineOf),
      ])}
    </pre>
  );
}
