// A quiz's question, on paper and on the screen.
import type { ComponentChildren, VNode } from "preact";

interface Line {
  path: string;
  line: number;
  text: string;
  marks?: { from: number; to: number; letter: string }[];
}

interface Props {
  code: readonly Line[];
  /** This line gets the class `asked-about`. */
  about?: { file: string; line: number };
}

/** Each line has its own number, each file a heading, and each part that is asked about a box. */
export function QuestionCode({ code, about }: Props): VNode {
  return (
    <div class="question-code" tabIndex={0}>
      {code.map((line, at) => (
        <>
          {(at === 0 || line.path !== code[at - 1].path) && <pre class="path">{line.path}</pre>}
          <pre
            class={
              line.path === about?.file && line.line === about.line ? "asked-about" : undefined
            }
          >
            {String(line.line).padStart(3)} {withBoxes(line)}
          </pre>
        </>
      ))}
    </div>
  );
}

function withBoxes({ text, marks = [] }: Line): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const { from, to, letter } of marks.toSorted((a, b) => a.from - b.from)) {
    pieces.push(
      text.slice(done, from),
      <mark>
        <b>{letter}</b>
        {text.slice(from, to)}
      </mark>,
    );
    done = to;
  }
  return [...pieces, text.slice(done)];
}

/** What stands between backticks is code. */
export function QuestionText({ text }: { text: string }): VNode {
  const paragraphs = text.split("\n\n");
  const asked = paragraphs.pop() ?? "";
  return (
    <>
      <pre class="question-input">{paragraphs.join("\n\n")}</pre>
      <p>{asked.split("`").map((piece, at) => (at % 2 === 1 ? <code>{piece}</code> : piece))}</p>
    </>
  );
}
