import type { VNode } from "preact";

interface Props {
  code: { path: string; line: number; text: string }[];
}

/** The code of a question, with each line's own number, and a heading for each file. */
export function QuestionCode({ code }: Props): VNode {
  const lines = code.flatMap(({ path, line, text }, at) => [
    ...(at > 0 && path === code[at - 1].path ? [] : [path]),
    `${String(line).padStart(3)} ${text}`,
  ]);
  return (
    <pre class="question-code" tabIndex={0}>
      {lines.map((line) => (
        <span>{`${line}\n`}</span>
      ))}
    </pre>
  );
}
