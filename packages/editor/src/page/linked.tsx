import type { VNode } from "preact";
import { allFiles } from "./state/files.ts";
import { openFile } from "./state/view.ts";

const PLACE = /([\w./-]+\.ts:\d+)/;

/** A message, in which each "file:line" takes the editor there. */
export function Linked({ text }: { text: string }): VNode {
  const pieces = text.split(PLACE).map((piece, index) => {
    const [path, line] = piece.split(":");
    if (index % 2 === 0 || !(path in allFiles.peek())) return piece;
    return (
      <button class="link" onClick={() => (openFile.value = { path, line: Number(line) })}>
        {piece}
      </button>
    );
  });
  return <>{pieces}</>;
}
