import { Checks, labelOf, Total } from "@bingo-kit/classroom/parts";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ClassView, StudentView } from "../views.ts";
import { FilePane } from "./file-pane.tsx";
import { firstFailure } from "./first-failure.ts";
import { draft, FixEditor, FixPane } from "./fix-pane.tsx";
import { RubricPane } from "./rubric-pane.tsx";
import { ownMarks, save, step } from "./state.ts";

export function StudentPanes({ view, all }: { view: StudentView; all: ClassView }): VNode {
  const { student, files, fix } = view;
  const { id, work, report, doubts, warnings } = student;
  const paths = Object.keys({ ...files, ...fix });
  const failure = firstFailure(report, files);
  const toMark = all.manual.find(
    ({ file }, index) => paths.includes(file) && report?.manual[index].points === null,
  );
  const path = useSignal(toMark?.file ?? failure.spot?.path ?? paths[0]);
  const line = failure.spot?.path === path.value ? failure.spot.line : undefined;
  const isFixing = draft.value !== undefined;

  return (
    <>
      <section class="work" aria-label="Work">
        <div class="buttons">
          {paths.map((other) => (
            <button aria-pressed={other === path.value} onClick={() => (path.value = other)}>
              {other}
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
          <button class="last" disabled={isFixing} onClick={() => step(-1)}>
            Previous <kbd>p</kbd>
          </button>
          <button disabled={isFixing} onClick={() => step(1)}>
            Next <kbd>n</kbd>
          </button>
        </div>
        {[...warnings, ...doubts].map((text) => (
          <p class="notice">{text}</p>
        ))}
        {ownMarks.value && ownMarks.value.work !== work && (
          <button onClick={() => save({ kind: "keep", id, work })}>
            Keep my marks for the new work
          </button>
        )}
        {isFixing ? <FixPane view={view} /> : <RubricPane view={view} all={all} />}
        <Total student={student} maxTotal={all.maxTotal} />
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
