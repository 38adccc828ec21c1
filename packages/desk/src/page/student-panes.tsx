import { ORIGINAL } from "@bingo-kit/assignment";
import { Checks, Concerns, labelOf, Moves, Total } from "@bingo-kit/classroom/parts";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ClassView, StudentView } from "../views.ts";
import { keepMarks } from "./actions.ts";
import { findUnsent } from "./comments.ts";
import { FilePane } from "./file-pane.tsx";
import { firstFailure } from "./first-failure.ts";
import { FixEditor, FixPane } from "./fix-pane.tsx";
import { RubricPane } from "./rubric-pane.tsx";
import { draft, step } from "./state.ts";

export function StudentPanes({ view, all }: { view: StudentView; all: ClassView }): VNode {
  const { student, files, fix } = view;
  const { report, concerns, hasOldMarks } = student;
  const paths = Object.keys({ ...files, ...fix }).filter((one) => !one.startsWith(ORIGINAL));
  const failure = firstFailure(report, files);
  const toMark = all.manual.find(({ file }) => paths.includes(file));
  const path = useSignal(
    findUnsent(student.id)?.path ?? toMark?.file ?? failure.spot?.path ?? paths[0],
  );
  const line = failure.spot?.path === path.value ? failure.spot.line : undefined;
  const isFixing = draft.value !== undefined;
  const work = useRef<HTMLElement>(null);
  // In a low window, the page scrolls.
  useEffect(() => work.current?.scrollIntoView(), []);

  return (
    <>
      <section class="work" aria-label="Work" ref={work}>
        <div class="buttons">
          {paths.map((other) => (
            <button aria-pressed={other === path.value} onClick={() => (path.value = other)}>
              {other}
              {findUnsent(student.id, other) && " ✎"}
            </button>
          ))}
          <button
            class="last"
            disabled={isFixing}
            onClick={() => (draft.value = { files: { ...files, ...fix }, replaces: student.fix })}
          >
            Fix and regrade
          </button>
        </div>
        {isFixing ? (
          <FixEditor path={path.value} line={line} />
        ) : (
          <FilePane
            key={path.value}
            view={view}
            path={path.value}
            phrases={all.phrases}
            failed={failure.check}
            line={line}
          />
        )}
      </section>
      <section class="marks" aria-label="Marks">
        <div class="buttons">
          <h2>{labelOf(student)}</h2>
          <span class="quiet">{student.section}</span>
          <button class="last repeats" disabled={isFixing} onClick={() => step(-1)}>
            Previous <kbd>←</kbd>
          </button>
          <button class="repeats" disabled={isFixing} onClick={() => step(1)}>
            Next <kbd>→</kbd>
          </button>
        </div>
        {isFixing ? <FixPane view={view} /> : <RubricPane view={view} all={all} />}
        {/* Below the rubric, so that a notice never moves an item under the pointer. */}
        <Concerns concerns={concerns} />
        {hasOldMarks && (
          <button onClick={() => keepMarks(view)}>Keep the marks for the new work</button>
        )}
        <Total student={student} maxTotal={all.maxTotal} />
        <Moves moves={view.moves} />
        {report && (
          <details>
            <summary>All checks</summary>
            <Checks report={report} taskTitles={all.taskTitles} />
          </details>
        )}
      </section>
    </>
  );
}
