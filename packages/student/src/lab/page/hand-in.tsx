// The questions, and the two ways out of the lab: a zip to hand in, and a page to read.
import { handInFiles, handInName } from "@bingo-kit/assignment";
import { makeZip, plural } from "@bingo-kit/basics";
import { renderPage } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { ask } from "../../storage/dialog.tsx";
import { download } from "../../storage/download.ts";
import { TITLE } from "../content.ts";
import { answerAt, ANSWERS_FILE, answersAsText, QUESTIONS } from "./answers.ts";
import { Changes, CodeColumns } from "./findings.tsx";
import { kept, lab, opened, programs } from "./programs.ts";

/** Read before the editor adds styles of its own. */
const STYLE = document.querySelector("style")?.textContent ?? "";

export function Questions(): VNode {
  return (
    <>
      {QUESTIONS.map(({ question, path }, at) => (
        <label class="question">
          {question}
          <textarea
            rows={at === 0 ? 1 : 3}
            value={answerAt(path)}
            onInput={({ currentTarget }) => kept.type(path, currentTarget.value)}
          />
        </label>
      ))}
    </>
  );
}

export function HandInButtons(): VNode {
  const isEmpty = opened.value.length === 0;
  return (
    <>
      <button disabled={isEmpty} onClick={() => downloadZip("lab-backup.zip")}>
        Download backup
      </button>
      <SaveButton />
      <button class="primary" disabled={isEmpty} onClick={askToHandIn}>
        Hand in
      </button>
    </>
  );
}

function askToHandIn(): void {
  const unanswered = QUESTIONS.slice(1).filter(({ path }) => !answerAt(path).trim()).length;
  const warnings = programs.flatMap(({ id, isOpen, change }) => {
    if (!isOpen.value) return `${id} is not open, so it earns no points.`;
    return change.value?.value?.every(({ status }) => status === "passed")
      ? []
      : `your change to ${id} has not passed its checks.`;
  });
  if (unanswered > 0) warnings.push(`${plural(unanswered, "question")} not answered yet.`);
  const body = (
    <>
      {warnings.map((warning) => (
        <p class="notice">Warning: {warning}</p>
      ))}
      <p>The zip holds your edited programs, their originals and your answers.</p>
      <p>Nothing is sent from here. Upload the zip where your instructor asks for it.</p>
    </>
  );
  const name = handInName(lab);
  ask({ title: "Hand in", body, action: [`Download ${name}`, () => downloadZip(name)] });
}

function downloadZip(name: string): void {
  const work = Object.fromEntries(opened.value.flatMap(({ handIn }) => Object.entries(handIn)));
  const files = handInFiles(lab, { ...work, [ANSWERS_FILE]: answersAsText() });
  download(name, makeZip(files).slice(), "application/zip");
}

function SaveButton(): VNode {
  const isReady = opened.value.every(({ change, excerpts }) => change.value && excerpts.value);
  return (
    <button disabled={opened.value.length === 0 || !isReady} onClick={save}>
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
      {QUESTIONS.map(({ question, path }) => (
        <>
          <h3>{question}</h3>
          <p class="notice">{answerAt(path) || "No answer."}</p>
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
