// The questions, and the page that a student hands in.
import { download } from "@bingo-kit/pages/work";
import { renderPage } from "@bingo-kit/pages/shell";
import type { VNode } from "preact";
import { TITLE } from "../content.ts";
import { Changes, CodeColumns } from "./findings.tsx";
import { kept, opened } from "./programs.ts";

/** Read before the editor adds styles of its own. */
const STYLE = document.querySelector("style")?.textContent ?? "";

/** By the name under which its answer is kept. */
const QUESTIONS = {
  name: "Your name",
  easiest: "In which program was the change easiest to make, and what about its design made it so?",
  mistake: "In which would a slip in the change be hardest to notice? How would you test for it?",
  untouched: "Which files did you not need to open? What kept the change out of them?",
  larger:
    "Now the card becomes 6×6. About how many lines would you change in each program, and why?",
};

function answerTo(question: string): string {
  const path = `answers/${question}.txt`;
  return path in kept.files.value ? kept.files.value[path] : "";
}

export function Questions(): VNode {
  return (
    <>
      {Object.entries(QUESTIONS).map(([name, question]) => (
        <label class="question">
          {question}
          <textarea
            rows={name === "name" ? 1 : 3}
            value={answerTo(name)}
            onInput={({ currentTarget }) => kept.type(`answers/${name}.txt`, currentTarget.value)}
          />
        </label>
      ))}
    </>
  );
}

export function SaveButton(): VNode {
  const isReady = opened.value.every(({ corners, excerpts }) => corners.value && excerpts.value);
  return (
    <button class="primary" disabled={opened.value.length === 0 || !isReady} onClick={save}>
      Save as a page
    </button>
  );
}

/** It has no script, and holds the edited files whole, so they can be copied from it. */
function save(): void {
  const page = renderPage(
    { title: TITLE, style: STYLE },
    <main>
      <h1>{TITLE}</h1>
      {Object.entries(QUESTIONS).map(([name, question]) => (
        <>
          <h3>{question}</h3>
          <p class="notice">{answerTo(name) || "No answer."}</p>
        </>
      ))}
      <h2>Making four corners win</h2>
      <Changes />
      <h2>The code before that</h2>
      <CodeColumns />
      <h2>The edited files</h2>
      {opened.value.flatMap(({ id, edited }) =>
        Object.entries(edited.value).map(([path, text]) => (
          <details>
            <summary>{`${id}: ${path}`}</summary>
            <pre>{text}</pre>
          </details>
        )),
      )}
    </main>,
  );
  download("bingo-lab.html", page, "text/html");
}
