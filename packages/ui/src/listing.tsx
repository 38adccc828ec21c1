import type { ComponentChildren, VNode } from "preact";

interface Props {
  text: string;
  /** The number of the text's first line. */
  first?: number;
  /** What to show below a line. */
  notesOn?: (line: number) => ComponentChildren[];
  /** Makes each line something to press. A drag or a double-click picks the line where it begins. */
  onPick?: (line: number) => void;
  picked?: number;
}

/** Code with its line numbers. */
export function Listing({ text, first = 1, notesOn, onPick, picked }: Props): VNode {
  return (
    <pre class={onPick ? "source pickable" : "source"} style={`counter-reset: line ${first - 1}`}>
      {text
        .trimEnd()
        .split("\n")
        .map((code, index) => [
          <span
            class={picked === first + index ? "picked" : undefined}
            onMouseDown={onPick && (() => onPick(first + index))}
          >{`${code}\n`}</span>,
          notesOn?.(first + index).map((note) => <aside role="note">{note}</aside>),
        ])}
    </pre>
  );
}
